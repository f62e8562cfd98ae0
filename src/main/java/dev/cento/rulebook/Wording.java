package dev.cento.rulebook;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The text of a rule: words, slots and optional parts. Adjacent words are always one part. */
public record Wording(List<Part> parts) {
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
  public sealed interface Part {}

  /** Plain words, with escapes undone. */
  public record Words(String text) implements Part {}

  /** {@code {name}} or {@code {name:grouped}}: an attribute's value, or a defined one. */
  public record Copy(String name, List<Format> formats) implements Part {
    public static Copy of(String name) {
      return new Copy(name, List.of());
    }
  }

  /** {@code <set>}. */
  public record Pick(String set) implements Part {}

  /** {@code {count|loaf|loaves}}. */
  public record Plural(String name, String one, String many) implements Part {}

  /** {@code […]}. */
  public record Optional(Wording wording) implements Part {}

  /** A change to a copied value. */
  public enum Format {
    LOWER,
    UPPER,
    TITLE,
    SPACED,
    PLAIN,
    CENTS,
    LOCAL,
    GROUPED
  }
}
