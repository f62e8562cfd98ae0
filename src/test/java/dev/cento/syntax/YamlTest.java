package dev.cento.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cento.check.Checker;
import dev.cento.diagnostic.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlTest {
  private static String asDsl(String yaml) {
    return DslPrinter.print(Books.parse("b.yaml", yaml).book());
  }

  @Test
  void theManualsExampleIsPrintedAsShown() throws IOException {
    String example = Files.readString(Path.of("docs/yaml.md")).split("```(yaml\n)?", -1)[1];
    Parsed parsed = Books.parse("b.yaml", example);
    assertThat(Books.print(Checker.check(parsed).book(), Path.of("b.yaml"))).isEqualTo(example);
  }

  @Test
  void valuesStayAsTyped() {
    assertThat(
            asDsl(
                """
                language: no
                statements:
                - values: [0600, NO, 1.50, 0x1F, 1e3, 1_000, 2026-01-02, true]
                  attribute: null_
                  silent: Yes
                - schema: on
                  text: >
                    Two
                    lines.
                """))
        .isEqualTo(
            """
            language no

            attribute null_: 0600 | NO | 1.50 | "0x1F" | "1e3" | "1_000" | "2026-01-02" | true silent

            schema on "Two lines."
            """);
  }

  @Test
  void hashCommentsAreKept() {
    assertThat(
            asDsl(
                """
                # top 😀
                format: 1 # after format
                statements: # list
                  # above a
                  - schema: a # beside name
                    text: "no # comment"
                    says: [b, # in a list
                      c] # after a list
                  # above f
                  - fragment: f
                    wordings:
                      # above x
                      - text: | # on a block
                          x # text
                      # above y
                      - {text: y, terms: [{add: 1, if: d}]} # beside y
                # last
                """))
        .isEqualTo(
            """
            # top 😀
            # after format
            format 1

            # list
            # above a
            # beside name
            # in a list
            # after a list
            schema a "no # comment" says b, c

            # above f
            fragment f {
              # above x
              # on a block
              "x # text"
              # above y
              # beside y
              "y" weight 1, +1 if d
            }

            # last
            """);
  }

  @Test
  void filesPastTheLibrarysOwnLimitOpen() {
    String yaml = "statements:\n" + ("  - note: \"" + "😀 word".repeat(500) + "\"\n").repeat(1100);
    assertThat(Books.parse("b.yaml", yaml).book().items()).hasSize(1100);
  }

  @Test
  void aCheckersErrorPointsIntoTheScalar() {
    String yaml = "format: 1\nstatements:\n- schema: a\n  text: \"😀 {b}\"\n  when: has c\n";
    assertThatThrownBy(() -> Checker.check(Books.parse("b.yaml", yaml)))
        .hasMessage(
            "b.yaml:4:12: error: unknown attribute `b`\nb.yaml:5:13: error: unknown attribute `c`");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          - schema: a¶  text: x¶  text: y => 4:3 => `text` is given twice
          - schema: a¶  text: &g x¶- schema: b¶  text: *g => 5:9 => aliases
          - schema: a¶  text: !x y => 3:9 => tags
          - schema: a¶  text: x¶---¶format: 1 => 5:1 => a second YAML document
          - schema: a¶  text: {name} is here => 3:16 => put a text in quotes
          - schema: a¶  text: {name} => 3:9 => put it in quotes
          - schema: a¶  text: Note: x => 3:13 => put a text in quotes
          - schema: a¶  text: Room #4 => 3:9 => whether the `#` after it is part of it
          - schema: a¶  text: “x” => 3:9 => curly quotes
          - schema: a¶  text: "a \\{" => 3:9 => single quotes
          - schema: a¶  text: "x => 3:9 => not closed
          - schema: a¶\ttext: x => 3:1 => spaces, not tabs
          - schema: a¶  txet: x => 3:3 => unknown key `txet`; did you mean `text`?
          - schema: a¶  text: x¶  wen: b => 4:3 => unknown key `wen`; did you mean `when`?
          - schema: a¶  text: x¶  when: => 4:3 => `when` has no value
          - schema: a¶  text: x¶  when: b = = 1 => 4:13 => one `=` is enough
          - schema: a¶  text: x¶  weight: 0,5 => 4:11 => expected a number such as 0.5
          - schema: a¶  text: x¶  link: b => 4:3 => `link` begins another statement
          - schema: a¶  text:\u00A0x => 3:8 => a no-break space
          ``` => 2:1 => backticks
          - shema: a => 2:3 => did you mean `schema`?
          - attribute: a b¶  type: text => 2:14 => cannot be a name
          - attribute: a¶  type: text¶  silent: maybe => 4:11 => `true` or `false`
          - format: 3¶- later: x => 2:3 => this rulebook is in format 3
          """)
  void mistakesAreNamedWhereTheyStand(String lines, String place, String message) {
    assertThatThrownBy(() -> asDsl("statements:\n" + lines.replace('¶', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("b.yaml:" + place + ": error: ")
        .hasMessageContaining(message)
        .hasMessageNotContaining("\n");
  }
}
