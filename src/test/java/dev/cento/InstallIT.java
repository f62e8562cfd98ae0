package dev.cento;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Both ways of installing, run from another folder, through a link and under an ASCII locale. */
class InstallIT {
  private static final String MAIN_JOB =
      """
      ./cento train ships.csv -o ships.cento >/dev/null
      ./cento compile ships.cento --target java --class Ships --jar -o ships.jar
      name=$(printf 'n\\303\\251w.csv')
      printf 'ship,port\\nZo\\303\\253,Wick\\n' >"$name"
      ./cento generate ships.cento "$name"
      echo '{"ship": "Una", "port": "Tain"}' | java -jar ships.jar
      """;

  private static final String TEXTS = "Zoë sails from Wick.\nUna sails from Tain.\n";

  private static final Pattern LINK = Pattern.compile("]\\(([\\w./-]+)(#[^)]*)?\\)");

  @TempDir Path folder;

  @Test
  void theArchiveRunsTheMainJobAndCompletesCommands() throws Exception {
    String install =
        """
        export HOME="$PWD/my home"
        mkdir target
        cp "$1" target
        %s
        ln -s 'my home/bin/cento' cento
        """
            .formatted(documentedInstall());
    String complete =
        """
        COMP_LINE='cento gen' COMP_WORDS=(cento gen) COMP_CWORD=1
        _complete_cento || true
        echo $COMPREPLY
        """;
    assertThat(run(install + MAIN_JOB + complete, System.getProperty("cento.archive")))
        .isEqualTo(TEXTS + "generate\n");

    Path home = folder.resolve("my home/opt/cento-0.1.0");
    assertThat(home.resolve("bin/cento.cmd")).content().contains("dev.cento.cli.Main %*\r\n");
    assertThat(home.resolve("lib")).isDirectoryContaining("glob:**.jsa");
    assertThat(run("\"$1\"/examples/tour", home.toString())).contains("UseTemplate.java\nUna");
    assertLinksLeadToFiles(home);
  }

  /** The manual's lines, after the one that builds the archive. */
  private static String documentedInstall() throws IOException {
    return Files.readString(Path.of("docs/commands.md")).split("```sh\nmvn .*\n|```", -1)[1];
  }

  private static void assertLinksLeadToFiles(Path home) throws IOException {
    try (Stream<Path> files = Files.walk(home)) {
      for (Path page : files.filter(file -> file.toString().endsWith(".md")).toList()) {
        assertThat(LINK.matcher(Files.readString(page)).results().map(link -> link.group(1)))
            .as("links in %s", page)
            .allMatch(target -> Files.exists(page.resolveSibling(target)));
      }
    }
  }

  @Test
  void theLauncherBuildsWithoutPrintingToStdout() throws Exception {
    assertThat(run("ln -s \"$1\" cento\n" + MAIN_JOB, Path.of("cento").toAbsolutePath().toString()))
        .isEqualTo(TEXTS);
  }

  private String run(String script, String argument) throws IOException, InterruptedException {
    Files.writeString(folder.resolve("ships.csv"), CentoTest.CORPUS);
    Path out = folder.resolve("out.txt");
    Path err = folder.resolve("err.txt");
    ProcessBuilder shell =
        new ProcessBuilder("bash", "-ec", script, "bash", argument)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    shell.environment().put("LC_ALL", "C");
    int status = shell.start().waitFor();
    assertThat(status).as(Files.readString(err)).isZero();
    return Files.readString(out);
  }
}
