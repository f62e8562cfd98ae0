package dev.cento.corpus;

import dev.cento.corpus.Lines.Line;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Delimited text. A row with a stray quote costs that line alone. */
final class CsvGrid implements Grid {
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

  private final Lines lines;
  private final char delimiter;
  private final List<Line> current = new ArrayList<>();
  private int characters;
  private Iterator<CSVRecord> records;

  CsvGrid(Lines lines, char delimiter) throws IOException {
    this.lines = lines;
    this.delimiter = delimiter;
    records = parse();
  }

  /**
   * The delimiter that shows the most expected headers in one line, or else the one that stands in
   * the most lines.
   */
  static char delimiter(List<String> head, char usual, Predicate<String> expected) {
    Comparator<Character> best =
        Comparator.comparingLong(
                (Character mark) ->
                    head.stream().mapToLong(line -> headers(line, mark, expected)).max().orElse(0))
            .thenComparingLong(
                mark ->
                    head.stream()
                        .filter(line -> QUOTED.matcher(line).replaceAll("").indexOf(mark) >= 0)
                        .count());
    List<Character> marks = List.of(usual, ',', '\t', ';', '|');
    // A header of one column has no delimiter, whatever the cells below it hold.
    boolean oneColumn =
        head.stream()
            .filter(line -> !line.isBlank())
            .limit(1)
            .anyMatch(line -> marks.stream().allMatch(mark -> line.indexOf(mark) < 0));
    char mark = marks.stream().reduce((a, b) -> best.compare(b, a) > 0 ? b : a).orElseThrow();
    return oneColumn
            && head.stream()
                .noneMatch(line -> line.indexOf(mark) >= 0 && headers(line, mark, expected) > 0)
        ? usual
        : mark;
  }

  private static long headers(String line, char mark, Predicate<String> expected) {
    return Stream.of(line.split(Pattern.quote(String.valueOf(mark)), InputLimits.ATTRIBUTES))
        .map(cell -> Cells.clean(cell.replace("\"", "")))
        .filter(expected)
        .count();
  }

  @Override
  public boolean isIdle() throws IOException {
    return lines.isIdle(Lines.PAUSE);
  }

  @Override
  public boolean hasSeparators() {
    return true;
  }

  @Override
  public @Nullable GridRow next() throws IOException {
    current.clear();
    characters = 0;
    try {
      if (!records.hasNext()) {
        return null;
      }
      return new GridRow(current.get(0).number(), records.next().toList(), null);
    } catch (UncheckedIOException e) {
      if (!(e.getCause() instanceof CSVException)) {
        throw e.getCause();
      }
      return resume();
    }
  }

  private GridRow resume() throws IOException {
    Line first = current.get(0);
    lines.giveBack(current.subList(1, current.size()));
    records = parse();
    List<String> cells = List.of(first.text().split(Pattern.quote(String.valueOf(delimiter)), -1));
    if (characters > InputLimits.ROW_CHARACTERS) {
      String past = InputLimits.past(InputLimits.ROW_CHARACTERS, "characters");
      return new GridRow(first.number(), cells, "this row is " + past + "; is a quote left open?");
    }
    // Many programs write tab-separated values with no quoting at all.
    return new GridRow(
        first.number(),
        cells,
        delimiter == '\t'
            ? null
            : "a quote in this row is not closed where its cell ends; inside a quoted cell, write"
                + " each quote twice");
  }

  private Iterator<CSVRecord> parse() throws IOException {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(delimiter)
        .setIgnoreEmptyLines(false)
        .setIgnoreSurroundingSpaces(true)
        .get()
        .parse(new LineFeed(this::feed))
        .iterator();
  }

  private @Nullable Line feed() throws IOException {
    Line line = characters > InputLimits.ROW_CHARACTERS ? null : lines.next();
    if (line != null) {
      current.add(line);
      characters += line.text().length() + 1;
    }
    return line;
  }
}
