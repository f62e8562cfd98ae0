package dev.cento.learn.auto;

import static dev.cento.learn.auto.Samples.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The longest texts and widest tables that users are promised. */
class LargeCorpusTest {
  @TempDir Path folder;

  @Test
  void textsOfTwoThousandWords() {
    Samples words = new Samples(2);
    String terms =
        Stream.generate(words::name)
            .distinct()
            .limit(200)
            .map("The hirer shall keep the %sroom clean and in order."::formatted)
            .collect(Collectors.joining(" "));
    List<String> rows =
        rows(
            20,
            s -> {
              String name = s.name();
              int fee = s.between(100, 900);
              return "%s|%s|%s hires the hall. %s The fee is £%s."
                  .formatted(name, fee, name, terms, fee);
            });
    assertThat(Trained.on(folder, "name|fee|text", rows).text("Tern|55"))
        .isEqualTo("Tern hires the hall. " + terms + " The fee is £55.");
  }

  @Test
  void longTextsThatShareOnlyTheirFacts() {
    List<String> rows =
        rows(
            20,
            s -> {
              String name = s.name();
              int fee = s.between(100, 900);
              String rambling =
                  IntStream.range(0, 2000)
                      .mapToObj(i -> s.name().toLowerCase(Locale.ROOT))
                      .collect(Collectors.joining(" "));
              return "%s|%s|%s costs £%s. So %s.".formatted(name, fee, name, fee, rambling);
            });
    Trained.on(folder, "name|fee|text", rows).gives("Tern|55|Tern costs £55.");
  }

  @Test
  void twoHundredColumns() {
    Samples names = new Samples(3);
    List<String> columns =
        Stream.generate(() -> names.name().toLowerCase(Locale.ROOT)).distinct().limit(199).toList();
    List<String> rows =
        rows(
            150,
            s -> {
              String name = "Lot " + s.name();
              StringBuilder cells = new StringBuilder(name + "|");
              StringBuilder text = new StringBuilder(name + " was tested.");
              for (String column : columns) {
                String value = s.percent(10) ? String.valueOf(s.between(100, 9999)) : "";
                cells.append(value).append('|');
                text.append(value.isEmpty() ? "" : " Its " + column + " level is " + value + ".");
              }
              return cells.toString() + text;
            });
    Trained book = Trained.on(folder, "name|" + String.join("|", columns) + "|text", rows);

    Map<String, Object> record = new LinkedHashMap<>(Map.of("name", "Lot Tern"));
    List<String> sentences = new ArrayList<>();
    for (int i = 0; i < columns.size(); i += 9) {
      record.put(columns.get(i), 10 + i);
      sentences.add("Its " + columns.get(i) + " level is " + (10 + i) + ".");
    }
    assertThat(book.text(record)).startsWith("Lot Tern was tested.").contains(sentences);
  }
}
