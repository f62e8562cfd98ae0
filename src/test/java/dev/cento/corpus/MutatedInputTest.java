package dev.cento.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.record.Example;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A damaged file gives a result or a message about that file, and never another exception. */
class MutatedInputTest extends Samples {
  private static final int TRIALS = Integer.getInteger("cento.trials", 400);

  private static final List<String> PIECES =
      List.of(
          "\"", "'", ",", ";", "\t", "\n", "\r", "{", "}", "[", "]", "(", ")", ":", "- ", "*a",
          "&a ", "!!x ", "? ", "#", "\\", "\\ud800", "\0", "\uFEFF", "1e99", "1,200", "null", "😀",
          "text", "data", "---\n", "=", "[]", "{}");

  private static final Rulebook BOOK =
      Books.parse("a.cento", "attribute name: text\nattribute price: number\nattribute land: list")
          .book();

  @Test
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void everyFormatGivesAResultOrALocatedMessage() throws IOException {
    Random random = new Random(1);
    for (Map.Entry<String, byte[]> original : originals().entrySet()) {
      int refused = 0;
      for (int trial = 0; trial < TRIALS; trial++) {
        byte[] bytes = original.getValue();
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
          bytes = mutated(bytes, random);
        }
        Path path = Files.write(folder.resolve(original.getKey()), bytes);
        try {
          refused += isRefused(path, () -> readCorpus(path)) ? 1 : 0;
          isRefused(path, () -> copyRecords(path));
        } catch (RuntimeException e) {
          throw new AssertionError(path + ":\n" + new String(bytes, UTF_8), e);
        }
      }
      assertThat(refused).as(original.getKey()).isBetween(1, TRIALS - 1);
    }
  }

  private static boolean isRefused(Path path, Runnable read) {
    try {
      read.run();
      return false;
    } catch (InputException e) {
      for (Diagnostic diagnostic : e.diagnostics()) {
        assertThat(diagnostic.position().file()).isEqualTo(path.toString());
        assertThat(diagnostic.message()).isNotBlank().doesNotContain("Exception", "Feature");
      }
      return true;
    }
  }

  private static void readCorpus(Path path) {
    for (Example example : Corpora.read(path).examples()) {
      assertThat(example.text()).isNotBlank();
      assertThat(example.data().values())
          .allSatisfy(value -> assertThat(value.items()).isNotEmpty().noneMatch(String::isBlank));
    }
  }

  private static void copyRecords(Path path) {
    try (Records records = Records.open(path, BOOK, ReadOptions.DEFAULT)) {
      Output output = new Output(Output.Format.JSONL, records, null, List.of(), null);
      for (InputRecord record = records.next(); record != null; record = records.next()) {
        assertThat(output.line(record, "a\nb", List.of()).lines()).hasSize(1);
      }
    }
  }

  private static byte[] mutated(byte[] bytes, Random random) {
    int from = random.nextInt(bytes.length + 1);
    int to = Math.min(bytes.length, from + random.nextInt(12));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(bytes, 0, from);
    switch (random.nextInt(8)) {
      case 0 -> to = bytes.length;
      case 1 -> out.write(random.nextInt(256));
      case 2 -> to = Math.max(0, from - random.nextInt(40));
      case 3 -> to = Math.min(bytes.length, to + 1);
      default -> {
        out.writeBytes(PIECES.get(random.nextInt(PIECES.size())).getBytes(UTF_8));
        to = random.nextBoolean() ? from : to;
      }
    }
    out.write(bytes, to, bytes.length - to);
    return out.toByteArray();
  }

  private static Map<String, byte[]> originals() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    Map.of(
            "a.csv",
            FormatsTest.CSV,
            "a.txt",
            "Title\n" + FormatsTest.CSV.replace(',', ';'),
            "a.jsonl",
            FormatsTest.JSONL,
            "a.json",
            "{\"rows\":" + FormatsTest.JSON + "}",
            "a.yaml",
            FormatsTest.YAML,
            "pairs.csv",
            "mr,ref\n\"name[Ada], land[A, B]\",Ada has A and B.\nname[Bo],Bo.\n",
            "acts.json",
            "[[\"tell(name='Ada';land)\", \"Ada -s .\", \"x\"], [\"?end()\", \"bye\"]]")
        .forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
    ByteArrayOutputStream workbook = new ByteArrayOutputStream();
    try (var book = new org.dhatim.fastexcel.Workbook(workbook, "test", null)) {
      var sheet = book.newWorksheet("A");
      sheet.value(0, 0, "price");
      sheet.value(0, 1, "text");
      sheet.value(1, 0, 4.5);
      sheet.value(1, 1, "It costs 4.5.");
    }
    files.put("a.xlsx", workbook.toByteArray());
    return files;
  }
}
