package dev.cento.corpus;

import dev.cento.corpus.ReadOptions.Format;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.files.FileErrors;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An open corpus or file of records, in whichever format it has. */
final class InputFile implements AutoCloseable {
  private static final byte[] ZIP = {'P', 'K', 3, 4};
  private static final Pattern PREAMBLE = Pattern.compile("\\s*(#.*|//.*|```\\w*\\s*)?");
  private static final Pattern JSON_ARRAY = Pattern.compile("\\[\\s*([\\[\\]{\"].*)?");
  private static final Pattern YAML = Pattern.compile("---.*|-( .*)?|%YAML.*|[\\w ]+:");
  private static final Pattern CELL_EDGE = Pattern.compile("[,;|\t\"]");

  private final String name;
  private final Deque<Closeable> resources = new ArrayDeque<>();
  private final RowSource rows;
  private @Nullable Lines text;
  private boolean semicolons;

  /**
   * Opens a file, or standard input for {@code -}.
   *
   * @param live whether its writer may wait for an answer to each line
   */
  InputFile(Path path, ReadOptions options, Expected expected, boolean live) {
    name = name(path);
    try {
      rows = open(path, options, expected, live);
    } catch (IOException e) {
      close();
      throw FileErrors.cannot("read", name, e);
    } catch (InputException e) {
      close();
      throw e;
    }
  }

  static boolean isStandardInput(Path path) {
    return path.toString().equals("-");
  }

  static String name(Path path) {
    return isStandardInput(path) ? "stdin" : path.toString();
  }

  List<String> header() {
    return rows.header();
  }

  /** Whether semicolons part its cells. */
  boolean hasSemicolons() {
    return semicolons;
  }

  /** Whether it is a table, where a list has to be written as items in one cell. */
  boolean isTable() {
    return rows instanceof TableRows;
  }

  /** Whether it is live, and no row has come for this long. */
  boolean isIdle(Duration patience) {
    try {
      return text != null && !rows.holdsRows() && text.isIdle(patience);
    } catch (IOException e) {
      throw FileErrors.cannot("read", name, e);
    }
  }

  @Nullable InputRow next() {
    try {
      return rows.next();
    } catch (IOException e) {
      throw FileErrors.cannot("read", name, e);
    }
  }

  private RowSource open(Path path, ReadOptions options, Expected expected, boolean live)
      throws IOException {
    PushbackInputStream in =
        new PushbackInputStream(
            isStandardInput(path) ? System.in : keep(Files.newInputStream(path)), ZIP.length);
    byte[] start = in.readNBytes(ZIP.length);
    in.unread(start);
    Format format = options.format() != null ? options.format() : byExtension();
    if (format == Format.XLSX || Arrays.equals(start, ZIP)) {
      Workbook book = keep(new Workbook(name, Files.isRegularFile(path) ? path : spool(in)));
      return new TableRows(
          name, book.sheet(options.sheet(), expected.header()), expected, options.warnings());
    }
    Lines lines = new Lines(name, in, options.encoding(), live);
    text = lines;
    List<String> head = lines.head(line -> showsFormat(line, expected));
    if (format == null || format == Format.JSON || format == Format.JSONL) {
      // A caller that waits after one line sends JSON Lines, of which a broken one costs no other.
      boolean oneLine = lines.pausedInHead() && head.get(0).strip().matches("\\{.+");
      format = byContent(head, oneLine ? Format.JSONL : format);
    }
    return switch (format) {
      case JSON -> TreeRows.json(lines, expected);
      case JSONL -> new JsonLineRows(lines, expected);
      case YAML -> TreeRows.yaml(lines, expected);
      default -> {
        char delimiter =
            CsvGrid.delimiter(head, format == Format.TSV ? '\t' : ',', expected.header());
        semicolons = delimiter == ';';
        Grid grid = new CsvGrid(lines, delimiter);
        yield new TableRows(name, grid, expected, options.warnings());
      }
    };
  }

  private static boolean showsFormat(String line, Expected expected) {
    return line.strip().startsWith("{")
        || CELL_EDGE.splitAsStream(line).map(Cells::clean).anyMatch(expected.header());
  }

  private @Nullable Format byExtension() {
    return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "csv" -> Format.CSV;
      case "tsv", "tab" -> Format.TSV;
      case "xlsx", "xlsm" -> Format.XLSX;
      case "json" -> Format.JSON;
      case "jsonl", "ndjson" -> Format.JSONL;
      case "yaml", "yml" -> Format.YAML;
      case "xls", "ods", "numbers" ->
          throw new InputException(
              Position.of(name), "this kind of spreadsheet is not read; save it as .xlsx or CSV");
      case "cento" ->
          throw new InputException(
              Position.of(name), "this is a rulebook, where a corpus or records should be");
      default -> null;
    };
  }

  /** People name JSON and JSON Lines alike, so the content decides between them too. */
  private static Format byContent(List<String> head, @Nullable Format named) {
    List<String> lines =
        head.stream().filter(line -> !PREAMBLE.matcher(line).matches()).map(String::strip).toList();
    String first = lines.isEmpty() ? "" : lines.get(0);
    if (first.startsWith("{")) {
      boolean recordALine = lines.size() > 1 ? lines.get(1).startsWith("{") : named == Format.JSONL;
      return (recordALine && first.endsWith("}")) || (named == Format.JSONL && first.length() > 1)
          ? Format.JSONL
          : Format.JSON;
    } else if (JSON_ARRAY.matcher(first).matches()) {
      return Format.JSON;
    } else if (named != null) {
      return named;
    }
    return YAML.matcher(first).matches() ? Format.YAML : Format.CSV;
  }

  /** A zip file's index is at its end, so it cannot be read from a pipe. */
  private Path spool(InputStream in) throws IOException {
    Path copy = Files.createTempFile("cento", ".xlsx");
    resources.push(() -> Files.delete(copy));
    try (OutputStream out = Files.newOutputStream(copy)) {
      in.transferTo(out);
    }
    return copy;
  }

  private <T extends Closeable> T keep(T resource) {
    resources.push(resource);
    return resource;
  }

  @Override
  public void close() {
    try {
      while (!resources.isEmpty()) {
        resources.pop().close();
      }
    } catch (IOException e) {
      throw FileErrors.cannot("read", name, e);
    }
  }
}
