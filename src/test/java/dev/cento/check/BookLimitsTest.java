package dev.cento.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cento.diagnostic.InputException;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.rulebook.Checked;
import dev.cento.syntax.BookLimits;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookLimitsTest {
  private static final int FAR = 50_000;

  private static Checked check(String statements) {
    String text = "format 1\nattribute a: number\n" + statements;
    return Checker.examine(Path.of("b.cento"), file -> text).checked();
  }

  private static void refused(String statements, String message) {
    assertThatThrownBy(() -> check(statements))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  /** Statements numbered from 0, each of which can name the next. */
  private static String chain(int length, String statement) {
    return IntStream.range(0, length)
        .mapToObj(i -> statement.formatted(i, i + 1) + "\n")
        .collect(Collectors.joining());
  }

  @Test
  void aBookAtEveryLimitOfNestingRuns() {
    int deep = BookLimits.NESTING;
    int parts = BookLimits.OPTIONAL_NESTING;
    String nested = "[".repeat(parts) + "<f%2$s>" + "]".repeat(parts);
    String sum = " + 1".repeat(BookLimits.OPERATORS / deep);
    Checked book =
        check(
            chain(deep - 1, "fragment f%s { \"" + nested + "\" }")
                + chain(deep - 1, "define d%s = d%s" + sum)
                + "fragment f31 { \"{d0}\" }\ndefine d31 = a\n"
                + "schema s \"<f0>\" when "
                + "not ".repeat(deep)
                + "has a");
    assertThat(new Interpreter(Lowering.lower(book)).generate(Map.of("a", "1")).text())
        .isEqualTo("187");
  }

  @Test
  void deepNestingIsRefused() {
    refused("schema s \"" + "[".repeat(FAR) + "\"", "nested 10 deep");
    refused("define d when " + "(".repeat(FAR), "nested 32 deep");
    refused("define d when " + "not ".repeat(FAR) + "has a", "nested 32 deep");
    refused("define d = a" + " + 1".repeat(1000), "up to 200 operators");
    refused(chain(3000, "fragment f%s { \"<f%s>\" }"), "each other 32 deep");
    refused(chain(3000, "define d%s = d%s else 1"), "each other 32 deep");
    refused(chain(40, "define d%s = d%s" + " else 1".repeat(200)), "more than 200 operators");
    refused("define d = " + "9".repeat(FAR), "up to 100 digits");
  }

  @Test
  void aSmallBookThatUnfoldsHugelyIsRefused() {
    refused(chain(30, "fragment f%s { \"<f%s><f%2$s>\" }"), "more than 10000 pieces");
    refused(chain(30, "define d%s = d%s * d%2$s"), "more than 200 operators");
  }

  @Test
  void aFileThatIsNoRulebookIsNotReadToTheEnd() {
    refused("name,area,text\n".repeat(FAR), "stopped reading after 500 mistakes");
  }

  @Test
  void aHugeFileIsRefusedUnread(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("huge.cento");
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      out.setLength((BookLimits.MEGABYTES << 20) + 1);
    }
    assertThatThrownBy(() -> Checker.load(file)).hasMessageEndingWith("up to 32 MB");
  }
}
