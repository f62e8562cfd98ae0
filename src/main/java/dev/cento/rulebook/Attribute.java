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
 */
public record Attribute(
    String name,
    Type type,
    List<String> values,
    @Nullable String from,
    boolean subject,
    @Nullable BigDecimal importance,
    Need need,
    Condition needWhen)
    implements Statement {

  /** A required attribute with no other marks. */
  public static Attribute of(String name, Type type) {
    return new Attribute(name, type, List.of(), null, false, null, Need.REQUIRED, Condition.ALWAYS);
  }

  /** What an attribute holds. */
  public enum Type {
    TEXT,
    NUMBER,
    LIST,
    LISTED
  }

  /** Whether a text should say the attribute. */
  public enum Need {
    REQUIRED,
    OPTIONAL,
    SILENT
  }
}
