package dev.cento.learn.planted;

import static dev.cento.learn.planted.InventedWords.pick;

import dev.cento.learn.planted.WorldWriter.Written;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * A small invented world, its corpus, and new records to try a rulebook on.
 *
 * @param inRange records drawn as the corpus was, with every cell within its column's range there
 * @param odd records with some cells out of range, unseen, blank, tied or beside a threshold
 */
record World(
    long seed,
    InventedWords words,
    List<PlantedTopic> topics,
    List<Written> corpus,
    List<Map<String, String>> inRange,
    List<Map<String, String>> odd) {
  private static final int RECORDS_OF_EACH_SORT = 40;

  /** Makes the seed's world. Its corpus has 20 to 300 rows, evenly spread on a log scale. */
  static World of(long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    InventedWords words = new InventedWords(random);
    List<PlantedTopic> topics = new TopicMaker(random, words).topics();
    World world =
        new World(seed, words, topics, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    WorldWriter writer = new WorldWriter(topics, random, words);
    double flourishes = pick(random, List.of(0.1, 0.3, 0.5));
    for (long rows = Math.round(20 * Math.pow(15, random.nextDouble())); rows > 0; rows--) {
      world.corpus.add(writer.write(world.draw(random, 0), random.nextDouble() < flourishes));
    }
    while (world.inRange.size() < RECORDS_OF_EACH_SORT) {
      Map<String, String> record = world.draw(random, 0);
      if (world.isInRange(record)) {
        world.inRange.add(record);
      }
    }
    while (world.odd.size() < RECORDS_OF_EACH_SORT) {
      world.odd.add(world.draw(random, 0.3));
    }
    return world;
  }

  List<PlantedClaim> claims() {
    return topics.stream().flatMap(topic -> topic.claims().stream()).toList();
  }

  List<Map<String, String>> records() {
    return Stream.concat(inRange.stream(), odd.stream()).toList();
  }

  /** The number of the corpus's texts that use one of the wordings. */
  long examples(List<String> wordings) {
    return corpus.stream()
        .filter(row -> row.wordings().stream().anyMatch(wordings::contains))
        .count();
  }

  String description() {
    StringBuilder out = new StringBuilder("World " + seed + ", " + corpus.size() + " rows:\n");
    for (PlantedTopic topic : topics) {
      List<String> names = topic.columns().stream().map(WorldColumn::name).toList();
      out.append("  %s %s\n".formatted(topic.kind(), names));
      for (PlantedClaim claim : topic.claims()) {
        out.append(
            "    %s (%d texts)\n".formatted(claim.description(), examples(claim.wordings())));
      }
    }
    return out.toString();
  }

  /** Writes train.csv, test.csv and world.txt, and gives the path of the first. */
  Path writeTo(Path folder) throws IOException {
    Files.createDirectories(folder);
    Files.writeString(folder.resolve("world.txt"), description());
    List<String> header = new ArrayList<>(List.of("name"));
    columns().forEach(column -> header.add(column.name()));
    writeCsv(folder.resolve("test.csv"), header, records());
    header.add("text");
    List<Map<String, String>> rows = new ArrayList<>();
    for (Written written : corpus) {
      Map<String, String> row = new LinkedHashMap<>(written.record());
      row.put("text", written.text());
      rows.add(row);
    }
    return writeCsv(folder.resolve("train.csv"), header, rows);
  }

  private static Path writeCsv(Path file, List<String> header, List<Map<String, String>> rows)
      throws IOException {
    try (CSVPrinter csv = new CSVPrinter(Files.newBufferedWriter(file), CSVFormat.DEFAULT)) {
      csv.printRecord(header);
      for (Map<String, String> row : rows) {
        csv.printRecord(header.stream().map(column -> row.getOrDefault(column, "")).toList());
      }
    }
    return file;
  }

  private List<WorldColumn> columns() {
    return topics.stream().flatMap(topic -> topic.columns().stream()).toList();
  }

  private Map<String, String> draw(RandomGenerator random, double oddCells) {
    Map<String, String> record = new LinkedHashMap<>(Map.of("name", words.name()));
    for (WorldColumn column : columns()) {
      WorldColumn.Draw draw = column.usual();
      if (random.nextDouble() < oddCells) {
        draw = random.nextInt(6) == 0 ? WorldColumn.always("") : pick(random, column.odd());
      }
      String cell = draw.cell(random, record);
      if (!cell.isEmpty()) {
        record.put(column.name(), cell);
      }
    }
    return record;
  }

  private boolean isInRange(Map<String, String> record) {
    for (WorldColumn column : columns()) {
      List<String> seen =
          corpus.stream().map(row -> row.record().getOrDefault(column.name(), "")).toList();
      if (!column.within(record.getOrDefault(column.name(), ""), seen)) {
        return false;
      }
    }
    return true;
  }
}
