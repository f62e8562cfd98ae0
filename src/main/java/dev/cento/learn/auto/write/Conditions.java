package dev.cento.learn.auto.write;

import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes tests as conditions. */
final class Conditions {
  static final Condition FIRST_MEMBER =
      new Condition.Compare(
          new Operand.Name(Member.LETTER), Condition.Relation.EQUAL, new Operand.Numeral("1"));

  private static final Pattern BARE = Pattern.compile("[a-z][a-z_]*");

  private final Optional<Stem> mode;

  Conditions(Optional<Stem> mode) {
    this.mode = mode;
  }

  /** Whether the rulebook lists the attribute's values. Others stay open to new ones. */
  boolean isListed(Stem stem) {
    return mode.equals(Optional.of(stem)) || stem.codes().allMatch(stem::isYesOrNo);
  }

  Condition of(Test test, Member member) {
    if (test.variable() instanceof Variable.Comparison comparison) {
      return compare(comparison, test.codes(), member);
    }
    if (test.variable() instanceof Variable.Margin margin) {
      return margin(margin, test.codes());
    }
    if (!(test.variable() instanceof Stem stem)) {
      return member.each() ? place(test) : Condition.ALWAYS;
    }
    if (!member.has(stem)) {
      return Condition.ALWAYS;
    }
    Operand name = new Operand.Name(member.name(stem));
    BitSet codes = test.codes();
    if (test.range()) {
      return range(stem, name, codes);
    }
    boolean open = codes.get(Variable.UNSEEN);
    List<Integer> named = stem.codes().filter(code -> codes.get(code) != open).boxed().toList();
    if (!codes.get(Variable.ABSENT)) {
      return named.isEmpty() ? new Condition.Has(name) : among(stem, name, named, open);
    }
    Condition absent = new Condition.Not(new Condition.Has(name));
    if (named.isEmpty()) {
      return open ? Condition.ALWAYS : absent;
    }
    return Condition.any(List.of(absent, among(stem, name, named, open)));
  }

  private Condition among(Stem stem, Operand name, List<Integer> codes, boolean negated) {
    if (stem.isList()) {
      Condition any =
          Condition.any(
              codes.stream()
                  .map(
                      code ->
                          Condition.all(
                              stem.value(code).items().stream()
                                  .<Condition>map(
                                      item ->
                                          new Condition.Contains(
                                              ((Operand.Name) name).name(), item))
                                  .toList()))
                  .toList());
      return negated ? new Condition.Not(any) : any;
    }
    if (codes.size() > 1) {
      return new Condition.In(name, negated, codes.stream().map(stem::text).toList());
    }
    String value = stem.text(codes.get(0));
    Operand right =
        stem.isQuantity()
            ? new Operand.Numeral(value)
            : isListed(stem) && BARE.matcher(value).matches()
                ? new Operand.Name(value)
                : new Operand.Quoted(value);
    return new Condition.Compare(
        name, negated ? Condition.Relation.UNEQUAL : Condition.Relation.EQUAL, right);
  }

  private static Condition range(Stem stem, Operand name, BitSet codes) {
    List<Condition> bounds = new ArrayList<>();
    int low = codes.nextSetBit(Variable.FIRST);
    int high = codes.length() - 1;
    if (low > Variable.FIRST) {
      BigDecimal cut = cut(stem, low);
      boolean reached = cut.compareTo(stem.number(low)) == 0;
      bounds.add(
          new Condition.Compare(
              name, reached ? Condition.Relation.AT_LEAST : Condition.Relation.MORE, numeral(cut)));
    }
    if (high >= Variable.FIRST && high < stem.size() - 1) {
      BigDecimal cut = cut(stem, high + 1);
      boolean reached = cut.compareTo(stem.number(high + 1)) == 0;
      bounds.add(
          new Condition.Compare(
              name, reached ? Condition.Relation.LESS : Condition.Relation.AT_MOST, numeral(cut)));
    }
    return Condition.all(bounds);
  }

  /** The roundest number from the value before a code to its own. Neighbouring bands share it. */
  private static BigDecimal cut(Stem stem, int code) {
    BigDecimal below = stem.number(code - 1);
    BigDecimal above = stem.number(code);
    BigDecimal largest = below.abs().max(above.abs());
    for (int scale = largest.scale() - largest.precision(); ; scale++) {
      BigDecimal step = BigDecimal.ONE.scaleByPowerOfTen(-scale);
      for (BigDecimal unit : List.of(step.multiply(BigDecimal.valueOf(5)), step)) {
        BigDecimal cut = below.divide(unit, 0, RoundingMode.CEILING).multiply(unit);
        if (cut.compareTo(above) <= 0) {
          return cut;
        }
      }
    }
  }

  private static Operand numeral(BigDecimal number) {
    return new Operand.Numeral(number.stripTrailingZeros().toPlainString());
  }

  private static Condition margin(Variable.Margin margin, BitSet codes) {
    int low = codes.nextSetBit(Variable.FIRST);
    int high = codes.length() - 1;
    List<Condition> bounds = new ArrayList<>();
    if (low > Variable.FIRST) {
      bounds.add(bound(margin, Condition.Relation.AT_LEAST, low));
    }
    if (high >= Variable.FIRST && high < margin.size() - 1) {
      bounds.add(bound(margin, Condition.Relation.AT_MOST, high));
    }
    return Condition.all(bounds);
  }

  private static Condition bound(Variable.Margin margin, Condition.Relation relation, int code) {
    BigDecimal gap = margin.gaps().get(code - Variable.FIRST);
    Operand right = new Operand.Name(margin.right().name());
    Operand.Operator sign = gap.signum() < 0 ? Operand.Operator.MINUS : Operand.Operator.PLUS;
    return new Condition.Compare(
        new Operand.Name(margin.left().name()),
        relation,
        gap.signum() == 0 ? right : new Operand.Binary(right, sign, numeral(gap.abs())));
  }

  private static Condition place(Test test) {
    int low = test.codes().nextSetBit(0) - Variable.FIRST + 1;
    int high = test.codes().length() - Variable.FIRST;
    Operand letter = new Operand.Name(Member.LETTER);
    List<Condition> bounds = new ArrayList<>();
    if (low > 1) {
      bounds.add(
          new Condition.Compare(
              letter, Condition.Relation.MORE, numeral(BigDecimal.valueOf(low - 1L))));
    }
    if (test.codes().length() < test.variable().size()) {
      bounds.add(
          new Condition.Compare(
              letter,
              high == 1 ? Condition.Relation.EQUAL : Condition.Relation.AT_MOST,
              numeral(BigDecimal.valueOf(high))));
    }
    return Condition.all(bounds);
  }

  private static Condition compare(Variable.Comparison comparison, BitSet codes, Member member) {
    boolean less = codes.get(Variable.Comparison.LESS);
    boolean equal = codes.get(Variable.Comparison.EQUAL);
    boolean more = codes.get(Variable.Comparison.MORE);
    Operand left = new Operand.Name(member.name(comparison.left()));
    String other = member.name(comparison.right());
    Operand right =
        comparison.left().equals(comparison.right())
            ? new Operand.Previous(other)
            : new Operand.Name(other);
    return Arrays.stream(Condition.Relation.values())
        .filter(
            relation ->
                relation.holds(-1) == less
                    && relation.holds(0) == equal
                    && relation.holds(1) == more)
        .<Condition>map(relation -> new Condition.Compare(left, relation, right))
        .findFirst()
        .orElse(Condition.all(List.of(new Condition.Has(left), new Condition.Has(right))));
  }
}
