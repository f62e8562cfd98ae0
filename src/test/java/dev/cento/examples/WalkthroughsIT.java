package dev.cento.examples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tour and the pages that a reader follows step by step, through the real launcher. */
class WalkthroughsIT {
  /** A block of commands, and the block of their output if one follows at once. */
  private static final Pattern STEP =
      Pattern.compile("```sh\n(.*?)```\n(?:\n```text\n(.*?)```)?", Pattern.DOTALL);

  private static final String END_OF_STEP = "@end of step";
  private static final String FAILED = "@failed";

  @TempDir Path folder;

  @BeforeEach
  void build() throws Exception {
    Shell.run("./cento --version", folder);
  }

  @Test
  void theTourTrainsEditsAndRunsBothTargets() throws Exception {
    String edited = "\nUna is a tea room in Leith. Drop in for tea and buns.\n";

    assertThat(Shell.run("examples/tour", folder))
        .containsSubsequence(
            "$ cento train",
            "attribute seats: number",
            "Dogs are not allowed.",
            "$ cento test",
            "6 seats. Dogs must wait outside.",
            "UseClass.java" + edited,
            "UseTemplate.java" + edited);
    try (Stream<Path> left = Files.list(folder)) {
      assertThat(left).noneMatch(Files::isDirectory);
    }
  }

  /** A command must succeed, unless its block says {@code # fails}. */
  @ParameterizedTest
  @ValueSource(strings = {"tutorial.md", "editing.md"})
  void aPagesCommandsPrintWhatItShows(String page) throws Exception {
    List<MatchResult> steps =
        STEP.matcher(Files.readString(Path.of("docs", page))).results().toList();
    String script =
        steps.stream()
            .map(step -> step.group(1) + "echo '" + END_OF_STEP + "'\n")
            .collect(joining("", "set -o pipefail\ntrap 'echo " + FAILED + "' ERR\n", ""));

    String[] outputs = Shell.run(script, folder).split(END_OF_STEP + "\n", -1);

    assertThat(steps).isNotEmpty().hasSize(outputs.length - 1);
    for (int i = 0; i < steps.size(); i++) {
      String commands = steps.get(i).group(1);
      String shown = steps.get(i).group(2);
      assertThat(outputs[i].contains(FAILED))
          .as("whether this failed:%n%s%s", commands, outputs[i])
          .isEqualTo(commands.contains("# fails"));
      if (shown != null) {
        assertThat(outputs[i].replace(FAILED + "\n", "").strip())
            .as(commands)
            .matches(withGaps(shown.strip()));
      }
    }
  }

  /** An ellipsis stands for any text. */
  private static Pattern withGaps(String shown) {
    return Pattern.compile(
        Stream.of(shown.split("…", -1)).map(Pattern::quote).collect(joining(".*")), Pattern.DOTALL);
  }
}
