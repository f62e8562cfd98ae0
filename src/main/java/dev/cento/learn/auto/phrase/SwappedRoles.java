package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.table.Column;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds phrases such as "A beat B" and "B beat A", which cannot both be true of one record. */
final class SwappedRoles {
  private SwappedRoles() {}

  /**
   * Two phrases that put the same values in each other's places need a condition that parts them.
   */
  static void rejectUnexplained(List<CorpusPhrase> phrases) {
    Map<String, List<CorpusPhrase>> alike = new LinkedHashMap<>();
    for (CorpusPhrase phrase : phrases) {
      if (phrase.fault() == null && phrase.facts().size() > 1) {
        String shape =
            phrase.symbols().stream()
                .map(s -> s.isSlot() ? "{}" : s.key())
                .collect(Collectors.joining(" "));
        alike
            .computeIfAbsent(shape + phrase.role() + phrase.facts(), key -> new ArrayList<>())
            .add(phrase);
      }
    }
    for (List<CorpusPhrase> rivals : alike.values()) {
      for (CorpusPhrase one : rivals) {
        for (CorpusPhrase other : rivals) {
          if (!one.equals(other)
              && 6 * other.rows().countBoth(one.truth()) > one.rows().count()
              && swapsLikeValues(one, other)) {
            one.reject(
                new CorpusPhrase.Fault(
                    "puts values in other roles than like texts do, and no column tells why",
                    Vetting.quote(one.symbols()),
                    false));
          }
        }
      }
    }
  }

  private static boolean swapsLikeValues(CorpusPhrase one, CorpusPhrase other) {
    for (int at = 0; at < one.symbols().size(); at++) {
      List<Column> a = one.symbols().get(at).columns();
      List<Column> b = other.symbols().get(at).columns();
      if (one.symbols().get(at).isSlot() && !a.equals(b) && areOfOneKind(a.get(0), b.get(0))) {
        return true;
      }
    }
    return false;
  }

  private static boolean areOfOneKind(Column one, Column other) {
    Set<String> values =
        IntStream.range(0, one.distinct()).mapToObj(one::text).collect(Collectors.toSet());
    return (one.isNumber() && other.isNumber())
        || IntStream.range(0, other.distinct()).mapToObj(other::text).anyMatch(values::contains)
        || !(one.isClosed() || other.isClosed());
  }
}
