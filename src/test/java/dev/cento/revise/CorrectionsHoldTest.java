package dev.cento.revise;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.Cento;
import dev.cento.check.Checker;
import dev.cento.cli.Run;
import dev.cento.corpus.Corpora;
import dev.cento.corpus.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** After any teaching and updating, every earlier correction still holds. */
class CorrectionsHoldTest {
  private static final List<String> MOORINGS = List.of("moored at", "lying in", "berthed at");

  private static final List<List<String>> CHANGES =
      List.of(
          List.of(" is a ", " remains a "),
          List.of("yacht", "sailing boat"),
          List.of("yacht", "handsome yacht"),
          List.of("(\\d+) berths", "room for $1"),
          List.of("(\\d+) berths", "$1 bunks"),
          List.of("(moored at|lying in|berthed at)", "kept in"),
          List.of(",? (moored at|lying in|berthed at) (\\w+)", ""),
          List.of(",? (moored at|lying in|berthed at) (\\w+)", ". Her port is $2"),
          List.of("She carries", "She needs"),
          List.of("\\. She carries", " and carries"),
          List.of("^(\\w+) is", "Meet $1, which is"),
          List.of("\\.$", ". Viewing by appointment."),
          List.of("\\.$", "!"),
          List.of("^(\\w+) .*", "Ask us about $1."));

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("cento.seeds", 4));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void everyCorrectionStillHolds(int seed, @TempDir Path folder) throws IOException {
    Random random = new Random(seed * 104_729L);
    Path corpus = Files.writeString(folder.resolve("fleet.jsonl"), Fleet.first());
    Path book = folder.resolve(seed % 4 == 3 ? "fleet.yaml" : "fleet.cento");
    cento(
        "train",
        corpus,
        "-o",
        book,
        "--method",
        List.of("auto", "auto", "links", "auto", "trg").get(seed % 5));
    Map<Map<String, Object>, String> corrected = new LinkedHashMap<>();

    for (int step = 0; step < 6; step++) {
      Run run;
      if (step % 2 == 1 && random.nextInt(4) > 0) {
        String rows =
            Fleet.rows(
                random.nextLong(),
                40 + random.nextInt(80),
                MOORINGS.get(random.nextInt(3)),
                random.nextBoolean());
        Files.writeString(corpus, (random.nextBoolean() ? Fleet.first() : "") + rows);
        run = cento("train", corpus, "--update", book, "--relearn=" + random.nextBoolean());
      } else {
        run =
            cento(
                "teach",
                book,
                Files.writeString(
                    folder.resolve("fixes.jsonl"), corrections(book, corpus, corrected, random)));
      }

      String story = "step " + step + "\n" + run.out() + run.err() + Files.readString(book);
      assertThat(run.status()).as(story).isZero();
      Cento now = Cento.load(book);
      corrected.forEach(
          (record, text) -> assertThat(now.generate(record).text()).as(story).isEqualTo(text));
    }
    assertThat(corrected).isNotEmpty();
  }

  /** One to three rows of JSON Lines, each a changed text of another record. */
  private static String corrections(
      Path book, Path corpus, Map<Map<String, Object>, String> corrected, Random random) {
    BookRunner runner = new BookRunner(Checker.load(book));
    List<Map<String, Object>> records = new ArrayList<>(Update.records(Corpora.read(corpus)));
    Collections.shuffle(records, random);
    StringBuilder rows = new StringBuilder();
    for (int wanted = 1 + random.nextInt(3); wanted > 0; ) {
      Map<String, Object> record = records.remove(0);
      List<String> change = CHANGES.get(random.nextInt(CHANGES.size()));
      String old = runner.run(record).text();
      String text = old.replaceFirst(change.get(0), change.get(1));
      if (!text.equals(old)) {
        corrected.put(record, text);
        rows.append(Json.print(Map.of("data", record, "text", text))).append('\n');
        wanted--;
      }
    }
    return rows.toString();
  }
}
