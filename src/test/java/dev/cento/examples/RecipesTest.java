package dev.cento.examples;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecipesTest {
  @TempDir Path folder;

  @Test
  void everyRecipePassesItsOwnTests() throws IOException {
    List<String> blocks =
        Pattern.compile("(?s)```cento\n(.*?)```")
            .matcher(Files.readString(Path.of("docs/recipes.md")))
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(blocks).hasSize(5);

    for (String block : blocks) {
      if (block.startsWith("rulebook")) {
        Run run = cento("test", Files.writeString(folder.resolve("recipe.cento"), block));
        assertThat(block).contains("expect");
        assertThat(run.status()).as(run.out() + run.err()).isZero();
      } else {
        Files.writeString(folder.resolve("event.cento"), block);
      }
    }
  }
}
