package dev.cento.quality;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** A Markdown table whose rows are still being measured. */
final class Table {
  private record Line(List<?> labels, Future<List<?>> figures) {}

  private final String title;
  private final List<String> columns;
  private final List<Line> lines = new ArrayList<>();

  Table(String title, String... columns) {
    this.title = title;
    this.columns = List.of(columns);
  }

  void add(Future<List<?>> figures, Object... labels) {
    lines.add(new Line(List.of(labels), figures));
  }

  /** Waits for each row, and tells whether all could be measured. One failure costs one row. */
  boolean print() throws InterruptedException {
    if (lines.isEmpty()) {
      return true;
    }
    System.out.printf("## %s%n%n%s%n|%s%n", title, row(columns), "---|".repeat(columns.size()));
    boolean complete = true;
    for (Line line : lines) {
      List<Object> cells = new ArrayList<>(line.labels());
      try {
        cells.addAll(line.figures().get());
      } catch (ExecutionException e) {
        System.err.println(line.labels() + ": " + e.getCause());
        cells.add("failed");
        complete = false;
      }
      System.out.println(row(cells));
    }
    System.out.println();
    return complete;
  }

  private static String row(List<?> cells) {
    return cells.stream().map(Table::cell).collect(joining(" | ", "| ", " |"));
  }

  private static String cell(Object value) {
    String format = value instanceof Double ? "%.1f" : value instanceof Number ? "%,d" : "%s";
    return String.format(Locale.ROOT, format, value);
  }
}
