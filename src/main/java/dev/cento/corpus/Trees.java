package dev.cento.corpus;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads one JSON or YAML value as maps, lists, strings and {@link Literal}s. Jackson's own tree
 * would turn {@code 0600} into 384 and {@code 4.50} into 4.5.
 */
final class Trees {
  /** About what the JVM spends on a small object and its place in a collection. */
  private static final int OVERHEAD = 64;

  private final JsonParser parser;
  private final IdentityHashMap<Object, Integer> lines = new IdentityHashMap<>(0);
  private int values;
  private @Nullable String fault;

  /**
   * A number, {@code true}, {@code false} or {@code null}, as it was written.
   *
   * @param value what it is in a record
   */
  record Literal(String text, String value) {
    static final Literal NULL = new Literal("null", "");

    @Override
    public String toString() {
      return value;
    }
  }

  /**
   * A value.
   *
   * @param lines where each object in an array starts, by identity
   * @param fault one that leaves the rest of the file readable
   */
  record Tree(Object root, Map<Object, Integer> lines, @Nullable String fault) {}

  private Trees(JsonParser parser) {
    this.parser = parser;
  }

  /** Reads the value that starts at the parser's token. */
  static Tree read(JsonParser parser) throws IOException {
    Trees trees = new Trees(parser);
    Object root = trees.value(0);
    return new Tree(root, trees.lines, trees.fault);
  }

  /** Roughly the bytes that a value holds. */
  static long size(Object value) {
    long size = OVERHEAD;
    if (value instanceof Map<?, ?> fields) {
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        size += field.getKey().toString().length() + size(field.getValue());
      }
    } else if (value instanceof List<?> items) {
      for (Object item : items) {
        size += size(item);
      }
    } else if (value instanceof String text) {
      size += text.length();
    }
    return size;
  }

  private Object value(int depth) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == null) {
      throw new JsonParseException(parser, "the file ends inside a record");
    } else if (depth > InputLimits.NESTING) {
      throw new JsonParseException(
          parser, InputLimits.past(InputLimits.NESTING, "levels of nesting"));
    } else if (++values > InputLimits.OBJECT_VALUES) {
      throw new JsonParseException(
          parser, InputLimits.past(InputLimits.OBJECT_VALUES, "values in an object"));
    } else if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
      fault = "the alias `*" + parser.getText() + "` cannot be read; write its value out";
    }
    return switch (token) {
      case START_OBJECT -> fields(depth);
      case START_ARRAY -> items(depth);
      case VALUE_NULL -> Literal.NULL;
      case VALUE_TRUE, VALUE_FALSE, VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
          literal(parser.getText());
      default -> parser.getText();
    };
  }

  /** JSON quotes its texts, but a bare {@code 12E4} in YAML can be a code. */
  private Literal literal(String text) {
    return new Literal(
        text, parser instanceof YAMLParser ? text : TypedNumbers.withoutExponent(text));
  }

  private Map<String, Object> fields(int depth) throws IOException {
    Map<String, Object> fields = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      parser.nextToken();
      if (fields.put(key, value(depth + 1)) != null) {
        fault = "duplicate key: " + Cells.quote(key) + " stands twice in this record";
      }
    }
    return fields;
  }

  private List<Object> items(int depth) throws IOException {
    List<Object> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      int line = parser.currentTokenLocation().getLineNr();
      Object item = value(depth + 1);
      items.add(item);
      if (item instanceof Map) {
        lines.put(item, line);
      }
    }
    return items;
  }
}
