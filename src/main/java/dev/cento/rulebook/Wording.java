package dev.cento.rulebook;

import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of a rule: words, slots and optional parts. Adjacent words are always one part. */
public record Wording(List<Part> parts) implements Node {
  public Wording {
    List<Part> joined = new ArrayList<>();
    for (Part part : parts) {
      int last = joined.size() - 1;
      if (part instanceof Words next && last >= 0 && joined.get(last) instanceof Words before) {
        joined.set(last, new Words(before.text() + next.text()));
      } else if (!part.equals(new Words(""))) {
        joined.add(part);
      }
    }
    parts = List.copyOf(joined);
  }

  public static Wording of(Part... parts) {
    return new Wording(List.of(parts));
  }

  /** Every part in reading order, with optional parts replaced by what they hold. */
  public Stream<Part> leaves() {
    return parts.stream()
        .flatMap(
            part -> part instanceof Optional inner ? inner.wording().leaves() : Stream.of(part));
  }

  /** One piece of a wording. */
  public sealed interface Part extends Node {
    <R> R accept(Visitor<R> visitor);
  }

  /** Plain words, with escapes undone. */
  public record Words(String text) implements Part {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.words(this);
    }
  }

  /** {@code {name}} or {@code {name:grouped}}: an attribute's value, or a defined one. */
  public record Copy(String name, List<Format> formats) implements Part {
    public static Copy of(String name) {
      return new Copy(name, List.of());
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.copy(this);
    }
  }

  /** {@code <set>}. */
  public record Pick(String set) implements Part {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.pick(this);
    }
  }

  /** {@code <a, b and c>} or {@code <a, b or c>}: each of two or more sets that can be filled. */
  public record Series(List<String> sets, Conjunction conjunction) implements Part {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.series(this);
    }
  }

  /**
   * {@code {count|loaf|loaves}}: by a number's plural category, a list's length or a listed value.
   */
  public record Choice(String name, List<String> forms) implements Part {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.choice(this);
    }
  }

  /** {@code […]}. */
  public record Optional(Wording wording) implements Part {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.optional(this);
    }
  }

  /** The word before the last member of a series. */
  public enum Conjunction {
    AND,
    OR
  }

  /** One method for each kind of part, so that a missed kind does not compile. */
  public interface Visitor<R> {
    R words(Words part);

    R copy(Copy part);

    R pick(Pick part);

    R series(Series part);

    R choice(Choice part);

    R optional(Optional part);
  }

  /**
   * A change to a copied value, such as {@code grouped} or {@code nearest(0.1)}.
   *
   * @param argument what stands in the brackets, or empty
   */
  public record Format(Kind kind, String argument) {
    public static final Format LOWER = of(Kind.LOWER);
    public static final Format UPPER = of(Kind.UPPER);
    public static final Format TITLE = of(Kind.TITLE);
    public static final Format SPACED = of(Kind.SPACED);
    public static final Format PLAIN = of(Kind.PLAIN);
    public static final Format CENTS = of(Kind.CENTS);
    public static final Format LOCAL = of(Kind.LOCAL);
    public static final Format GROUPED = of(Kind.GROUPED);

    private static final Set<String> CURRENCIES =
        Currency.getAvailableCurrencies().stream()
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toUnmodifiableSet());

    public static Format of(Kind kind) {
      return new Format(kind, "");
    }

    /**
     * Whether the argument names a value, as in {@code money(currency)} but not {@code money(GBP)}.
     */
    public boolean namesValue() {
      return kind == Kind.MONEY && !argument.isEmpty() && !CURRENCIES.contains(argument);
    }

    /** The formats. docs/language.md gives an example of each. */
    public enum Kind {
      LOWER,
      UPPER,
      TITLE,
      SPACED,
      PLAIN,
      CENTS,
      LOCAL,
      GROUPED,
      /** Joins a list as alternatives. */
      OR,
      /** Joins a list with spaces alone. */
      NO_COMMAS,
      /** Rounds to a multiple of the argument, a number above zero. */
      NEAREST,
      ORDINAL,
      WORDS,
      /** The argument is an ISO 4217 code, or names a value that holds one. */
      MONEY,
      /** The argument is a CLDR pattern, or empty for the language's long form. */
      DATE,
      /** The argument is a CLDR pattern, or empty for the language's short form. */
      TIME
    }
  }
}
