package dev.cento.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

class CommandsPageTest {
  @Test
  void everyCommandAndFlagIsInTheManual() throws IOException {
    String[] sections = Files.readString(Path.of("docs/commands.md")).split("\n## ", -1);
    for (CommandLine command : new CommandLine(Main.class).getSubcommands().values()) {
      String name = command.getCommandName();
      if (name.equals("help")) {
        continue;
      }
      String relevant =
          Stream.of(sections)
              .filter(s -> s.startsWith(name + "\n") || s.startsWith("Flags") || s.startsWith("#"))
              .collect(Collectors.joining());
      assertThat(relevant).as("docs/commands.md").contains("cento " + name);
      assertThat(command.getCommandSpec().options())
          .filteredOn(option -> !option.hidden() && !relevant.contains(option.longestName()))
          .extracting(OptionSpec::longestName)
          .as("flags of `%s` that docs/commands.md lacks", name)
          .isEmpty();
    }
  }
}
