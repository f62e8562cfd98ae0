package dev.cento.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads lists of records, and computes the values that depend on their members. */
@SuppressWarnings("PatternMatchingInstanceof") // The runtime is Java 11.
public final class Members {
  /** The most records in a list. Past it, FreeMarker's time no longer grows in step. */
  public static final int LONGEST = 1_000;

  private Members() {}

  /** The records in what a host gave for a list; null if there are none. */
  static @Nullable Object given(String name, @Nullable Object given) {
    Collection<?> items =
        given instanceof Collection
            ? (Collection<?>) given
            : Arrays.asList(given instanceof Object[] ? (Object[]) given : new Object[] {given});
    List<Object> found = new ArrayList<>();
    for (Object item : items) {
      if (item instanceof Map) {
        found.add(item);
      } else if (item != null && !(item instanceof String && ((String) item).trim().isEmpty())) {
        throw new IllegalArgumentException("`" + name + "` must be a list of records");
      }
    }
    if (found.size() > LONGEST) {
      throw new IllegalArgumentException(
          "`"
              + name
              + "` has more than "
              + LONGEST
              + " records, which is the limit; split the record");
    }
    return found.isEmpty() ? null : found;
  }

  /** Replaces each list by its length, gives the record its members, and computes all slots. */
  static void read(Scope record) {
    List<Field> fields = record.book.fields;
    for (int id = 0; id < fields.size(); id++) {
      Object items = record.values[id];
      if (fields.get(id).records && items != null) {
        record.values[id] = readList(record, id, (List<?>) items);
      }
    }
    for (Scope member : record.members) {
      for (int id = 0; id < fields.size(); id++) {
        member.values[id] = fields.get(id).list < 0 ? record.values[id] : member.values[id];
      }
    }
    for (Formula formula : record.book.formulas) {
      if (formula.across != null) {
        record.values[formula.slot] = total(formula, formula.across.select(record));
      } else if (formula.direction == 0) {
        record.values[formula.slot] = formula.value.apply(record.values);
      }
      for (Scope member : record.members) {
        member.values[formula.slot] =
            formula.across != null || formula.direction != 0
                ? record.values[formula.slot]
                : formula.value.apply(member.values);
      }
    }
  }

  /** A record with none of the fields is no member. */
  private static @Nullable String readList(Scope record, int list, List<?> items) {
    Book book = record.book;
    record.members = new ArrayList<>(record.members);
    int count = 0;
    for (Object item : items) {
      Scope member = new Scope(book, new Object[book.slots]);
      for (int id = 0; id < book.fields.size(); id++) {
        Field field = book.fields.get(id);
        member.values[id] = field.list == list ? field.read((Map<?, ?>) item) : null;
      }
      if (Arrays.stream(member.values).anyMatch(Objects::nonNull)) {
        record.members.add(member);
        member.list = list;
        member.number = ++count;
        member.offset = record.members.size() * book.stride();
      }
    }
    return count == 0 ? null : String.valueOf(count);
  }

  /** Absent if a member lacks the value. */
  private static @Nullable Object total(Formula formula, List<Scope> members) {
    Object total = formula.adds ? "0" : null;
    for (Scope member : members) {
      Object value = formula.value.apply(member.values);
      if (value == null) {
        return null;
      }
      total = formula.adds ? Operations.plus(total, value) : total == null ? value : total;
    }
    return total;
  }

  /** A loop's members, with the values that depend on their neighbours in it. */
  static List<Scope> run(Loop loop, Scope record) {
    List<Scope> run = new ArrayList<>();
    for (Scope member : loop.select(record)) {
      Scope copy = new Scope(record.book, member.values.clone());
      copy.list = member.list;
      copy.number = member.number;
      copy.offset = member.offset;
      run.add(copy);
    }
    for (Formula formula : record.book.formulas) {
      Object nearest = null;
      for (int i = 0; formula.across == null && i < run.size(); i++) {
        @Nullable Object[] values = run.get(formula.direction > 0 ? run.size() - 1 - i : i).values;
        Object own = formula.value.apply(values);
        values[formula.slot] = formula.direction == 0 ? own : nearest;
        nearest = own == null ? nearest : own;
      }
    }
    return run;
  }

  /**
   * Adds facts to a set, with a member's own in place of its fields. Its list stands for all its
   * fields.
   */
  static void addFacts(BitSet facts, Scope member, BitSet into) {
    List<Field> fields = member.book.fields;
    for (int id = 0; id < member.book.stride(); id++) {
      int list = id < fields.size() ? fields.get(id).list : -1;
      if (list < 0 && facts.get(id)) {
        into.set(id);
      } else if (list == member.list && member.has(id) && (facts.get(id) || facts.get(list))) {
        into.set(member.offset + id);
      }
    }
  }

  /** The other way: the record's facts in a set, and this member's as fields. */
  static BitSet seenBy(Scope member, BitSet facts) {
    int stride = member.book.stride();
    BitSet seen = facts.get(0, stride);
    seen.or(facts.get(member.offset, member.offset + stride));
    return seen;
  }
}
