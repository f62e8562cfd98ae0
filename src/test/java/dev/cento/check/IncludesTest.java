package dev.cento.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cento.files.SafeWrite;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Setting;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncludesTest {
  @TempDir Path folder;

  private Path write(String name, String... lines) {
    SafeWrite.write(folder.resolve(name), String.join("\n", lines));
    return folder.resolve(name);
  }

  @Test
  void aFileCountsOnceAndTheIncludingFilesSettingsWin() {
    write("house/a.cento", "language fr", "attribute x: text", "include \"b.yaml\"");
    Path yaml = write("house/b.yaml", "statements:", "- maximum: 9", "- {schema: s, text: '{x}'}");
    Checked book =
        Checker.load(
            write(
                "main.cento",
                "include \"house/a.cento\"",
                "include \"house/../house/b.yaml\"",
                "format 1",
                "language en",
                "attribute x: text"));
    assertThat(book.book().all(Setting.class))
        .containsExactly(new Setting.Format(1), new Setting.Language("en"), new Setting.Maximum(9));
    assertThat(book.book().all(Attribute.class)).hasSize(1);
    assertThat(book.book().all(Rule.class))
        .map(rule -> book.positions().of(rule).orElseThrow().toString())
        .containsExactly(yaml + ":3:4");
  }

  @Test
  void aCircleIsNamed() {
    write("b.cento", "include \"a.cento\"");
    assertThatThrownBy(() -> Checker.load(write("a.cento", "format 1", "include \"b.cento\"")))
        .hasMessageContaining("b.cento:1:1")
        .hasMessageEndingWith("a.cento → b.cento → a.cento");
  }

  @Test
  void aMissingFileIsTheOnlyError() {
    Path main = write("a.cento", "format 1", "include \"b.cento\"", "schema s \"{from_b}\"");
    assertThatThrownBy(() -> Checker.load(main))
        .hasMessageStartingWith(main + ":2:1: error: cannot include `b.cento`")
        .hasMessageEndingWith("no such file");
  }

  @Test
  void aMistakeInAnIncludedFileIsShownThere() {
    Path house = write("b.yaml", "statements:", "\t- case: kept");
    assertThatThrownBy(() -> Checker.load(write("a.cento", "format 1", "include \"b.yaml\"")))
        .hasMessageStartingWith(house + ":2:1: error:");
  }

  @Test
  void onlyRulebooksAreRead() {
    write("notes.txt", "private");
    assertThatThrownBy(() -> Checker.load(write("a.cento", "format 1", "include \"notes.txt\"")))
        .hasMessageEndingWith("only a .cento or .yaml file can be included");
  }

  @Test
  void depthIsLimited() {
    for (int i = 0; i <= Includes.DEPTH; i++) {
      write(i + ".cento", "format 1", "include \"" + (i + 1) + ".cento\"");
    }
    write(Includes.DEPTH + 1 + ".cento", "schema s \"x\"");
    assertThat(Checker.load(folder.resolve("1.cento")).book().all(Rule.class)).hasSize(1);
    assertThatThrownBy(() -> Checker.load(folder.resolve("0.cento")))
        .hasMessageEndingWith("includes can be nested 16 deep");
  }
}
