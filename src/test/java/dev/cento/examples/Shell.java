package dev.cento.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs commands as a reader would, from the top of the repository. */
final class Shell {
  private Shell() {}

  /**
   * Gives stdout and stderr together, as a terminal shows them.
   *
   * @param folder takes the temporary files that the commands make
   */
  static String run(String commands, Path folder) throws IOException, InterruptedException {
    Path script = Files.writeString(folder.resolve("script.sh"), commands);
    Path output = folder.resolve("output.txt");
    ProcessBuilder shell =
        new ProcessBuilder("bash", script.toString())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    shell.environment().put("TMPDIR", folder.toString());
    // The reader's own git settings, such as signed commits, must not change the outcome.
    shell.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
    for (String role : new String[] {"AUTHOR", "COMMITTER"}) {
      shell.environment().put("GIT_" + role + "_NAME", "test");
      shell.environment().put("GIT_" + role + "_EMAIL", "test@example.com");
    }
    int status = shell.start().waitFor();
    String printed = Files.readString(output);
    assertThat(status).as(printed).isZero();
    return printed;
  }
}
