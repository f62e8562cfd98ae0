package dev.cento.quality;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What to learn from, and what to describe.
 *
 * @param scored the folder that the scorer reads; its name chooses the scorer's checks
 */
record Task(String label, Path scored, String split, List<Fold> folds) {
  /** The size of corpus that a user can write in a day or two. */
  private static final int FEW_ROWS = 200;

  /** One combination in this many is held out. */
  private static final int HELD_OUT_EVERY = 5;

  /** Fewer attributes than this are a kind of reply, such as a goodbye, and no combination. */
  private static final int SMALLEST_COMBINATION = 3;

  record Fold(Path corpus, Path records) {}

  static Task whole(Path corpus, String split) throws IOException {
    List<Path> folds = Workspace.list(corpus, "fold*");
    return new Task(
        corpus.getFileName().toString(),
        corpus,
        split,
        (folds.isEmpty() ? Stream.of(corpus) : folds.stream())
            .map(f -> new Fold(f.resolve("train.jsonl"), f.resolve(split + ".jsonl")))
            .toList());
  }

  /** The same records, from evenly spaced training rows. */
  Task fromFewRows() throws IOException {
    List<Row> all = Row.read(folds.get(0).corpus());
    List<Row> few =
        IntStream.range(0, FEW_ROWS).mapToObj(i -> all.get(i * all.size() / FEW_ROWS)).toList();
    String name = label + ", " + FEW_ROWS + " rows";
    Path corpus = Row.write(Workspace.folder(name).resolve("train.jsonl"), few);
    return new Task(name, scored, split, List.of(new Fold(corpus, folds.get(0).records())));
  }

  /** Only the records whose set of attributes has been taken out of the training rows. */
  Task withCombinationsHeldOut() throws IOException {
    List<Row> records = Row.read(folds.get(0).records());
    List<String> combinations =
        records.stream()
            .filter(row -> row.data().size() >= SMALLEST_COMBINATION)
            .map(Task::combination)
            .distinct()
            .sorted()
            .toList();
    Set<String> held =
        Set.copyOf(
            IntStream.iterate(0, i -> i < combinations.size(), i -> i + HELD_OUT_EVERY)
                .mapToObj(combinations::get)
                .toList());

    String name = label + ", unseen combinations";
    Path folder = Files.createDirectories(Workspace.folder(name).resolve(label));
    List<Row> kept = Row.read(folds.get(0).corpus());
    kept.removeIf(row -> held.contains(combination(row)));
    // The scorer takes its list of values from train.jsonl, and must know them all.
    Files.copy(
        folds.get(0).corpus(), folder.resolve("train.jsonl"), StandardCopyOption.REPLACE_EXISTING);

    List<String> references = Files.readAllLines(references());
    List<Row> unseen = new ArrayList<>();
    List<String> theirReferences = new ArrayList<>();
    for (int i = 0; i < records.size(); i++) {
      if (held.contains(combination(records.get(i)))) {
        unseen.add(records.get(i));
        theirReferences.add(references.get(i));
      }
    }
    Files.write(folder.resolve(split + ".refs.jsonl"), theirReferences);
    Fold fold =
        new Fold(
            Row.write(folder.resolve("kept.jsonl"), kept),
            Row.write(folder.resolve(split + ".jsonl"), unseen));
    return new Task(name, folder, split, List.of(fold));
  }

  private static String combination(Row row) {
    return String.join(" ", row.data().keySet());
  }

  Path references() {
    return scored.resolve(split + ".refs.jsonl");
  }
}
