package dev.cento.lint;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something true or false of a record, in terms of variables that each have a few values. */
final class Formula {
  static final Formula TRUE = new Formula(Form.ALL, List.of(), null, new BitSet());
  static final Formula FALSE = new Formula(Form.ANY, List.of(), null, new BitSet());

  enum Form {
    ALL,
    ANY,
    AMONG
  }

  /** One aspect of a record, with values numbered from 0. */
  record Variable(int id, int size) {}

  private final Form form;
  private final List<Formula> parts;
  private final @Nullable Variable variable;
  private final BitSet values;

  /** Kept, since formulas share their parts and would otherwise be negated once for each path. */
  private @Nullable Formula opposite;

  private Formula(Form form, List<Formula> parts, @Nullable Variable variable, BitSet values) {
    this.form = form;
    this.parts = parts;
    this.variable = variable;
    this.values = values;
  }

  /** The variable has one of these values. */
  static Formula among(Variable variable, IntStream values) {
    BitSet bits = new BitSet();
    values.forEach(bits::set);
    if (bits.isEmpty()) {
      return FALSE;
    }
    return bits.cardinality() == variable.size()
        ? TRUE
        : new Formula(Form.AMONG, List.of(), variable, bits);
  }

  static Formula all(Stream<Formula> parts) {
    return join(Form.ALL, parts, TRUE, FALSE);
  }

  static Formula any(Stream<Formula> parts) {
    return join(Form.ANY, parts, FALSE, TRUE);
  }

  private static Formula join(Form form, Stream<Formula> parts, Formula neutral, Formula decisive) {
    List<Formula> rest = parts.filter(part -> !part.equals(neutral)).distinct().toList();
    if (rest.contains(decisive)) {
      return decisive;
    }
    if (rest.size() <= 1) {
      return rest.isEmpty() ? neutral : rest.get(0);
    }
    return new Formula(form, rest, null, new BitSet());
  }

  Formula and(Formula other) {
    return all(Stream.of(this, other));
  }

  Formula or(Formula other) {
    return any(Stream.of(this, other));
  }

  Formula not() {
    if (opposite == null) {
      opposite =
          switch (form) {
            case ALL -> any(parts.stream().map(Formula::not));
            case ANY -> all(parts.stream().map(Formula::not));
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

  List<Formula> parts() {
    return parts;
  }

  Variable variable() {
    return Objects.requireNonNull(variable);
  }

  BitSet values() {
    return values;
  }
}
