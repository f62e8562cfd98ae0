package dev.cento.check;

import dev.cento.rulebook.Attribute;
import dev.cento.syntax.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a value holds.
 *
 * @param values its possible values if they are listed, and {@code spellings} the same in lower
 *     case
 * @param orOther whether a record may hold a value that is not listed
 * @param unrounded whether it comes of a division, and so may have no last digit
 */
record ValueType(
    Attribute.Type kind,
    List<String> values,
    Set<String> spellings,
    boolean orOther,
    boolean unrounded) {
  static final ValueType NUMBER = of(Attribute.Type.NUMBER, List.of(), false);
  static final ValueType TEXT = of(Attribute.Type.TEXT, List.of(), false);
  static final ValueType LIST = of(Attribute.Type.LIST, List.of(), false);
  static final ValueType QUOTIENT =
      new ValueType(Attribute.Type.NUMBER, List.of(), Set.of(), false, true);

  static ValueType of(Attribute.Type kind, List<String> values, boolean orOther) {
    return new ValueType(
        kind,
        values,
        values.stream().map(ValueType::folded).collect(Collectors.toSet()),
        orOther,
        false);
  }

  boolean isNumber() {
    return kind == Attribute.Type.NUMBER;
  }

  /** Whether it is a list of texts or of records. */
  boolean isList() {
    return kind == Attribute.Type.LIST || kind == Attribute.Type.RECORDS;
  }

  boolean isListed() {
    return kind == Attribute.Type.LISTED;
  }

  boolean isDateOrTime() {
    return kind == Attribute.Type.DATE || kind == Attribute.Type.TIME;
  }

  /** Its kind, where a listed value counts as a text. Values of one family can be compared. */
  Attribute.Type family() {
    return isListed() ? Attribute.Type.TEXT : kind;
  }

  /** Whether a record could give the value so. */
  boolean lists(String value) {
    String typed = folded(value);
    String meant = typed.equals("true") ? "yes" : typed.equals("false") ? "no" : typed;
    return spellings.contains(typed) || spellings.contains(meant);
  }

  static String folded(String value) {
    return value.strip().toLowerCase(Locale.ROOT);
  }

  String described() {
    return described(kind);
  }

  static String described(Attribute.Type kind) {
    return switch (kind) {
      case TEXT -> "a text";
      case NUMBER -> "a number";
      case DATE -> "a date";
      case TIME -> "a time";
      case RECORDS -> "a list of records";
      case LIST -> "a list";
      case LISTED -> "one of the listed values";
    };
  }

  /** What a format or a function is for: {@code numbers}. */
  static String plural(Attribute.Type kind) {
    return Spelling.word(kind) + "s";
  }
}
