package dev.cento.quality;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which values never go together in a corpus, such as a question and the answer to it. */
final class ExclusiveValues {
  /** A pair that chance would bring together this often, and that never comes, is excluded. */
  private static final int EXPECTED = 3;

  private final Map<String, BitSet> rows = new HashMap<>();

  ExclusiveValues(List<Row> corpus) {
    for (int i = 0; i < corpus.size(); i++) {
      for (Map.Entry<String, String> fact : corpus.get(i).data().entrySet()) {
        rows(fact.getKey()).set(i);
        rows(fact.toString()).set(i);
      }
    }
  }

  /** Whether this attribute's value can stand with the record's other attributes and values. */
  boolean allows(Row record, String attribute) {
    BitSet holders = rows(attribute);
    BitSet own = rows(attribute + "=" + record.data().get(attribute));
    for (Map.Entry<String, String> fact : record.data().entrySet()) {
      for (BitSet other : List.of(rows(fact.getKey()), rows(fact.toString()))) {
        if (!own.intersects(other)) {
          BitSet chances = (BitSet) other.clone();
          chances.and(holders);
          if (chances.cardinality() * own.cardinality() >= EXPECTED * holders.cardinality()) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private BitSet rows(String key) {
    return rows.computeIfAbsent(key, k -> new BitSet());
  }
}
