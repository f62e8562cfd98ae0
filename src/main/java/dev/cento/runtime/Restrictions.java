package dev.cento.runtime;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a selection depends on besides the record's shape. It is not changed once in use. */
@SuppressWarnings("PatternMatchingInstanceof") // The runtime is Java 11.
public final class Restrictions {
  public static final Restrictions NONE = new Restrictions(-1);

  /** The prime 2^31 - 1, below which a square fits a long. FreeMarker has no other arithmetic. */
  public static final long PRIME = Integer.MAX_VALUE;

  /** The most that a seed lowers a weight by: 0.05, so that only near-best texts come up. */
  public static final int MOST_JITTER = 500;

  /** The seed mixed with the record, or -1. */
  private final long mix;

  /** The facts left out to fit the maximum length. */
  public final BitSet dropped = new BitSet();

  /** The wordings found to complete forbidden words, each with the place of the rule against it. */
  public final Map<Production, Integer> banned = new HashMap<>();

  /** The wordings of which the text must hold one, where someone asks for one. */
  @Nullable Predicate<Production> wanted;

  private Restrictions(long mix) {
    this.mix = mix;
  }

  /** Mixes a seed with the lengths of the values, so that records vary under one seed. */
  public static Restrictions seeded(Scope record, long seed) {
    long mix = Math.floorMod(seed, PRIME);
    for (int id = 0; id < record.book.fields.size(); id++) {
      Object value = record.values[id];
      long length = 0;
      for (Object item : value instanceof List ? (List<?>) value : Arrays.asList(value)) {
        length += Objects.toString(item, "").length();
      }
      mix = (mix + length * salt(record.book.fields.get(id).name)) % PRIME;
    }
    return new Restrictions(mix);
  }

  /** What mixes a named thing into a seed. */
  public static int salt(String name) {
    long hash = Math.floorMod(name.hashCode(), (int) PRIME);
    return (int) ((hash * hash % PRIME * hash + 1) % PRIME);
  }

  /** A wording's weight, lowered by the seed. */
  public int weigh(Production wording, Scope scope) {
    long x = (mix + wording.salt) % PRIME;
    x = (x * x + wording.salt) % PRIME;
    int jitter = mix < 0 || wording.salt < 0 ? 0 : (int) (x * x % PRIME % (MOST_JITTER + 1));
    return scope.weigh(wording.weight) - jitter;
  }

  public Restrictions wanting(Predicate<Production> wordings) {
    Restrictions more = copy();
    more.wanted = wordings;
    return more;
  }

  Restrictions copy() {
    Restrictions copy = new Restrictions(mix);
    copy.dropped.or(dropped);
    copy.banned.putAll(banned);
    if (Uses.QUESTIONS) {
      copy.wanted = wanted;
    }
    return copy;
  }
}
