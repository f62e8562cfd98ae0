package dev.cento.teach;

import dev.cento.program.WholeWords;
import dev.cento.revise.BookEdits;
import dev.cento.revise.BookRunner;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The edits that add or change the table rows of a record's values. A listed cell takes each of its
 * values in turn. A text cell is filled with a marker, and takes what the wanted text has there.
 */
final class TableEdits {
  /** Bounds the combinations of listed cells, such as genders, that are tried. */
  private static final int MOST_COMBINATIONS = 64;

  private static final Pattern MARKER = Pattern.compile("(?i)qzq\\d+qzq");

  private final Comparison texts;
  private final String file;

  TableEdits(Comparison texts, String file) {
    this.texts = texts;
    this.file = file;
  }

  Stream<Edit.Candidate> candidates() {
    return texts.book.all(Table.class).stream()
        .filter(table -> table.file() == null && texts.facts.holds(table.attribute()))
        .flatMap(
            table ->
                combinations(table).stream()
                    .map(rows -> further -> Edit.guess(filled(table, rows))));
  }

  /**
   * The record's rows with markers for texts. A listed cell's present value, or none, comes first.
   */
  private List<List<Table.Row>> combinations(Table table) {
    List<List<String>> cells = List.of(List.of());
    List<String> keys = texts.facts.items(table.attribute()).stream().distinct().toList();
    int width = table.columns().size();
    for (int i = 0; i < keys.size() * width; i++) {
      List<String> listed = table.columns().get(i % width).values();
      List<String> choices =
          listed.isEmpty()
              ? List.of(marker(table, i))
              : Stream.concat(
                      Stream.of(cell(table, keys.get(i / width), i % width)), listed.stream())
                  .distinct()
                  .toList();
      cells =
          cells.stream()
              .flatMap(
                  start ->
                      choices.stream()
                          .map(choice -> Stream.concat(start.stream(), Stream.of(choice)).toList()))
              .limit(MOST_COMBINATIONS)
              .toList();
    }
    return cells.stream()
        .map(
            all ->
                IntStream.range(0, keys.size())
                    .mapToObj(
                        k -> new Table.Row(keys.get(k), all.subList(k * width, (k + 1) * width)))
                    .toList())
        .toList();
  }

  /** A number column cannot hold a marker, and keeps what it has. */
  private String marker(Table table, int cell) {
    int width = table.columns().size();
    return table.columns().get(cell % width).type() == Attribute.Type.NUMBER
        ? cell(table, texts.facts.items(table.attribute()).get(cell / width), cell % width)
        : "qzq" + cell + "qzq";
  }

  private Rulebook filled(Table table, List<Table.Row> marked) {
    String text =
        BookRunner.attempt(file, with(table, marked))
            .map(runner -> runner.run(texts.correction.record(), texts.correction.part()).text())
            .orElse("");
    Map<String, String> found = new HashMap<>();
    for (String sentence : text.split("(?<=[.!?])\\s+", -1)) {
      List<String> markers =
          MARKER.matcher(sentence).results().map(m -> m.group().toLowerCase(Locale.ROOT)).toList();
      String pattern =
          Stream.of(MARKER.split(sentence, -1))
              .map(Pattern::quote)
              .collect(Collectors.joining("([^\\s.!?][^.!?]*?)"));
      Matcher wanted = Pattern.compile(pattern).matcher(texts.correction.text());
      if (wanted.find()) {
        IntStream.range(0, markers.size())
            .forEach(i -> found.put(markers.get(i), wanted.group(i + 1)));
      }
    }
    // A cell holds words for its key, and so no other value of the record.
    found
        .values()
        .removeIf(
            cell ->
                texts.facts.names().stream()
                    .filter(name -> !name.equals(table.attribute()))
                    .flatMap(name -> texts.facts.items(name).stream())
                    .anyMatch(value -> WholeWords.pattern(value).matcher(cell).find()));
    List<Table.Row> rows = new ArrayList<>();
    for (Table.Row row : marked) {
      List<String> cells =
          IntStream.range(0, row.cells().size())
              .mapToObj(
                  i ->
                      MARKER.matcher(row.cells().get(i)).matches()
                          ? found.getOrDefault(row.cells().get(i), cell(table, row.key(), i))
                          : row.cells().get(i))
              .toList();
      if (!cells.stream().allMatch(String::isEmpty)) {
        rows.add(new Table.Row(row.key(), cells));
      }
    }
    return with(table, rows);
  }

  private Rulebook with(Table table, List<Table.Row> changed) {
    List<Commented<Table.Row>> rows = new ArrayList<>(table.rows());
    for (Table.Row row : changed) {
      rows.replaceAll(item -> item.map(old -> old.key().equals(row.key()) ? row : old));
      if (rows.stream().noneMatch(item -> item.value().equals(row))) {
        rows.add(Commented.bare(row));
      }
    }
    return BookEdits.replace(texts.book, table, BookEdits.withRows(table, rows));
  }

  private static String cell(Table table, String key, int column) {
    return table.rows().stream()
        .map(Commented::value)
        .filter(row -> row.key().equals(key) && column < row.cells().size())
        .map(row -> row.cells().get(column))
        .findFirst()
        .orElse("");
  }
}
