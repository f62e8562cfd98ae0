package dev.cento.corpus;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.cento.corpus.Trees.Literal;
import dev.cento.diagnostic.InputException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Prints generated texts, alone or with their records' columns. Any thread may call it. */
public final class Output {
  private static final Pattern LINE_BREAKS = Pattern.compile("[\\v\\x1C-\\x1E]+");
  private static final Pattern LINE_BREAK = Pattern.compile("\\R|[\\x1C-\\x1E]");
  private static final Pattern JSON_LITERAL =
      Pattern.compile("true|false|null|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");

  /** What makes a spreadsheet take a cell for a formula. */
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");

  private final Format format;
  private final List<String> columns;
  private final Set<String> known;
  private final @Nullable String lineBreak;

  /** The texts' own names, and their names among the columns. */
  private final List<String> wanted = new ArrayList<>();

  private final List<String> textColumns;

  /** One text a line; one JSON object a line; or a table. */
  public enum Format {
    TEXT,
    JSONL,
    CSV
  }

  /**
   * Make it before the first record is read.
   *
   * @param part the part whose text comes first, or null for the main text
   * @param others the parts that have a field after it
   * @param lineBreak what stands for each line break in a line of text, or null for one space for
   *     all
   */
  public Output(
      Format format,
      Records records,
      @Nullable String part,
      List<String> others,
      @Nullable String lineBreak) {
    this.format = format;
    this.lineBreak = lineBreak;
    columns = format == Format.TEXT ? List.of() : records.columns(format == Format.CSV);
    known = new HashSet<>(columns);
    wanted.add(part == null ? TextColumns.USUAL : part);
    wanted.addAll(others);
    textColumns = freeNames(columns);
  }

  /** What comes before the first record. */
  public String header() {
    List<Object> names = new ArrayList<>(columns);
    names.addAll(textColumns);
    return format == Format.CSV ? csv(names) : "";
  }

  /**
   * A record's line, with its line end.
   *
   * @param others the other parts' texts, or none for a record that has no text
   */
  public String line(InputRecord record, String text, List<String> others) {
    return switch (format) {
      case TEXT -> oneLine(text) + "\n";
      case JSONL -> {
        Map<String, Object> fields = new LinkedHashMap<>(record.source());
        boolean clash = textColumns.stream().anyMatch(fields::containsKey);
        List<String> names = clash ? freeNames(fields.keySet()) : textColumns;
        List<String> texts = all(text, others);
        for (int i = 0; i < names.size(); i++) {
          fields.put(names.get(i), texts.get(i));
        }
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
        cells.addAll(all(text, others));
        yield csv(cells);
      }
    };
  }

  private List<String> all(String text, List<String> others) {
    List<String> texts = new ArrayList<>(List.of(text));
    texts.addAll(others.isEmpty() ? Collections.nCopies(wanted.size() - 1, "") : others);
    return texts;
  }

  /** The input's own columns are kept, so a text that shares a name with one takes another. */
  private List<String> freeNames(Collection<String> taken) {
    Set<String> folded = new HashSet<>(taken.stream().map(Headers::fold).toList());
    List<String> names = new ArrayList<>();
    for (String own : wanted) {
      String other = own.equals(TextColumns.USUAL) ? "generated" : "generated_" + own;
      String name = own;
      for (int n = 1; !folded.add(Headers.fold(name)); n++) {
        name = n == 1 ? other : other + "_" + n;
      }
      names.add(name);
    }
    return names;
  }

  /** Looks before it calls the pattern, which took a tenth of a large batch's time. */
  private String oneLine(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '\u0085' || c == '\u2028' || c == '\u2029') {
        return lineBreak == null
            ? LINE_BREAKS.matcher(text).replaceAll(" ")
            : LINE_BREAK.matcher(text).replaceAll(Matcher.quoteReplacement(lineBreak));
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
