package dev.cento.corpus;

import dev.cento.record.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds a row's texts. An array of texts gives several for one record. */
final class TextColumns {
  /** Where the text is, unless the user names other columns. */
  static final String USUAL = "text";

  private final @Nullable String chosen;
  private final List<String> pieces;

  /** Each run of the pieces, folded, since a header can itself hold commas. */
  private final Set<String> candidates = new HashSet<>();

  private final HeaderCache<String> folded = new HeaderCache<>(Headers::fold);
  private List<String> names;

  /** Takes a header, or several with commas between them. */
  TextColumns(@Nullable String chosen) {
    this.chosen = chosen;
    names = List.of(chosen == null ? USUAL : chosen);
    pieces = List.of(names.get(0).split(",", -1));
    for (int from = 0; from < pieces.size(); from++) {
      for (int to = from + 1; to <= pieces.size(); to++) {
        candidates.add(Headers.fold(run(from, to)));
      }
    }
  }

  /** Whether a header can be one of the text columns. */
  boolean mayBe(String header) {
    return candidates.contains(folded.of(header));
  }

  /** Parts the names where the file's headers show, and puts the one with the most text first. */
  void settle(Collection<String> headers, Collection<InputRow> rows) {
    Set<String> known = headers.stream().map(folded::of).collect(Collectors.toSet());
    List<String> parted = new ArrayList<>();
    for (int from = 0, to; from < pieces.size(); from = to) {
      to = pieces.size();
      while (to > from + 1 && !known.contains(Headers.fold(run(from, to)))) {
        to--;
      }
      parted.add(run(from, to));
    }
    names = parted.stream().distinct().toList();
    if (names.size() > 1) {
      String main =
          names.stream().max(Comparator.comparingLong(n -> length(n, rows))).orElseThrow();
      names = names.stream().sorted(Comparator.comparing(name -> !name.equals(main))).toList();
    }
  }

  /** The names as the user gave them, the main one first. */
  List<String> names() {
    return names;
  }

  boolean is(String name, String header) {
    return folded.of(header).equals(folded.of(name));
  }

  /** The header under which a row has this text, if it has. */
  @Nullable String header(String name, InputRow row) {
    for (String header : row.beside().keySet()) {
      if (is(name, header)
          || (chosen == null && header.equalsIgnoreCase(MeaningRepresentations.TEXT))) {
        return header;
      }
    }
    return row.cells().containsKey(name)
        ? name
        : row.cells().keySet().stream().filter(h -> is(name, h)).findFirst().orElse(null);
  }

  List<String> texts(String name, InputRow row) {
    String header = header(name, row);
    Value text = header == null ? null : row.beside().getOrDefault(header, row.cells().get(header));
    return text == null ? List.of() : text.items();
  }

  List<String> mainTexts(InputRow row) {
    return texts(names.get(0), row);
  }

  private long length(String name, Collection<InputRow> rows) {
    return rows.stream().flatMap(row -> texts(name, row).stream()).mapToLong(String::length).sum();
  }

  private String run(int from, int to) {
    return String.join(",", pieces.subList(from, to)).strip();
  }
}
