package dev.cento.learn.links;

import dev.cento.learn.text.Token;
import dev.cento.record.Example;
import dev.cento.record.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A text as the paper sees it: a sequence of attributes, with a word group around each. */
record Delexicalised(Example example, List<Slot> slots) {
  /** A comma and a word, as before the last item of a list. */
  private static final int LONGEST_JOINER = 2;

  /** Chars {@code start} to {@code end} of the text are this attribute's value. */
  record Slot(String attribute, int start, int end) {}

  List<String> sequence() {
    return slots.stream().map(Slot::attribute).toList();
  }

  /** One more than there are slots: before the first, between each two, and after the last. */
  List<String> wordGroups() {
    List<String> groups = new ArrayList<>();
    int at = 0;
    for (Slot slot : slots) {
      groups.add(example.text().substring(at, slot.start));
      at = slot.end;
    }
    groups.add(example.text().substring(at));
    return groups;
  }

  /**
   * Finds values as they stand in the record, in any letter case. Longer values go first, since a
   * short one may be part of them; equal values take their places in the given order.
   */
  static Delexicalised of(Example example, List<String> attributes) {
    List<Token> tokens = Token.split(example.text());
    List<String> free = new ArrayList<>(tokens.stream().map(Token::word).toList());
    Map<String, List<List<String>>> values = new LinkedHashMap<>();
    for (String attribute : attributes) {
      Value value = example.data().get(attribute);
      if (value != null) {
        values.put(attribute, value.items().stream().map(Delexicalised::words).toList());
      }
    }
    List<Slot> slots = new ArrayList<>();
    values.entrySet().stream()
        .sorted(Comparator.comparingInt(e -> -e.getValue().stream().mapToInt(List::size).sum()))
        .forEachOrdered(
            entry -> {
              int[] span = find(free, entry.getValue());
              if (span.length > 0) {
                Collections.fill(free.subList(span[0], span[1]), "");
                slots.add(
                    new Slot(
                        entry.getKey(),
                        tokens.get(span[0]).start(),
                        tokens.get(span[1] - 1).end()));
              }
            });
    slots.sort(Comparator.comparingInt(Slot::start));
    return new Delexicalised(example, slots);
  }

  /** The words of a value or a word group; an underscore stands for a space. */
  static List<String> words(String text) {
    return Token.split(text.replace('_', ' ')).stream().map(Token::word).toList();
  }

  /** The first and past-the-last word of the items, which only a joiner may separate. */
  private static int[] find(List<String> free, List<List<String>> items) {
    int start = -1;
    int end = 0;
    for (List<String> item : items) {
      int skipped = Collections.indexOfSubList(free.subList(end, free.size()), item);
      boolean apart = start >= 0 && skipped > LONGEST_JOINER;
      if (item.isEmpty() || skipped < 0 || apart) {
        return new int[0];
      }
      if (start >= 0 && free.subList(end, end + skipped).contains("")) {
        return new int[0];
      }
      start = start < 0 ? skipped : start;
      end += skipped + item.size();
    }
    return new int[] {start, end};
  }
}
