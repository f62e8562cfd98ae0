package dev.cento.learn.auto.group;

import dev.cento.record.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Where a text says one member.
 *
 * @param index the member's place in its record, from 0
 * @param from the first token of its first copy
 * @param to the token after its last copy
 */
record Mention(Passage text, int index, Map<String, Value> values, int from, int to) {
  /**
   * Finds the members in a text, in its order, and marks their copies. A group's come in turn. A
   * list's may come in any order, so those with most of their values side by side are taken first.
   */
  static List<Mention> find(Family family, Passage text, ValueSearch search) {
    List<Map<String, Value>> members = family.members(text.example());
    Map<Integer, Mention> found = new TreeMap<>();
    int cursor = 0;
    for (int least = family.isList() ? search.copied().size() : 1; least > 0; least--) {
      for (int i = 0; i < members.size(); i++) {
        int start = cursor;
        List<Passage.Copy> copies = new ArrayList<>(search.find(members.get(i), text));
        copies.removeIf(copy -> copy.from() < start);
        List<Passage.Copy> best =
            found.containsKey(i) ? List.of() : window(copies, text, family.isList());
        long held = members.get(i).keySet().stream().filter(search.copied()::contains).count();
        // One value of several may be a coincidence, unless its sentence is about nothing else.
        if (best.size() >= least
            && (!family.isList()
                || best.size() >= Math.min(2, held)
                || (!found.isEmpty() && isAlone(best.get(0), text)))) {
          best.forEach(text::mark);
          int to = best.get(best.size() - 1).to();
          found.put(i, new Mention(text, i, members.get(i), best.get(0).from(), to));
          cursor = family.isList() ? 0 : to;
        }
      }
    }
    return found.values().stream().sorted(Comparator.comparingInt(Mention::from)).toList();
  }

  private static boolean isAlone(Passage.Copy copy, Passage text) {
    int start = text.sentenceStart(copy.from());
    return start > 0 && !text.hasCopy(start, text.sentenceEnd(copy.from()));
  }

  /** One copy each of the most fields, ending as early and starting as late as can be. */
  private static List<Passage.Copy> window(
      List<Passage.Copy> copies, Passage text, boolean oneSentence) {
    List<Passage.Copy> best = List.of();
    for (Passage.Copy first : copies) {
      int limit = oneSentence ? text.sentenceEnd(first.to() - 1) : text.size();
      List<Passage.Copy> run = new ArrayList<>(List.of(first));
      for (Passage.Copy next : copies) {
        if (next.from() >= end(run)
            && next.from() < limit
            && !text.hasCopy(end(run), next.from())
            && run.stream().noneMatch(copy -> copy.column().equals(next.column()))) {
          run.add(next);
        }
      }
      if (run.size() > best.size()
          || (run.size() == best.size()
              && end(run) <= end(best)
              && first.from() > best.get(0).from()
              && run.size() > 1)) {
        best = run;
      }
    }
    return best;
  }

  private static int end(List<Passage.Copy> run) {
    return run.get(run.size() - 1).to();
  }
}
