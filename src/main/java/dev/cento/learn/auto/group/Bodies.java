package dev.cento.learn.auto.group;

import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Rows;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The wordings that copy a group member's values, with optional parts where texts show them. */
final class Bodies {
  private final List<RivalWords.Option> options = new ArrayList<>();
  private final Map<RivalWords.Option, Wording> wordings = new HashMap<>();

  /** Takes each member's words from its first copy to its last, by its row. */
  Bodies(MemberSheet members, Map<Integer, List<Term>> seen, Lexicon lexicon) {
    Map<Set<String>, Map<Integer, List<Term>>> shapes = new LinkedHashMap<>();
    seen.forEach(
        (row, terms) ->
            shapes
                .computeIfAbsent(Set.copyOf(Term.columns(terms)), shape -> new TreeMap<>())
                .put(row, terms));
    List<RivalWords.Option> left = new ArrayList<>();
    shapes.values().forEach(shape -> left.addAll(new RivalWords(members, shape, lexicon).chosen()));
    left.sort(Comparator.comparingInt(option -> -option.facts()));
    List<String> needed = new ArrayList<>();
    Set<String> known = new HashSet<>();
    while (!left.isEmpty()) {
      RivalWords.Option full = left.remove(0);
      List<int[]> cuts = cuts(full, left);
      Rows used = full.used();
      for (RivalWords.Option shorter : List.copyOf(left)) {
        if (areAlike(full, shorter) && isCutFrom(Term.keys(shorter.terms()), full, cuts)) {
          left.remove(shorter);
          used = used.or(shorter.used());
        }
      }
      List<Requirement> requirements = new ArrayList<>(full.requirements());
      List<String> own = Term.columns(full.terms());
      if (options.isEmpty()) {
        Wording whole = wording(full.terms(), cuts);
        own.stream()
            .filter(c -> whole.parts().stream().anyMatch(p -> copies(p, c)))
            .forEach(needed::add);
        known.addAll(Term.keys(full.terms()));
      } else if (!known.containsAll(Term.keys(full.terms()))) {
        // Words that stand in for a value, as "or under" does, are true only without it.
        needed.stream()
            .filter(field -> !own.contains(field))
            .flatMap(field -> members.sheet().column(field).stream())
            .map(field -> Requirement.absent(field, members.sheet()))
            .filter(absent -> full.used().isWithin(absent.rows()))
            .forEach(requirements::add);
      }
      Rows fits = RivalWords.meeting(members.sheet().all(), requirements);
      var option = new RivalWords.Option(full.terms(), requirements, used, fits, full.facts());
      options.add(option);
      wordings.put(option, wording(full.terms(), cuts));
    }
  }

  private static boolean copies(Wording.Part part, String column) {
    return part instanceof Wording.Copy copy && copy.name().equals(column);
  }

  private static boolean areAlike(RivalWords.Option one, RivalWords.Option other) {
    return one.requirements().equals(other.requirements());
  }

  /** The runs of terms that other wordings do without, where these do not overlap. */
  private static List<int[]> cuts(RivalWords.Option full, List<RivalWords.Option> others) {
    List<String> keys = Term.keys(full.terms());
    List<int[]> cuts = new ArrayList<>();
    for (RivalWords.Option other : others) {
      List<String> shorter = Term.keys(other.terms());
      int length = keys.size() - shorter.size();
      for (int from = shorter.size(); from >= 0 && length > 0 && areAlike(full, other); from--) {
        int[] cut = {from, from + length};
        if (without(keys, List.of(cut)).equals(shorter)
            && other.facts() < full.facts()
            && cuts.stream().allMatch(old -> old[1] <= cut[0] || cut[1] <= old[0])) {
          cuts.add(cut);
          if (Term.columns(without(full.terms(), cuts)).isEmpty()) {
            cuts.remove(cut);
          }
        }
      }
    }
    cuts.sort(Comparator.comparingInt(cut -> cut[0]));
    return cuts;
  }

  private static boolean isCutFrom(List<String> keys, RivalWords.Option full, List<int[]> cuts) {
    List<int[]> lacking =
        cuts.stream()
            .filter(
                cut ->
                    full.terms().subList(cut[0], cut[1]).stream()
                        .noneMatch(t -> t.column() != null && keys.contains(t.key())))
            .toList();
    return without(Term.keys(full.terms()), lacking).equals(keys);
  }

  private static <T> List<T> without(List<T> all, List<int[]> cuts) {
    return IntStream.range(0, all.size())
        .filter(at -> cuts.stream().noneMatch(cut -> cut[0] <= at && at < cut[1]))
        .mapToObj(all::get)
        .toList();
  }

  private static Wording wording(List<Term> terms, List<int[]> cuts) {
    List<Wording.Part> parts = new ArrayList<>();
    int at = 0;
    for (int[] cut : cuts) {
      parts.addAll(Term.wording(terms.subList(at, cut[0]), at > 0).parts());
      parts.add(new Wording.Optional(Term.wording(terms.subList(cut[0], cut[1]), cut[0] > 0)));
      at = cut[1];
    }
    parts.addAll(Term.wording(terms.subList(at, terms.size()), at > 0).parts());
    return new Wording(parts);
  }

  List<RivalWords.Option> options() {
    return options;
  }

  Wording wording(RivalWords.Option option) {
    return Objects.requireNonNull(wordings.get(option));
  }
}
