package dev.cento.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.SourceMap;
import dev.cento.inspect.Verdict;
import dev.cento.syntax.Books;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class FormatTwoExplainerTest {
  private static final String HEAD =
      """
      rulebook boats
      format 2
      attribute name: text subject
      attribute hull: text
      attribute berths: number
      attribute galley: yes | no
      attribute stops: list {
        port: text
        hour: number
      }
      """;
  private static final String PLAIN = "schema plain \"{name} is a boat.\"\n";
  private static final Map<String, Object> WITH_STOPS =
      Map.of(
          "name",
          "Tern",
          "stops",
          List.of(Map.of("port", "Oban", "hour", "9"), Map.of("port", "Mull", "hour", "7")));

  @Test
  void aMemberOfASeriesThatDropsOutIsNoted() {
    String rules =
        """
        schema small "{name} has just <berths>."
        schema also "It has <berths and galley>." continues
        fragment berths { "{berths} {berths|berth|berths}" }
        fragment galley { "a galley" when galley = yes }
        """;
    assertThat(explain(rules, Map.of("name", "Tern", "berths", "1", "galley", "yes")))
        .contains(
            "Text: Tern has just 1 berth. It has a galley.",
            "\"berth\" agrees with berths fragment berths",
            "`schema also` (boats.cento:12) leaves out `berths`, which another rule says")
        .doesNotContain("minimum");
  }

  @Test
  void aTableAndADefinedValueNameTheirAttribute() {
    String rules =
        """
        table hull gives stuff { "GRP": "fibreglass" }
        define cabins = berths / 2
        schema made "It is of {stuff}." continues
        schema sleeps "It has {cabins:nearest(1)} cabins." continues says berths
        """;
    assertThat(explain(rules + PLAIN, Map.of("name", "Tern", "hull", "GRP", "berths", "4")))
        .contains("\"fibreglass\" copies stuff, from hull", "\"2\" copies cabins, from berths")
        .doesNotContain("says berths");
    assertThat(explain(rules + PLAIN, Map.of("name", "Tern", "hull", "ALU")))
        .contains("`table hull` gives no `stuff` where hull = \"ALU\"");
  }

  @Test
  void eachPartIsExplainedWithTheMemberThatAPieceIsAbout() {
    String rules =
        """
        part route markup html
        part menu
        schema call "\\<p\\>It <calls> {port} at {hour}.\\</p\\>" opens continues in route for each stops by hour
        schema food "Meals are served." says galley in menu when galley = yes
        fragment calls rotates {
          "reaches" weight 0.9
          "makes" weight 0.8
        }
        """;
    assertThat(explain(rules + PLAIN, WITH_STOPS))
        .containsSubsequence(
            "Text: Tern is a boat.",
            "port: only a named part says it",
            "Part route: <p>It reaches Mull at 7.</p>",
            "\"Mull\" copies port of member 2",
            "\"Oban\" copies port of member 1",
            "Part menu:",
            "schema food (boats.cento:14) cannot be used")
        .doesNotContain("lost because it weighs");
    assertThat(
            new RecordVerdicts(book(rules + PLAIN), WITH_STOPS, OptionalLong.empty()).on("calls"))
        .map(Verdict::outcome)
        .containsExactly(Verdict.Outcome.USED, Verdict.Outcome.USED);
  }

  @Test
  void aConditionOnAFieldShowsItsList() {
    String rules =
        "schema late \"It is late at {port}.\" continues when hour > 20 for each stops\n";
    assertThat(explain(rules + PLAIN, WITH_STOPS))
        .contains("`hour > 20` does not hold (the record has stops = [{ ", "port = \"Oban\"");
  }

  @Test
  void aParagraphBreakIsShown() {
    String rules = "schema sleeps \"It sleeps {berths}.\" continues starts paragraph\n";
    assertThat(explain(rules + PLAIN, Map.of("name", "Tern", "berths", "4")))
        .startsWith("Text: Tern is a boat. ¶ It sleeps 4.");
  }

  @Test
  void anUnsaidFactPointsToTheProposalsThatWouldSayIt() {
    String rules =
        """
        schema sleeps "It sleeps {berths}." continues proposed
        schema vast "It is vast." says berths continues when berths > 90 proposed
        schema cooks "It has <galley>." continues proposed
        fragment galley proposed { "a galley" when galley = yes }
        """;
    Map<String, Object> record = Map.of("name", "Tern", "berths", "4", "galley", "yes");
    assertThat(explain(rules + PLAIN, record))
        .containsSubsequence(
            "Text: Tern is a boat.\n",
            "the proposed `schema sleeps` (boats.cento:11) would say it:\n Tern is a boat. It sleeps 4.\n",
            "the proposed `schema cooks` (boats.cento:13) would say it, with the fact's other proposals",
            "the proposed `fragment galley \"a galley\"` (boats.cento:14)",
            "Tern is a boat. It has a galley.")
        .doesNotContain("vast");
    assertThat(new RecordVerdicts(book(rules + PLAIN), record, OptionalLong.empty()).on("sleeps"))
        .singleElement()
        .matches(verdict -> verdict.because().contains("only proposed"));
  }

  @Test
  void aProposalForAnOptionalFactSaysWhatElseItTakes() {
    String rules =
        "attribute mast: number optional\nschema tall \"Its mast is {mast} m.\" continues weight 0.9 proposed\n";
    assertThat(explain(rules + PLAIN, Map.of("name", "Tern", "mast", "12")))
        .contains(
            "would say it, if `mast` were not `optional`:\n Tern is a boat. Its mast is 12 m.");
  }

  @Test
  void aValueThatIsNotListedIsNoted() {
    String rules = "attribute rig: sloop | ketch or other\n";
    assertThat(explain(rules + PLAIN, Map.of("name", "Tern", "rig", "yawl")))
        .contains("`rig` has the value \"yawl\", which the rulebook does not list");
  }

  private static SourceMap book(String rules) {
    return new SourceMap(Checker.check(Books.parse("boats.cento", HEAD + rules)));
  }

  /** As printed, without the padding. */
  private static String explain(String rules, Map<String, Object> record) {
    return new Explainer(book(rules))
        .explainAll(record, OptionalLong.empty()).stream()
            .flatMap(text -> ExplanationPrinter.of(text).stream())
            .collect(Collectors.joining("\n"))
            .replaceAll(" +", " ");
  }
}
