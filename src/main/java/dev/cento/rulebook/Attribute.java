package dev.cento.rulebook;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code attribute status: open | closed silent}.
 *
 * @param values the listed values, for {@link Type#LISTED}
 * @param from another key under which records may hold it
 * @param subject whether later sentences may name it again
 * @param needWhen when {@code need} applies; otherwise the fact is required
 * @param orOther whether a value that is not listed is kept as text, where it would be an error
 * @param fields what each member holds, for {@link Type#RECORDS}; their names are unique in the
 *     book
 */
public record Attribute(
    String name,
    Type type,
    List<String> values,
    @Nullable String from,
    boolean subject,
    @Nullable BigDecimal importance,
    Need need,
    Condition needWhen,
    boolean orOther,
    List<Commented<Attribute>> fields)
    implements Statement {

  /** An attribute that has no fields, and takes no value but those that it lists. */
  public Attribute(
      String name,
      Type type,
      List<String> values,
      @Nullable String from,
      boolean subject,
      @Nullable BigDecimal importance,
      Need need,
      Condition needWhen) {
    this(name, type, values, from, subject, importance, need, needWhen, false, List.of());
  }

  /** A required attribute with no other marks. */
  public static Attribute of(String name, Type type) {
    return new Attribute(name, type, List.of(), null, false, null, Need.REQUIRED, Condition.ALWAYS);
  }

  public Attribute withValues(List<String> listed, boolean others) {
    return new Attribute(
        name, type, listed, from, subject, importance, need, needWhen, others, fields);
  }

  public Attribute withNeed(Need changed, Condition when) {
    return new Attribute(
        name, type, values, from, subject, importance, changed, when, orOther, fields);
  }

  /** A list of records with these fields. */
  public Attribute withFields(List<Commented<Attribute>> changed) {
    return new Attribute(
        name, Type.RECORDS, values, from, subject, importance, need, needWhen, orOther, changed);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.attribute(this);
  }

  /** What an attribute holds. */
  public enum Type {
    TEXT,
    NUMBER,
    LIST,
    LISTED,
    DATE,
    TIME,
    /** A list of records, written {@code list { … }}. */
    RECORDS
  }

  /** Whether a text should say the attribute. */
  public enum Need {
    REQUIRED,
    OPTIONAL,
    SILENT
  }
}
