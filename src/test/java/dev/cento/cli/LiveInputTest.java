package dev.cento.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Talks to {@code cento generate BOOK -} as another program would. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LiveInputTest {
  @TempDir Path folder;
  private Process cento;
  private Writer to;
  private BufferedReader from;

  private void start(String format) throws IOException {
    Path book = Files.writeString(folder.resolve("ships.cento"), GenerateCommandTest.BOOK);
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    cento =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classes,
                Main.class.getName(),
                "generate",
                book.toString(),
                "-",
                "--format",
                format)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    to = cento.outputWriter(UTF_8);
    from = cento.inputReader(UTF_8);
  }

  private String ask(String lines) throws IOException {
    to.write(lines);
    to.flush();
    return from.readLine();
  }

  @AfterEach
  void stop() {
    cento.destroy();
  }

  @Test
  void eachJsonLineIsAnsweredAsItComes() throws IOException, InterruptedException {
    start("text");
    assertThat(ask("{\"name\": \"Ada\", \"berths\": 2}\n")).isEqualTo("Ada has 2 berths.");
    assertThat(ask("{\"name\": \n")).isEmpty();
    assertThat(ask("{\"name\": \"Bo\", \"berths\": 3}\r\n\r\n")).isEqualTo("Bo has 3 berths.");
    to.close();
    assertThat(from.readLine()).isNull();
    assertThat(cento.waitFor()).isEqualTo(1);
  }

  @Test
  void soIsEachRowOfATable() throws IOException {
    start("csv");
    assertThat(ask("name;berths\n")).isEqualTo("name,berths,text");
    assertThat(ask("Ada;2\n")).isEqualTo("Ada,2,Ada has 2 berths.");
    assertThat(ask("\"Bo\";\"3\"\n")).isEqualTo("Bo,3,Bo has 3 berths.");
  }
}
