package dev.cento.corpus;

import dev.cento.record.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a row's text. An array of texts gives several for one record. */
final class TextColumn {
  private final String name;
  private final String folded;
  private final boolean named;
  private final Map<String, Boolean> seen = new HashMap<>();

  TextColumn(@Nullable String chosen) {
    named = chosen != null;
    name = chosen != null ? chosen : Corpora.TEXT;
    folded = Headers.fold(name);
  }

  boolean is(String header) {
    if (seen.size() > Limits.ATTRIBUTES) {
      seen.clear();
    }
    return seen.computeIfAbsent(header, h -> Headers.fold(h).equals(folded));
  }

  /** Whether a cell with this word marks its row as a corpus's header. */
  boolean mayBe(String header) {
    return is(header) || header.equalsIgnoreCase(MeaningRepresentations.COLUMN);
  }

  /** The header of the row's text, if it has one. */
  @Nullable String in(Row row) {
    for (String header : row.beside().keySet()) {
      if (is(header) || (!named && header.equalsIgnoreCase(MeaningRepresentations.TEXT))) {
        return header;
      }
    }
    return row.cells().containsKey(name)
        ? name
        : row.cells().keySet().stream().filter(this::is).findFirst().orElse(null);
  }

  List<String> texts(Row row) {
    String header = in(row);
    Value text = header == null ? null : row.beside().getOrDefault(header, row.cells().get(header));
    return text == null ? List.of() : text.items();
  }

  @Override
  public String toString() {
    return name;
  }
}
