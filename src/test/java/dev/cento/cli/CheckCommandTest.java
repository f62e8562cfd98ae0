package dev.cento.cli;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.files.SafeWrite;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  private static final String BOOK =
      """
      format 2
      language en
      attribute name: text subject
      attribute paint: list
      attribute tent: yes | no

      table paint gives colours {
        "GRN": "green"  # 9 texts
      }

      # all 12 texts
      schema intro "{name} comes in {colours}[ and <tent>]."
      schema bare "{name}: {paint}." weight 0.5
      schema boast "{name} is <praise>." proposed  # row 7
      schema old "{name} is sturdy."
      never use old

      fragment tent {  # 5 texts
        "has a tent" when tent = yes
        "has no tent" when tent = no  # 2 texts
        "has a superb tent" proposed
      }
      fragment praise { "the best" }
      """;

  @TempDir Path folder;

  private Path write(String name, String text) {
    SafeWrite.write(folder.resolve(name), text);
    return folder.resolve(name);
  }

  @Test
  void phrasesComeWithTheirConditionsAndEvidence() {
    Path book = write("b.cento", BOOK);
    String out = cento("check", book, "--phrases").out().replace(book.toString(), "b");
    assertThat(out)
        .startsWith(
            """
            A text can hold 4 fixed phrases.

            "green"
              table colours (b:8)
              when paint is "GRN"
              evidence: 9 texts

            "{name} comes in {colours}[ and <tent>]."
              schema intro (b:12)
              no condition
              evidence: all 12 texts

            "has a tent"
              fragment tent (b:19)
              when tent = yes
              evidence: 5 texts

            "has no tent"
              fragment tent (b:20)
              when tent = no
              evidence: 2 texts

            Proposed, and not used: 2 fixed phrases.
            """)
        .contains("\"{name} is <praise>.\"", "\"has a superb tent\"", "2 proposals are not used")
        .doesNotContain("sturdy", "the best");
    assertThat(cento("check", book, "--phrases", "--format", "json").out().replaceAll("\\s", ""))
        .contains("\"proposals\":2", "\"evidence\":\"row7\",\"proposed\":true");
  }

  @Test
  void missingRowsCanBePastedIn() {
    Path records =
        write(
            "r.jsonl",
            "{\"name\": \"A\", \"paint\": [\"GRN\", \"R\\\"D\"]}\n{\"name\": \"B\", \"paint\": [\"R\\\"D\", \"7\"]}");
    String out = cento("check", write("b.cento", BOOK), "--records", records).out();
    String rows = "  \"R\\\"D\": \"\"\n  7: \"\"\n";
    assertThat(out).contains("the table of `paint` has no row for 2 values", rows);
    Path mended = write("b.cento", BOOK.replace("  \"GRN\"", rows + "  \"GRN\""));
    assertThat(cento("check", mended, "--records", records).out())
        .contains("no errors")
        .doesNotContain("no row");
  }

  @Test
  void aLanguageWithNoDataIsAWarning() {
    String book = "format 2\nlanguage %s\nattribute a: text\nschema s \"{a}\"";
    assertThat(cento("check", write("b.cento", book.formatted("qx"))).out())
        .contains("no data for the language `qx`");
    assertThat(cento("check", write("b.cento", book.formatted("sv-FI"))).out())
        .contains("no warnings");
  }
}
