package dev.cento.lint;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something true or false of a record, in terms of variables that each have a few values. */
final class Proposition {
  static final Proposition TRUE = new Proposition(Form.ALL, List.of(), null, new BitSet());
  static final Proposition FALSE = new Proposition(Form.ANY, List.of(), null, new BitSet());

  enum Form {
    ALL,
    ANY,
    AMONG
  }

  /** One aspect of a record, with values numbered from 0. */
  record Variable(int id, int size) {}

  private final Form form;
  private final List<Proposition> parts;
  private final @Nullable Variable variable;
  private final BitSet values;

  /** Kept, since formulas share their parts and would otherwise be negated once for each path. */
  private @Nullable Proposition opposite;

  private Proposition(
      Form form, List<Proposition> parts, @Nullable Variable variable, BitSet values) {
    this.form = form;
    this.parts = parts;
    this.variable = variable;
    this.values = values;
  }

  /** The variable has one of these values. */
  static Proposition among(Variable variable, IntStream values) {
    BitSet bits = new BitSet();
    values.forEach(bits::set);
    if (bits.isEmpty()) {
      return FALSE;
    }
    return bits.cardinality() == variable.size()
        ? TRUE
        : new Proposition(Form.AMONG, List.of(), variable, bits);
  }

  static Proposition all(Stream<Proposition> parts) {
    return join(Form.ALL, parts, TRUE, FALSE);
  }

  static Proposition any(Stream<Proposition> parts) {
    return join(Form.ANY, parts, FALSE, TRUE);
  }

  private static Proposition join(
      Form form, Stream<Proposition> parts, Proposition neutral, Proposition decisive) {
    List<Proposition> rest = parts.filter(part -> !part.equals(neutral)).distinct().toList();
    if (rest.contains(decisive)) {
      return decisive;
    }
    if (rest.size() <= 1) {
      return rest.isEmpty() ? neutral : rest.get(0);
    }
    return new Proposition(form, rest, null, new BitSet());
  }

  Proposition and(Proposition other) {
    return all(Stream.of(this, other));
  }

  Proposition or(Proposition other) {
    return any(Stream.of(this, other));
  }

  Proposition not() {
    if (opposite == null) {
      opposite =
          switch (form) {
            case ALL -> any(parts.stream().map(Proposition::not));
            case ANY -> all(parts.stream().map(Proposition::not));
            case AMONG ->
                among(
                    variable(), IntStream.range(0, variable().size()).filter(v -> !values.get(v)));
          };
    }
    return opposite;
  }

  Form form() {
    return form;
  }

  List<Proposition> parts() {
    return parts;
  }

  Variable variable() {
    return Objects.requireNonNull(variable);
  }

  BitSet values() {
    return values;
  }
}
