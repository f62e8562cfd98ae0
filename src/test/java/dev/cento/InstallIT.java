package dev.cento;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

  @TempDir Path folder;

  @Test
  void theArchiveRunsTheMainJobAndCompletesCommands() throws Exception {
    String install =
        """
        mkdir 'my tools'
        tar -xzf "$1" -C 'my tools' --strip-components 1
        ln -s 'my tools/bin/cento' cento
        """;
    String complete =
        """
        . 'my tools/completion/cento.bash'
        COMP_LINE='cento gen' COMP_WORDS=(cento gen) COMP_CWORD=1
        _complete_cento || true
        echo $COMPREPLY
        """;
    assertThat(run(install + MAIN_JOB + complete, System.getProperty("cento.archive")))
        .isEqualTo(TEXTS + "generate\n");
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
