package dev.cento.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A wording that is said whole or not at all: a rule, a fragment, an optional part or a form. */
@SuppressWarnings("PatternMatchingInstanceof") // The runtime is Java 11.
public final class Production {
  // Its kinds. Where forbidden words span several, the latest kind here gives way.
  public static final int ADDITION = 0;
  public static final int RULE = 1;
  public static final int OPTIONAL = 2;
  public static final int FORM = 3;
  public static final int FRAGMENT = 4;

  /** The weight of a wording that takes no part in selection: above any that a rule can have. */
  public static final int UNWEIGHTED = 1_000_000_000;

  /** The order of declaration, which for rules is that of their names. */
  public final int id;

  final int kind;

  /** Its rule's name; for an added sentence, the error if it cannot be said. */
  final String name;

  /** Each is {@link Words}, {@link Insert}, {@link Alternatives} or {@link Listing}. */
  final List<Object> parts = new ArrayList<>();

  /** The facts that it says itself. */
  final BitSet says = new BitSet();

  /** Those, and all that its slots could say. */
  final BitSet reach = new BitSet();

  int when = Book.ALWAYS;
  int[] weight = {UNWEIGHTED};

  /** Mixes it into a seed; -1 if it has no weight. */
  int salt = -1;

  // Only schemas and links have the rest.
  boolean opens;
  boolean continues;
  boolean paragraph;
  @Nullable Loop loop;
  @Nullable Joints link;

  private final Map<String, Words> words;

  Production(int id, int kind, String name, Map<String, Words> words) {
    this.words = words;
    this.id = id;
    this.kind = kind;
    this.name = name;
  }

  /** Adds parts. A string stands for the words that the book has under it. */
  public Production text(Object... more) {
    for (Object part : more) {
      parts.add(part instanceof String ? Objects.requireNonNull(words.get(part)) : part);
      if (part instanceof Insert) {
        says(((Insert) part).facts);
      }
      if (Uses.DROPS_REPEATS) {
        if (part instanceof Alternatives) {
          ((Alternatives) part).options.forEach(option -> reach.or(option.reach));
        } else if (part instanceof Listing) {
          for (Alternatives set : ((Listing) part).sets) {
            set.options.forEach(option -> reach.or(option.reach));
          }
        }
      }
    }
    return this;
  }

  public Production says(int... facts) {
    Arrays.stream(facts).forEach(says::set);
    reach.or(says);
    return this;
  }

  public Production when(int check) {
    when = check;
    return this;
  }

  /** Takes the base, and then pairs of an amount and the check under which it is added. */
  public Production weight(int... terms) {
    weight = terms;
    return this;
  }

  public Production plus(int amount, int check) {
    return weight(Scope.withTerm(weight, amount, check));
  }

  public Production salt(int number) {
    salt = number;
    return this;
  }

  public Production opens() {
    opens = true;
    return this;
  }

  public Production continues() {
    continues = true;
    return this;
  }

  public Production startsParagraph() {
    paragraph = true;
    return this;
  }

  public Production over(Loop members) {
    loop = members;
    return this;
  }

  public Production asLink(Joints joints) {
    link = joints;
    return this;
  }
}
