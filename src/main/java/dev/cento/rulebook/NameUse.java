package dev.cento.rulebook;

/**
 * A name that a node declares or refers to.
 *
 * @param node the smallest node that holds the name
 */
public record NameUse(String name, Role role, boolean declares, Node node) {
  /** What a name stands for. */
  public enum Role {
    /**
     * An attribute, field, defined value, table column or group's letter. A bare word on the right
     * of {@code =} or {@code !=} may be a listed value instead.
     */
    VALUE,
    /** A defined condition. */
    CONDITION,
    /** A fragment set. */
    SET,
    /** A schema, link or order. After {@code always use} or {@code never use}, also a set. */
    RULE,
    /** A link's label. After {@code after}, also a link or an attribute. */
    LABEL,
    /** A part of the page. */
    PART
  }
}
