package dev.cento.runtime;

import java.math.BigDecimal;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Which members of a list of records to go through, and in what order. */
public final class Loop {
  private final int list;
  private final int where;
  private final int by;
  private final boolean numeric;
  private final boolean descending;
  private final int first;

  /** Takes the slot to sort by, or -1, and how many members to keep. */
  public Loop(int list, int where, int by, boolean numeric, boolean descending, int first) {
    this.list = list;
    this.where = where;
    this.by = by;
    this.numeric = numeric;
    this.descending = descending;
    this.first = first;
  }

  /** Members that tie keep the record's order, and those without the value come last. */
  List<Scope> select(Scope record) {
    List<Scope> kept = new ArrayList<>();
    for (Scope member : record.members) {
      if (member.list == list && member.holds(where)) {
        kept.add(member);
      }
    }
    if (by >= 0) {
      // FreeMarker sorts texts with this collator.
      Comparator<Object> rising =
          numeric
              ? Comparator.comparing(value -> new BigDecimal(value.toString()))
              : Collator.getInstance(Locale.US);
      Comparator<Object> order = Comparator.nullsLast(descending ? rising.reversed() : rising);
      kept.sort((a, b) -> order.compare(a.values[by], b.values[by]));
    }
    return kept.subList(0, Math.min(first, kept.size()));
  }
}
