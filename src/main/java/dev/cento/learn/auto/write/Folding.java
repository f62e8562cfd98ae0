package dev.cento.learn.auto.write;

import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.BookLimits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges schemas that differ by one phrase into one with an optional part. */
final class Folding {
  /** Splits words before each space and mark, so that a phrase comes off with its own spacing. */
  private static final Pattern BOUNDARY =
      Pattern.compile("(?=[^\\p{L}\\p{N}])|(?=\\p{IsHan}|\\p{IsHiragana})");

  /**
   * A schema that has no name yet.
   *
   * @param values those that its words stand for
   */
  record Draft(
      Wordings.Body body,
      List<String> values,
      boolean opens,
      Weight weight,
      int written,
      int outOf) {}

  private Folding() {}

  /** Every text that a merged schema can give is one that a schema gave before. */
  static List<Draft> fold(List<Draft> drafts) {
    Map<List<Object>, List<Draft>> alike = new LinkedHashMap<>();
    for (Draft draft : drafts) {
      List<Object> key = List.of(draft.body.says(), draft.body.when(), draft.opens, draft.weight);
      alike.computeIfAbsent(key, k -> new ArrayList<>()).add(draft);
    }
    List<Draft> folded = new ArrayList<>();
    for (List<Draft> group : alike.values()) {
      boolean merged = true;
      while (merged) {
        merged = mergePair(group);
      }
      folded.addAll(group);
    }
    return folded;
  }

  private static boolean mergePair(List<Draft> drafts) {
    List<List<Wording.Part>> atoms =
        drafts.stream().map(draft -> atoms(draft.body.wording())).toList();
    for (int i = 0; i < drafts.size(); i++) {
      for (int j = 0; j < drafts.size(); j++) {
        Wording both = withOptional(atoms.get(i), atoms.get(j));
        if (both != null) {
          Draft a = drafts.get(i);
          Draft b = drafts.get(j);
          drafts.set(
              i,
              new Draft(
                  new Wordings.Body(both, a.body.says(), a.body.when()),
                  a.values,
                  a.opens,
                  a.weight,
                  a.written + b.written,
                  a.outOf + b.outOf));
          drafts.remove(j);
          return true;
        }
      }
    }
    return false;
  }

  /** The longer wording with its extra phrase made optional, if that is all it has more. */
  private static @Nullable Wording withOptional(
      List<Wording.Part> shorter, List<Wording.Part> longer) {
    int extra = longer.size() - shorter.size();
    if (extra <= 0) {
      return null;
    }
    int same = 0;
    while (same < shorter.size() && shorter.get(same).equals(longer.get(same))) {
      same++;
    }
    List<Wording.Part> phrase = longer.subList(same, same + extra);
    if (same == 0
        || depth(phrase) >= BookLimits.OPTIONAL_NESTING
        || !shorter
            .subList(same, shorter.size())
            .equals(longer.subList(same + extra, longer.size()))
        || phrase.stream()
                .filter(part -> part instanceof Wording.Copy || part instanceof Wording.Pick)
                .filter(part -> !shorter.contains(part))
                .count()
            != 1) {
      return null;
    }
    List<Wording.Part> parts = new ArrayList<>(longer.subList(0, same));
    parts.add(new Wording.Optional(new Wording(phrase)));
    parts.addAll(longer.subList(same + extra, longer.size()));
    return new Wording(parts);
  }

  private static int depth(List<Wording.Part> parts) {
    return parts.stream()
        .mapToInt(
            part -> part instanceof Wording.Optional inner ? 1 + depth(inner.wording().parts()) : 0)
        .max()
        .orElse(0);
  }

  private static List<Wording.Part> atoms(Wording wording) {
    return wording.parts().stream()
        .flatMap(
            part ->
                part instanceof Wording.Words words
                    ? BOUNDARY.splitAsStream(words.text()).map(Wording.Words::new)
                    : Stream.of(part))
        .toList();
  }
}
