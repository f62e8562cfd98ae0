package dev.cento.corpus;

import com.fasterxml.jackson.core.JsonParser;
import dev.cento.corpus.Trees.Literal;
import dev.cento.corpus.Trees.Tree;
import dev.cento.diagnostic.Position;
import dev.cento.record.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes a row of a nested record. A name is the path to its value, with the places in arrays last,
 * so that {@code legs[0].from} and {@code legs[1].from} are one numbered group. An array of objects
 * can instead stay a list of records, each of which is flattened in turn.
 */
final class Flattener {
  private static final String DATA = "data";

  private final Map<String, Value> cells = new LinkedHashMap<>();
  private final Predicate<String> isRecordList;
  private @Nullable String fault;

  private Flattener(Predicate<String> isRecordList) {
    this.isRecordList = isRecordList;
  }

  static InputRow row(Position position, Tree tree, Predicate<String> isRecordList) {
    if (!(tree.root() instanceof Map<?, ?> fields)) {
      return DialogueActs.row(position, tree.root());
    }
    Map<String, Object> source = new LinkedHashMap<>();
    fields.forEach((key, value) -> source.put(key.toString(), value));
    Flattener inside = new Flattener(isRecordList);
    Flattener beside = new Flattener(name -> false);
    boolean wrapped = source.get(DATA) instanceof Map;
    source.forEach(
        (key, value) -> {
          if (wrapped && key.equals(DATA)) {
            inside.add("", "", value);
          } else {
            (wrapped ? beside : inside).add(Cells.clean(key), "", value);
          }
        });
    String fault = tree.fault() != null ? tree.fault() : inside.fault;
    return fault != null
        ? InputRow.faulty(position, source, fault)
        : MeaningRepresentations.unpack(new InputRow(position, inside.cells, beside.cells, source));
  }

  private void add(String path, String places, Object value) {
    if (fault != null) {
      return;
    }
    if (value instanceof Map<?, ?> fields) {
      String prefix = path.isEmpty() ? "" : path + "_";
      fields.forEach((key, field) -> add(prefix + Cells.clean(key.toString()), places, field));
    } else if (!(value instanceof List<?> items)) {
      String text = text(value);
      if (!text.isEmpty()) {
        put(path + places, new Value.Text(text));
      }
    } else if (places.isEmpty()
        && items.stream().anyMatch(Map.class::isInstance)
        && isRecordList.test(path)) {
      addRecords(path, items);
    } else if (items.stream().anyMatch(item -> item instanceof Map || item instanceof List)) {
      for (int i = 0; i < items.size(); i++) {
        add(path, places + "_" + (i + 1), items.get(i));
      }
    } else {
      List<String> texts = items.stream().map(Flattener::text).filter(t -> !t.isEmpty()).toList();
      if (!texts.isEmpty()) {
        put(path + places, new Value.Items(texts));
      }
    }
  }

  /** The list of records that a table's cell holds as a JSON array of objects, or else the cell. */
  static Value inCell(String cell) {
    if (cell.startsWith("[") && cell.endsWith("]") && cell.contains("{")) {
      try (JsonParser parser = TreeRows.JSON.createParser(cell)) {
        parser.nextToken();
        Tree tree = Trees.read(parser);
        Flattener array = new Flattener(name -> true);
        array.add(DATA, "", tree.root());
        if (tree.fault() == null
            && array.fault == null
            && parser.nextToken() == null
            && array.cells.get(DATA) instanceof Value.RecordList records) {
          return records;
        }
      } catch (IOException notJson) {
        return new Value.Text(cell);
      }
    }
    return new Value.Text(cell);
  }

  private void addRecords(String name, List<?> items) {
    List<Map<String, Value>> records = new ArrayList<>();
    for (Object item : items) {
      if (item instanceof Map) {
        Flattener fields = new Flattener(field -> false);
        fields.add("", "", item);
        fault = fault != null ? fault : fields.fault;
        records.add(fields.cells);
      } else if (!item.equals(Literal.NULL)) {
        fault = "the array " + Cells.quote(name) + " mixes objects with other values";
      }
    }
    put(name, new Value.RecordList(records));
  }

  private void put(String name, Value value) {
    if (!name.isEmpty() && cells.put(name, value) != null) {
      fault = "duplicate key: two fields of this record are both read as " + Cells.quote(name);
    } else if (cells.size() > InputLimits.ATTRIBUTES) {
      fault = "this record is " + InputLimits.past(InputLimits.ATTRIBUTES, "attributes");
    }
  }

  private static String text(Object scalar) {
    return scalar instanceof Literal literal ? literal.value() : Cells.clean(scalar.toString());
  }
}
