package dev.cento.corpus;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cento.corpus.Trees.Literal;
import dev.cento.diagnostic.InputException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** Prints generated texts, alone or with their records' columns. Any thread may call it. */
public final class Output {
  private static final Pattern LINE_BREAKS = Pattern.compile("[\\v\\x1C-\\x1E]+");
  private static final Pattern JSON_LITERAL =
      Pattern.compile("true|false|null|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");

  /** What makes a spreadsheet take a cell for a formula. */
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");

  private final Format format;
  private final List<String> columns;
  private final Set<String> known;
  private final String textColumn;

  /** One text a line; one JSON object a line; or a table. */
  public enum Format {
    TEXT,
    JSONL,
    CSV
  }

  /** Make it before the first record is read. */
  public Output(Format format, Records records) {
    this.format = format;
    columns = format == Format.TEXT ? List.of() : records.columns(format == Format.CSV);
    known = new HashSet<>(columns);
    textColumn = freeName(columns);
  }

  /** What comes before the first record. */
  public String header() {
    List<Object> names = new ArrayList<>(columns);
    names.add(textColumn);
    return format == Format.CSV ? csv(names) : "";
  }

  /** A record's line, with its line end. */
  public String line(InputRecord record, String text) {
    return switch (format) {
      case TEXT -> oneLine(text) + "\n";
      case JSONL -> {
        Map<String, Object> fields = new LinkedHashMap<>(record.source());
        fields.put(fields.containsKey(textColumn) ? freeName(fields.keySet()) : textColumn, text);
        yield json(fields) + "\n";
      }
      case CSV -> {
        if (!known.containsAll(record.source().keySet())) {
          throw new InputException(
              record.position(),
              "this record has a field that the header has no column for; give the records as a"
                  + " file, or use --format jsonl");
        }
        List<Object> cells = new ArrayList<>();
        for (String column : columns) {
          Object cell = record.source().get(column);
          cells.add(cell == null || cell.equals(Literal.NULL) ? "" : cell);
        }
        cells.add(text);
        yield csv(cells);
      }
    };
  }

  /** The input's own {@code text} column is kept, like any other. */
  private static String freeName(Collection<String> taken) {
    List<String> folded = taken.stream().map(Headers::fold).toList();
    String name = TextColumns.USUAL;
    for (int n = 1; folded.contains(Headers.fold(name)); n++) {
      name = n == 1 ? "generated" : "generated_" + n;
    }
    return name;
  }

  /** Looks before it calls the pattern, which took a tenth of a large batch's time. */
  private static String oneLine(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '\u0085' || c == '\u2028' || c == '\u2029') {
        return LINE_BREAKS.matcher(text).replaceAll(" ");
      }
    }
    return text;
  }

  private static String csv(List<Object> cells) {
    return CSVFormat.DEFAULT.format(cells.stream().map(Output::cell).toArray()) + "\n";
  }

  private static String cell(Object value) {
    String text =
        value instanceof String string
            ? string
            : value instanceof Literal literal ? literal.text() : json(value);
    return FORMULA.matcher(text).lookingAt() && !TypedNumbers.isNumber(text) ? "'" + text : text;
  }

  private static String json(Object value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = TreeRows.JSON.createGenerator(text)) {
      write(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // Some readers end a line at these, and JSON lets them stand unescaped.
    return text.toString()
        .replace("\u0085", "\\u0085")
        .replace("\u2028", "\\u2028")
        .replace("\u2029", "\\u2029");
  }

  private static void write(Object value, JsonGenerator out) throws IOException {
    if (value instanceof Map<?, ?> fields) {
      out.writeStartObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        out.writeFieldName(field.getKey().toString());
        write(field.getValue(), out);
      }
      out.writeEndObject();
    } else if (value instanceof List<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        write(item, out);
      }
      out.writeEndArray();
    } else if (value instanceof Literal literal && JSON_LITERAL.matcher(literal.text()).matches()) {
      out.writeRawValue(literal.text());
    } else {
      out.writeString(value instanceof Literal literal ? literal.text() : value.toString());
    }
  }
}
