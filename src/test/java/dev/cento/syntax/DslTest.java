package dev.cento.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DslTest {
  private static final String CLEAN =
      """
      # Écrit à la main.
      attribute café: text

      schema a "Le {café} est là." when café = "é" weight 0.5
      """;

  private static Rulebook parse(String text) {
    return Books.parse("b.cento", text).book();
  }

  private static String formatted(String text) {
    String once = DslPrinter.print(parse(text));
    assertThat(DslPrinter.print(parse(once))).isEqualTo(once);
    return once;
  }

  private static List<String> errors(String text) {
    return Books.draft("b.cento", text).errors().stream().map(Diagnostic::toString).toList();
  }

  @Test
  void theSharedCaseIsAlreadyInTheLayout() {
    Path cafes = Path.of("../shared/cases/cafes.cento");
    assumeTrue(Files.exists(cafes), "../shared is absent");
    assertThat(formatted(Books.source(cafes))).isEqualTo(Books.source(cafes));
  }

  @Test
  void filesAsPeopleTypeThemGiveTheCleanBook() {
    assertThat(
            List.of(
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", " \t\n"),
                CLEAN.strip(),
                CLEAN.indent(4),
                CLEAN.replace("schema", " schema"),
                CLEAN.replaceAll("\"([^\"]*)\"", "“$1”"),
                CLEAN.replaceAll("\"([^\"]*)\"", "„$1“"),
                CLEAN.replace(" when ", "\u00A0when\u202F"),
                CLEAN.replace(" when", "\n\twhen"),
                CLEAN.replace(" weight", "\nweight"),
                CLEAN.replace(" weight 0.5", "").replace(" when", " weight .50 when"),
                Normalizer.normalize(CLEAN, Normalizer.Form.NFD)))
        .allSatisfy(typed -> assertThat(formatted(typed)).isEqualTo(CLEAN));
  }

  @Test
  void keywordsAreNames() {
    String book =
        """
        attribute weight: number
        attribute text: text
        attribute in: in | or

        schema order "{weight} {text}" says in when weight > 1 and in in (in, or) weight 0.5
        schema format "{名前}" when (not) = 1 and not (not) or (has)
        """;
    assertThat(formatted(book)).isEqualTo(book);
  }

  @Test
  void longStatementsWrap() {
    String words = "The quick brown fox jumps over the {lazy} dog once more. ";
    String names = "alpha_alpha, bravo_bravo, charlie_charlie, delta_delta, ".repeat(2);
    assertThat(
            formatted(
                "link a \"%s\" after %s z when %s has z weight 0.5 # seen twice"
                    .formatted(words.repeat(3), names, "temperature >= 100 and ".repeat(5))))
        .isEqualTo(
            """
            link a "The quick brown fox jumps over the {lazy} dog once more. "
              + "The quick brown fox jumps over the {lazy} dog once more. "
              + "The quick brown fox jumps over the {lazy} dog once more. " after alpha_alpha, bravo_bravo,
                charlie_charlie, delta_delta, alpha_alpha, bravo_bravo, charlie_charlie, delta_delta, z
              when temperature >= 100 and temperature >= 100 and temperature >= 100 and temperature >= 100
                and temperature >= 100 and has z
              weight 0.5  # seen twice
            """);
  }

  @Test
  void commentsInsideARuleOrTestMoveAboveIt() {
    assertThat(
            formatted(
                """
                #heading

                schema a "x" # first
                  # second
                  when has b # third
                  # weight 0.5
                test "t" { # beside
                  # why
                  expect "x" # because
                } # end
                # last
                """))
        .isEqualTo(
            """
            # heading

            # first
            # second
            # weight 0.5
            schema a "x" when has b  # third

            # why
            # because
            # end
            test "t" {  # beside
              expect "x"
            }

            # last
            """);
  }

  @Test
  void positionsCountCodePointsAcrossJoinedTexts() {
    Parsed parsed = Books.parse("b.cento", "\nschema a \"😀 {b}\"\n  + \" <c>\" when d > 1");
    Rule rule = parsed.book().all(Rule.class).get(0);
    Condition.Compare when = (Condition.Compare) rule.when();
    assertThat(
            List.of(
                rule,
                rule.wording().parts().get(1),
                rule.wording().parts().get(3),
                when,
                when.right()))
        .map(node -> parsed.positions().of(node).orElseThrow())
        .containsExactly(
            new Position("b.cento", 2, 1, 6),
            new Position("b.cento", 2, 13, 3),
            new Position("b.cento", 3, 7, 3),
            new Position("b.cento", 3, 17, 5),
            new Position("b.cento", 3, 21, 1));
  }

  @Test
  void theRestOfACommentedOutRuleDoesNotJoinTheRuleAbove() {
    assertThat(errors("schema a \"x\"\n# schema b \"y\"\n  when has c"))
        .singleElement()
        .asString()
        .startsWith("b.cento:3:3: error: this line may belong");
    assertThat(errors("fragment f {\n  \"x\"\n  # \"y\"\n    weight 0.5\n}")).hasSize(1);
    assertThat(errors("fragment f {\n  \"x\"\n  # \"y\"\n  \"z\"\n}")).isEmpty();
    assertThat(errors("schema a \"x\"\n# schema b \"y\"\n#  when has c")).isEmpty();
  }

  @Test
  void aMistakeCostsOnlyItsStatement() {
    String text = "fragment f {\n  \"a\"\nschema a \"open\nschema b \"fine\"\nlink c";
    assertThat(errors(text)).map(e -> e.split(":", -1)[1]).containsExactly("1", "3", "5");
    assertThat(Books.draft("b.cento", text).parsed().book().all(Rule.class))
        .map(Rule::name)
        .containsExactly("b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          shema a "x" => 1 => a statement cannot begin with `shema`; did you mean `schema`?
          schema a "x" wen b => 14 => `wen` does not belong here; did you mean `when`?
          schema a "x" when b = 1 wieght 1 => 25 => did you mean `weight`?
          schema a "x" when => 18 => expected a name, a number or a text in quotes after `when`
          schema "x" => 8 => expected a name, but found `"x"`
          schema a "x => 10 => this text has no closing quote
          schema a "x” => 10 => it must close with one
          schema a 'x' => 10 => a text stands between double quotes
          schema a "x" "y" => 14 => `+` joins two texts
          schema a "a 12" pizza" => 17 => `pizza` does not belong here
          schema a "say "hi"" => 16 => for a quote inside a text, write `\\"`
          schema my-rule "x" => 10 => a name is letters, digits and `_`
          schema a "{b" => 11 => this `{` has no `}`
          schema a "x]" => 12 => this `]` has no `[`
          schema a "{b c}" => 11 => expected the name of an attribute
          schema a "{b:uper}" => 14 => unknown format `uper`; did you mean `upper`?
          schema a "{b:upper|a|b}" => 11 => takes no format
          schema a "C:\\docs" => 13 => for a backslash itself, write two
          schema a "x" weight 0,5 => 24 => decimals follow a point
          schema a "x" weight 0.12345 => 21 => up to four decimals
          schema a "x" when b == 1 => 22 => one `=` is enough
          schema a "x" when b > 0,5 => 24 => decimals follow a point
          schema a "x" when b = tea room => 27 => a value of several words needs quotes
          schema a "x" when b && c => 21 => write `and` for `&`
          schema a "x" when b when c => 21 => `when` is given twice; join the conditions with `and`
          schema a "x" when b + 1 => 19 => this is only a value
          schema a "x" ends => 14 => a schema cannot have `ends`
          attribute a: numbr => 14 => unknown type `numbr`; did you mean `number`?
          attribute a text => 13 => expected `:`, but found `text`
          fragment a { "x" => 12 => this `{` has no `}`
          test "t" { given a = 1, a = 2 } => 25 => `a` is given twice
          never sya "x" => 7 => did you mean `say`?
          <<<<<<< HEAD => 1 => a merge conflict starts here
          """)
  void mistakesAreNamedWhereTheyStand(String text, int column, String message) {
    assertThat(errors(text))
        .singleElement()
        .asString()
        .startsWith("b.cento:1:" + column + ": error: ")
        .contains(message);
  }
}
