package dev.cento.evaluate;

import dev.cento.corpus.InputRecord;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** A record, with the one or more texts that people wrote for it. */
public record TestCase(Position position, Map<String, Object> values, List<String> references) {
  /** From rows that hold their own texts. A row that cannot be scored gives a warning. */
  public static List<TestCase> inline(List<InputRecord> records, Consumer<Diagnostic> warnings) {
    if (records.stream().allMatch(record -> record.texts().isEmpty())) {
      return List.of();
    }
    return merged(paired(records, records.stream().map(InputRecord::texts).toList(), warnings));
  }

  /** From records and, in the same order, their references. */
  public static List<TestCase> paired(
      List<InputRecord> records, List<List<String>> references, Consumer<Diagnostic> warnings) {
    List<TestCase> cases = new ArrayList<>();
    for (int i = 0; i < records.size(); i++) {
      InputRecord record = records.get(i);
      if (record.fault() == null && !references.get(i).isEmpty()) {
        cases.add(new TestCase(record.position(), record.values(), references.get(i)));
      } else {
        String why = record.fault() != null ? record.fault() : "this row has no reference text";
        warnings.accept(Diagnostic.warning(record.position(), why + "; the row is left out"));
      }
    }
    return cases;
  }

  /** The attributes that it has. A list of records counts as its fields, each once. */
  List<String> facts() {
    Set<String> facts = new LinkedHashSet<>();
    values.forEach(
        (name, value) -> {
          if (value instanceof List<?> items && items.stream().allMatch(Map.class::isInstance)) {
            items.forEach(
                item -> ((Map<?, ?>) item).keySet().forEach(key -> facts.add(key.toString())));
          } else {
            facts.add(name);
          }
        });
    return List.copyOf(facts);
  }

  /** Rows that repeat a record become one case with several references. */
  static List<TestCase> merged(List<TestCase> rows) {
    Map<Map<String, Object>, TestCase> cases = new LinkedHashMap<>();
    for (TestCase row : rows) {
      cases
          .computeIfAbsent(
              row.values(), values -> new TestCase(row.position(), values, new ArrayList<>()))
          .references()
          .addAll(row.references());
    }
    return List.copyOf(cases.values());
  }
}
