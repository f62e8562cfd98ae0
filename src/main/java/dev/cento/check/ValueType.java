package dev.cento.check;

import dev.cento.rulebook.Attribute;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a value holds, with its possible values if they are listed. */
record ValueType(Attribute.Type kind, List<String> values, Set<String> spellings) {
  static final ValueType NUMBER = new ValueType(Attribute.Type.NUMBER, List.of(), Set.of());
  static final ValueType TEXT = new ValueType(Attribute.Type.TEXT, List.of(), Set.of());

  boolean isNumber() {
    return kind == Attribute.Type.NUMBER;
  }

  boolean isList() {
    return kind == Attribute.Type.LIST;
  }

  boolean isListed() {
    return kind == Attribute.Type.LISTED;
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
}
