package dev.cento.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckerTest {
  private static final String DECLARED =
      """
      format 1
      group n up to 3
      group k up to 2
      attribute area: text
      attribute seats: number
      attribute sells: list
      attribute kids: yes | no
      attribute speed_n: number
      attribute tide_k: number
      define fast when speed_n > 9
      fragment size { "small" }
      schema plain "{area}"
      link lead "{area}" opens as start
      """;

  private static List<Diagnostic> errors(String text) {
    return Checker.examine(Path.of("b.cento"), file -> text).errors();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          schema a "in {aera}" => 14 => unknown attribute `aera`; did you mean `area`?
          schema a "<sise>" => 11 => unknown fragment set `sise`; did you mean `size`?
          schema a "<area>" => 11 => to copy the value, write `{area}`
          schema a "{size}" => 11 => with `<size>`
          schema a "{fast}" => 11 => `fast` is a condition
          schema a "{area:cents}" => 11 => `cents` is for numbers, and `area` is a text
          schema a "{seats:upper}" => 11 => `upper` is for texts
          schema a "{area|a|b}" => 11 => a choice goes by a number, a list or listed values
          schema a "{speed_4}" => 11 => unknown attribute `speed_4`
          schema a "x" says seats, aera => 26 => unknown attribute `aera`
          schema a "x" when kids = yse => 26 => `yse` is not a value of `kids`; did you mean `yes`?
          schema a "x" when kids in (no, maybe) => 32 => use `yes` or `no`
          schema a "x" when area = Leith => 26 => if it is a text, put it in quotes
          schema a "x" when area > 3 => 19 => `>` needs numbers, and `area` is a text
          schema a "x" when seats = "few" => 27 => `seats` is a number, and `few` is not
          schema a "x" when seats = area => 19 => `seats` is a number, but `area` is a text
          schema a "x" when sells = "figs" => 19 => look in it with `contains`
          schema a "x" when area contains "x" => 19 => `area` is not one
          schema a "x" when kids => 19 => write `has kids` or `kids = yes`
          schema a "x" when has previous seats => 23 => a group's letter
          schema a "x" weight 1, +1 if after lead => 30 => a term in a link's weight
          schema a "{tide_k}" when fast => 26 => one group only, and this uses `k` and `n`
          schema plain "x" => 8 => `plain` is already declared at b.cento:12
          attribute speed_2: text => 11 => already declared at b.cento:8
          attribute a: up | Up => 19 => `Up` is listed twice
          attribute a: text from "area" => 1 => the key `area` already belongs to `area`
          attribute a_n: text from "A" => 1 => the key must end in `n`
          link a "x" after strat => 18 => did you mean `start`?
          link a "x" after plain => 18 => `plain` is a schema
          order a: area, area => 16 => `area` is in this order twice
          fragment a { "<a>" } => 15 => `a` uses itself: a → a
          define a = 1 + a => 16 => `a` uses itself
          define a = area else 0 => 12 => `area` is a text, but `0` is a number
          always use plian => 12 => unknown rule `plian`; did you mean `plain`?
          always use size => 12 => one of the set's wordings
          never use size "smal" => 17 => did you mean `"small"`?
          never say " " => 1 => needs words to forbid
          test "t" { given kids = maybe expect "x" } => 25 => `maybe` is not a value of `kids`
          test "t" { given seats = ["a"] expect "x" } => 18 => a number, not a list
          test "t" { given speed_n = 1 expect "x" } => 18 => as in `speed_1`
          test "t" { given area = "x" } => 1 => a test needs an `expect`
          format 1 => 1 => already set at b.cento:1
          language english => 1 => such as `en`
          group m up to 101 => 1 => from 1 to 100 members
          """)
  void errorsAreNamedWhereTheyStand(String statement, int column, String message) {
    assertThat(errors(DECLARED + statement))
        .singleElement()
        .asString()
        .startsWith("b.cento:14:" + column + ": error: ")
        .contains(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "schema a \"{n} {speed_n} {tide_1}\" when fast and kids = TRUE and area != 5",
        "link a \"x\" after lead, start, speed_2 weight 1, -1 if after area",
        "order a: speed_n, tide_k\nalways use a",
        "define yes when kids = yes",
        "test \"t\" { given speed_3 = 1, sells = \"figs\", seats = \"\" expect lacks \"x\" }"
      })
  void theseAreSound(String statement) {
    assertThat(errors(DECLARED + statement)).isEmpty();
  }

  @Test
  void syntaxAndNameErrorsComeTogetherAndDoNotSpread() {
    assertThat(errors("format 1\nattribute a: txt\nschema s \"{a} {zone}\"\nlink l\nnever use l"))
        .map(error -> error.position().line())
        .containsExactly(2, 3, 4);
  }

  @Test
  void aMissingOrNewerFormatIsRefusedByName() {
    assertThat(errors("rulebook a")).singleElement().asString().contains("`format 2`");
    assertThatThrownBy(() -> errors("format 3\nnew kind of statement"))
        .hasMessage(
            "b.cento:1:1: error: this rulebook is in format 3, and this release of Cento reads up"
                + " to format 2; upgrade Cento");
  }

  @Test
  void anErrorInABuiltBookNamesItsStatement() {
    Rulebook book = Books.parse("b.cento", "format 1\nschema s \"{zone}\"").book();
    assertThatThrownBy(() -> Checker.check("learned", book))
        .hasMessage("learned: error: in `schema s \"{zone}\"`: unknown attribute `zone`");
  }
}
