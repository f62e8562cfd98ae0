package dev.cento.corpus;

import dev.cento.corpus.ReadOptions.DecimalMark;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one file writes its numbers.
 *
 * @param mark its decimal mark, if that is known
 * @param semicolons whether these part its cells, as where a point parts thousands
 */
record NumberNotation(@Nullable DecimalMark mark, boolean semicolons) {
  /** The user's mark, or else the one on which all cells that read only one way agree. */
  static NumberNotation of(@Nullable DecimalMark chosen, boolean semicolons, Stream<String> cells) {
    Set<DecimalMark> shown = EnumSet.noneOf(DecimalMark.class);
    cells
        .filter(cell -> cell.indexOf('.') >= 0 || cell.indexOf(',') >= 0)
        .forEach(
            cell -> {
              boolean point = TypedNumbers.read(cell, DecimalMark.POINT) != null;
              if (point != (TypedNumbers.read(cell, DecimalMark.COMMA) != null)) {
                shown.add(point ? DecimalMark.POINT : DecimalMark.COMMA);
              }
            });
    return new NumberNotation(
        chosen == null && shown.size() == 1 ? shown.iterator().next() : chosen, semicolons);
  }

  /** The plain numbers that a cell can mean: none for a word, and two where it is ambiguous. */
  List<String> readings(String cell) {
    boolean pointInDoubt = mark == DecimalMark.COMMA || (mark == null && semicolons);
    if (!(pointInDoubt && cell.indexOf('.') >= 0) && TypedNumbers.isPlain(cell)) {
      return List.of(cell);
    }
    String point = TypedNumbers.read(cell, DecimalMark.POINT);
    String comma = TypedNumbers.read(cell, DecimalMark.COMMA);
    if (point == null) {
      return comma == null ? List.of() : List.of(comma);
    } else if (comma == null || comma.equals(point) || mark == DecimalMark.POINT) {
      return List.of(point);
    }
    return mark == DecimalMark.COMMA ? List.of(comma) : List.of(point, comma);
  }
}
