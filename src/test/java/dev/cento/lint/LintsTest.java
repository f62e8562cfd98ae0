package dev.cento.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.diagnostic.Position;
import dev.cento.emit.RandomBooks;
import dev.cento.emit.RandomPages;
import dev.cento.explain.Explainer;
import dev.cento.explain.Explanation;
import dev.cento.files.SafeWrite;
import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.SourceMap;
import dev.cento.syntax.Books;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LintsTest {
  private static final String SHOPS =
      """
      rulebook shops
      format 1
      attribute name: text subject
      attribute kind: text
      attribute seats: number
      attribute dogs: yes | no
      fragment dogs {
        "welcomes dogs" when dogs = yes
        "has no room for dogs" when dogs = no
      }
      schema plain "{name} is a {kind}[ with {seats} seats].[ It <dogs>.]" weight 0.6
      """;

  /** Comparing two attributes leaves the shapes unknown, so that trying them is no proof. */
  private static final String PAIR =
      "attribute stools: number silent\nnever use plain when stools > seats\n";

  @Test
  void aSoundBookHasNoWarnings() {
    assertThat(find("")).isEmpty();
    assertThat(find("schema bar \"{name} is a bar.\" says kind when kind = \"bar\"")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "seats > 9 and seats <= 9",
        "dogs != yes and dogs != no",
        "kind = \"bar\" and kind in (\"pub\", \"inn\")",
        "kind != \"bar\" and not has kind",
        "seats > stools and stools >= seats",
        "seats - stools > 2 and not has stools",
      })
  void anImpossibleConditionIsCutDownToItsContradiction(String condition) {
    Finding finding =
        only(
            PAIR + "schema odd \"{name}!\" when has name and " + condition,
            Finding.Kind.NEVER_HOLDS);
    assertThat(finding.diagnostic().message())
        .isEqualTo("the condition `" + condition + "` in `odd` can never hold");
    assertThat(finding.diagnostic().position().line()).isEqualTo(14);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "seats > 9 and seats < 10",
        "not seats > 9 and not seats <= 9",
        "seats - stools > 5000",
        "sells contains \"a\" and sells contains \"b\""
      })
  void aNarrowConditionIsNotCalledImpossible(String condition) {
    assertThat(
            find(PAIR + "attribute sells: list silent\nschema odd \"{name}!\" when " + condition))
        .noneMatch(
            f -> f.kind() == Finding.Kind.NEVER_HOLDS || f.kind() == Finding.Kind.NEVER_WINS);
  }

  @Test
  void aRuleWithAHeavierTwinCanNeverWin() {
    assertThat(
            message(
                "schema mine \"{name}, a {kind}[ for {seats}].[ It <dogs>.]\" weight 0.4",
                Finding.Kind.NEVER_WINS))
        .isEqualTo(
            "`schema mine` can never win: wherever it fits, so does `schema plain` (shops.cento:11),"
                + " which says the same and weighs more (0.6 against 0.4)");
    assertThat(
            message(
                "schema mine \"{name}, a {kind}[ for {seats}].[ It <dogs>.]\" weight 0.58",
                Finding.Kind.SEED_ONLY))
        .contains("can never win without a seed");
  }

  @Test
  void tryingEveryShapeProvesALossAndShowsWhy() {
    Finding finding =
        only("schema mine \"{name} seats {seats}.\" when has kind", Finding.Kind.NEVER_WINS);
    assertThat(finding.diagnostic().message())
        .contains("it loses to `plain`: it leaves `kind` unsaid");
    assertThat(finding.record()).containsOnlyKeys("name", "kind", "seats");
  }

  @Test
  void aLossThatIsNotProvedIsNotCalledCertain() {
    String mine = "schema mine \"{name} seats {seats}.\" when has kind and not has stools";
    assertThat(message(PAIR + mine, Finding.Kind.LOSES))
        .contains("never won on the made-up records")
        .doesNotContain("can never");
  }

  @Test
  void aForbiddenPhraseThatAValueCanCompleteVoidsTheProof() {
    String mine = "schema mine \"{name}, one {kind}[ for {seats}].[ It <dogs>.]\" weight 0.4\n";
    assertThat(find(mine + "never say \"a dive\""))
        .noneMatch(f -> f.kind() == Finding.Kind.NEVER_WINS);
    assertThat(find(mine + "never say \"dive\""))
        .anyMatch(f -> f.kind() == Finding.Kind.NEVER_WINS);
  }

  @Test
  void rulesThatNoTextCanHold() {
    assertThat(
            message("schema snug \"{name} is snug.\"\nnever say \"snug\"", Finding.Kind.NEVER_WINS))
        .contains("`never say \"snug\"` (shops.cento:13)");
    assertThat(message("link a \"{name}\" opens\nlink b \" is a {kind}\" after b ends", "`link a`"))
        .contains("to one that `ends`; name it in another link's `after`");
    assertThat(
            message(
                "schema bare \"{name} has {seats}.\" when not has seats", Finding.Kind.NEVER_WINS))
        .contains("can never be used");
  }

  @Test
  void alwaysAndNeverInConflictComeWithARecordThatFails() {
    String gone = "schema gone \"{name} has closed.\" when seats < 1\n";
    for (String house :
        List.of(
            gone + "always use gone when seats = 0\nnever use gone when kind = \"bar\"",
            gone + "always use gone when seats = 0\nnever say \"closed\" when kind = \"bar\"",
            gone + "always use gone when seats = 0\nalways use plain when kind = \"bar\"",
            gone + "always use gone when seats < 5",
            "always say dogs\nnever say \"room\" when kind = \"bar\"",
            "always add \"Terms apply.\"\nnever say \"terms\" when kind = \"bar\"")) {
      Map<String, Object> record = only(house, Finding.Kind.CONFLICT).record();
      assertThat(new RecordVerdicts(book(house), record, OptionalLong.empty()).failure())
          .get()
          .asString()
          .contains("`always");
    }
    assertThat(find(gone + "always use gone when seats = 0\nnever use gone when seats > 0"))
        .noneMatch(f -> f.kind() == Finding.Kind.CONFLICT);
  }

  @Test
  void unusedAttributesAndSets() {
    assertThat(only("attribute wifi: yes | no", Finding.Kind.UNUSED).record()).containsKey("wifi");
    assertThat(message("attribute wifi: yes | no silent", Finding.Kind.UNUSED))
        .contains("`wifi` is unused");
    assertThat(message("fragment mood { \"calm\" }", Finding.Kind.UNUSED)).contains("`<mood>`");
    assertThat(find("attribute id: text silent  # no text says it")).isEmpty();
  }

  @Test
  void aListedValueThatNoRecordCanHoldIsNotMadeUp() {
    String more = "attribute a: \"x \" | y silent\nschema s \"{name}!\" when a != y";
    assertThat(message(more, Finding.Kind.NEVER_HOLDS)).contains("`a != y`");
  }

  @Test
  void aGapComesWithARecordThatLeavesTheFactUnsaid() {
    String byValue =
        "attribute pets: cats | birds\nschema cats \"Cats live here.\" continues says pets when pets = cats";
    Finding gap = only(byValue, Finding.Kind.GAP);
    assertThat(gap.diagnostic().message()).isEqualTo("no rule can say `pets` for \"birds\"");
    assertThat(book(byValue).interpreter().generate(gap.record()).unsaid()).containsExactly("pets");

    String byOtherFacts =
        "attribute area: text\nschema bar \"The bar is in {area}.\" continues when kind = \"bar\"";
    Map<String, Object> record = only(byOtherFacts, Finding.Kind.PARTIAL_GAP).record();
    assertThat(book(byOtherFacts).interpreter().generate(record).unsaid()).containsExactly("area");
  }

  @Test
  void anExpertsRuleStandsOutAmongLearnedOnes(@TempDir Path folder) {
    String wording = " \"{name}, a {kind}[ for {seats}].[ It <dogs>.]\" weight ";
    String learned =
        IntStream.range(0, 50)
            .mapToObj(i -> "schema s" + i + wording + (i % 2 == 0 ? "0.59" : "0.2") + "\n")
            .collect(Collectors.joining());
    String edited = SHOPS + learned + "schema mine" + wording + "0.59  # suits 12 rows";
    Path file = folder.resolve("shops.cento");
    SafeWrite.write(file, edited);
    assertThat(Lints.notable(Lints.find(new SourceMap(Checker.load(file))))).hasSize(51);

    SafeWrite.write(Books.learnedBeside(file), SHOPS + learned);
    List<Finding> all = Lints.find(new SourceMap(Checker.load(file)));
    assertThat(all).hasSize(51);
    assertThat(Lints.notable(all))
        .hasSize(4)
        .last()
        .matches(f -> f.diagnostic().message().startsWith("`schema mine`"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "attribute a: yes | no\nattribute b: yes | no\nfragment a { \"{a} a\" }\nfragment b { \"{b} b\" }\nschema s \"It has <a and b>.\" continues",
        "attribute a: \"x\" or other\nschema s \"It is x.\" continues says a when a = x\nschema t \"{name}!\" when a != x and not has kind",
        "attribute a: list\ntable a gives b { \"R\": \"red\"  \"G\": \"green\" }\nschema s \"It is {b}.\" continues weight 0.5\nschema t \"Both.\" continues says a when b contains \"red\" and b contains \"green\"",
        "attribute a: date\nattribute b: date silent\nschema s \"On {a:date}.\" continues weight 0.5\nschema t \"Soon.\" continues says a when days(b, a) > 0",
        "part p\nschema s \"{name} is a {kind}[ with {seats} seats].[ It <dogs>.]\" in p weight 0.1\nalways use plain when seats = 0",
        "attribute a: number\nfragment nice rotates { \"nice\"  \"fine\" weight 0.5 }\nschema s \"A <nice>, <nice> {a}.\" continues",
        "attribute a: list { b: x | y }\nfragment f for each a where b = x { \"{b}\" when b = x }\nfragment g for each a where b = y { \"{b}\" when b = y }\nschema s \"<f>, <g>.\" continues\nschema t \"{b}.\" continues for each a weight 0.5",
        "attribute a: list { b: text }\nschema s \"It has some.\" continues says a",
        "fragment f proposed { \"great\" }\nfragment g { \"fine\" }\nschema s \"{name} is <f>.\"\nschema t \"{name} is <g>.\" proposed"
      })
  void theFormsOfFormatTwoBringNoFalseWarning(String more) {
    assertThat(Lints.find(newer(more))).isEmpty();
  }

  @Test
  void faultsAreFoundInTheFormsOfFormatTwo() {
    assertThat(
            Lints.find(
                newer(
                    """
        attribute legs: list { port: text  miles: number  wind: fair | foul }
        attribute pool: yes | no
        part log
        schema leg "To {port}<wind>." continues for each legs when miles > 1 or not has miles
        fragment wind { " in a fair wind" when wind = fair  "!" when miles > 2 and miles < 1 }
        schema swim "It has a pool." continues says pool proposed
        schema long "{name}" in log weight 0.9
        schema short "{name}!" in log weight 0.2
        """)))
        .map(finding -> finding.diagnostic().message())
        .anyMatch(message -> message.startsWith("no rule can say `miles`"))
        .anyMatch(message -> message.equals("no rule can say `wind` for \"foul\""))
        .anyMatch(message -> message.startsWith("the condition `miles > 2 and miles < 1`"))
        .anyMatch(message -> message.contains("`pool` is unused: only a proposal"))
        .anyMatch(message -> message.startsWith("`schema short` can never win"));
  }

  private static SourceMap newer(String more) {
    String text = SHOPS.replace("format 1", "format 2\nlanguage en") + more;
    return new SourceMap(Checker.check(Books.parse("shops.cento", text)));
  }

  @Test
  void noRecordDisprovesAProofOnRandomBooks() {
    int proofs = 0;
    for (int seed = 0; seed < Integer.getInteger("cento.seeds", 25); seed++) {
      RandomBooks random = seed % 2 == 0 ? new RandomBooks(seed) : new RandomPages(seed);
      SourceMap book = new SourceMap(Checker.check(Books.parse("random.cento", random.book())));
      Map<Position, String> dead = new HashMap<>();
      Lints.find(book).stream()
          .filter(f -> f.kind() == Finding.Kind.NEVER_WINS || f.kind() == Finding.Kind.SEED_ONLY)
          .forEach(f -> dead.put(f.diagnostic().position(), f.diagnostic().message()));
      proofs += dead.size();
      Explainer explainer = new Explainer(book);
      for (int i = 0; i < 150 && !dead.isEmpty(); i++) {
        Map<String, Object> record = random.record();
        for (Explanation.Weighing used :
            explainer.explainAll(record, OptionalLong.empty()).stream()
                .flatMap(text -> text.weights().stream())
                .toList()) {
          assertThat(dead.get(used.source().position())).as("book %d, %s", seed, record).isNull();
        }
      }
    }
    assertThat(proofs).isGreaterThan(20);
  }

  private static SourceMap book(String more) {
    return new SourceMap(Checker.check(Books.parse("shops.cento", SHOPS + more + "\n")));
  }

  private static List<Finding> find(String more) {
    return Lints.find(book(more));
  }

  private static Finding only(String more, Finding.Kind kind) {
    List<Finding> all = find(more);
    assertThat(all)
        .as(more + " gave " + all)
        .filteredOn(finding -> finding.kind() == kind)
        .hasSize(1);
    return all.stream().filter(finding -> finding.kind() == kind).findFirst().orElseThrow();
  }

  private static String message(String more, Finding.Kind kind) {
    return only(more, kind).diagnostic().message();
  }

  private static String message(String more, String start) {
    return find(more).stream()
        .map(f -> f.diagnostic().message())
        .filter(m -> m.startsWith(start))
        .findFirst()
        .orElseThrow();
  }
}
