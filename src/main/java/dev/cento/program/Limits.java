package dev.cento.program;

import dev.cento.rulebook.Control;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a selection depends on besides the shape.
 *
 * @param mix the seed as {@link Variety#mix} gives it
 * @param dropped the facts left out to fit the maximum length
 * @param banned the phrases found to complete a forbidden phrase, each with the rule against it
 * @param using the phrases of which the text must hold one, where someone asks for one
 */
record Limits(
    long mix,
    Set<Integer> dropped,
    Map<Integer, Control.NeverSay> banned,
    @Nullable Predicate<Phrase> using) {
  static final Limits NONE = seeded(Variety.NONE);

  static Limits seeded(long mix) {
    return new Limits(mix, Set.of(), Map.of(), null);
  }

  boolean bans(Phrase phrase) {
    return !banned.isEmpty() && banned.containsKey(phrase.id());
  }

  Limits dropping(int fact) {
    Set<Integer> more = new HashSet<>(dropped);
    more.add(fact);
    return new Limits(mix, more, Map.of(), using);
  }

  Limits banning(Phrase phrase, Control.NeverSay cause) {
    Map<Integer, Control.NeverSay> more = new HashMap<>(banned);
    more.put(phrase.id(), cause);
    return new Limits(mix, dropped, more, using);
  }

  Limits using(Predicate<Phrase> wanted) {
    return new Limits(mix, dropped, banned, wanted);
  }
}
