package dev.cento.cli;

import dev.cento.corpus.ReadOptions;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags of every command that reads a corpus or records. */
final class InputFlags {
  @Option(
      names = "--input-format",
      paramLabel = "FORMAT",
      description = "csv, tsv, xlsx, json, jsonl or yaml. Default: by the file's name or content.")
  private ReadOptions.@Nullable Format format;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = Encoding.class,
      description = "The input's encoding, such as windows-1252. Default: UTF-8.")
  private Charset encoding = StandardCharsets.UTF_8;

  @Option(
      names = "--decimal",
      paramLabel = "MARK",
      description = "point or comma: what stands before decimals in the input.")
  private ReadOptions.@Nullable DecimalMark decimal;

  @Option(
      names = "--date-order",
      paramLabel = "ORDER",
      description = "dmy or mdy: whether 5/3/2027 in the input is in March or in May.")
  private ReadOptions.@Nullable DateOrder dateOrder;

  @Option(names = "--sheet", paramLabel = "NAME", description = "The workbook's sheet to read.")
  private @Nullable String sheet;

  /** The options for reading records, with warnings going to {@code err}. */
  ReadOptions options(PrintWriter err) {
    return options(null, List.of(), err);
  }

  ReadOptions options(@Nullable String textColumn, List<String> ignore, PrintWriter err) {
    return new ReadOptions(
        textColumn, ignore, encoding, format, decimal, dateOrder, sheet, Messages.firstFew(err));
  }

  /** Gives a plainer message than picocli's own. */
  static final class Encoding implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        return Charset.forName(name);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(
            "unknown encoding `" + name + "`; common ones are UTF-8, windows-1252 and UTF-16");
      }
    }
  }
}
