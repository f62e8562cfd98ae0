package dev.cento.corpus;

import dev.cento.diagnostic.Diagnostic;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about a file. Whatever is null is told from the file itself.
 *
 * @param warnings told of each fault that does not stop the reading
 */
public record ReadOptions(
    @Nullable String textColumn,
    List<String> ignore,
    Charset encoding,
    @Nullable Format format,
    @Nullable DecimalMark decimal,
    @Nullable DateOrder dateOrder,
    @Nullable String sheet,
    Consumer<Diagnostic> warnings) {

  /** UTF-8, with no choices made and nobody to warn. */
  public static final ReadOptions DEFAULT =
      new ReadOptions(null, List.of(), StandardCharsets.UTF_8, null, null, null, warning -> {});

  /** Options that leave the order of day and month to the file. */
  public ReadOptions(
      @Nullable String textColumn,
      List<String> ignore,
      Charset encoding,
      @Nullable Format format,
      @Nullable DecimalMark decimal,
      @Nullable String sheet,
      Consumer<Diagnostic> warnings) {
    this(textColumn, ignore, encoding, format, decimal, null, sheet, warnings);
  }

  /** The kinds of file. {@code CSV} allows commas, semicolons, tabs or bars between cells. */
  public enum Format {
    CSV,
    TSV,
    XLSX,
    JSON,
    JSONL,
    YAML
  }

  /** What stands before a number's decimals. */
  public enum DecimalMark {
    POINT,
    COMMA
  }

  /** Whether {@code 5/3/2027} is in March or in May. */
  public enum DateOrder {
    DMY,
    MDY
  }

  public ReadOptions withWarnings(Consumer<Diagnostic> listener) {
    return new ReadOptions(
        textColumn, ignore, encoding, format, decimal, dateOrder, sheet, listener);
  }
}
