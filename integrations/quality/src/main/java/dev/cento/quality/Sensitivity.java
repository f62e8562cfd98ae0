package dev.cento.quality;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Whether facts matter to the text. Each trial gives one attribute of one record another value, and
 * passes if there is then a different text. No text at all is a failure.
 *
 * @param aside trials not made, since people's texts do not usually tell the two values apart, or
 *     the corpus shows that the new value cannot go with the rest of the record
 */
record Sensitivity(int trials, int changed, int noText, int aside) {
  private record Trial(int record, String attribute, Row changed) {}

  /** Writes the trials that fail to a file beside the rulebooks. */
  static Sensitivity of(Books books) throws IOException {
    int made = 0;
    int noText = 0;
    int aside = 0;
    List<String> failures = new ArrayList<>();
    for (int number = 0; number < books.files().size(); number++) {
      Task.Fold fold = books.task().folds().get(number);
      List<Row> records = Row.read(fold.records());
      List<Row> corpus = Row.read(fold.corpus());
      List<Trial> trials = trials(corpus, records);
      int drawn = trials.size();
      Statements statements = new Statements(corpus);
      ExclusiveValues exclusive = new ExclusiveValues(corpus);
      trials.removeIf(t -> !exclusive.allows(t.changed(), t.attribute()));
      trials.removeIf(
          t ->
              !statements.tellApart(
                  t.attribute(),
                  records.get(t.record()).data().get(t.attribute()),
                  t.changed().data().get(t.attribute())));
      made += trials.size();
      aside += drawn - trials.size();

      Path file =
          Row.write(books.file("trials.jsonl"), trials.stream().map(Trial::changed).toList());
      List<String> before = books.texts(number, fold.records(), "interpreter");
      List<String> after = books.texts(number, file, "interpreter");
      for (int i = 0; i < trials.size(); i++) {
        Trial trial = trials.get(i);
        noText += after.get(i).isEmpty() ? 1 : 0;
        if (after.get(i).isEmpty() || after.get(i).equals(before.get(trial.record()))) {
          String value = trial.changed().data().get(trial.attribute());
          Map<String, String> record = records.get(trial.record()).data();
          failures.add("%s\t%s\t%s\t%s".formatted(trial.attribute(), value, record, after.get(i)));
        }
      }
    }
    Files.write(books.file("unchanged.tsv"), failures.stream().sorted().toList());
    return new Sensitivity(made, made - failures.size(), noText, aside);
  }

  /**
   * One for each fact of each record. The new value is drawn from the training rows: from those
   * with the same attributes if they have another, so that the record still makes sense.
   */
  private static List<Trial> trials(List<Row> corpus, List<Row> records) {
    Map<String, List<String>> values = new HashMap<>();
    for (Row row : corpus) {
      row.data()
          .forEach(
              (attribute, value) -> {
                for (String key : List.of(attribute, attribute + row.data().keySet())) {
                  values.computeIfAbsent(key, k -> new ArrayList<>()).add(value);
                }
              });
    }
    Random random = new Random(1);
    List<Trial> trials = new ArrayList<>();
    for (int i = 0; i < records.size(); i++) {
      Row record = records.get(i);
      for (String attribute : record.data().keySet()) {
        for (String key : List.of(attribute + record.data().keySet(), attribute)) {
          List<String> others = new ArrayList<>(values.getOrDefault(key, List.of()));
          others.removeIf(record.data().get(attribute)::equals);
          if (!others.isEmpty()) {
            String value = others.get(random.nextInt(others.size()));
            trials.add(new Trial(i, attribute, record.with(attribute, value)));
            break;
          }
        }
      }
    }
    return trials;
  }
}
