package dev.cento.rulebook;

import org.jspecify.annotations.Nullable;

/**
 * {@code for each goals where team = hosts by minute descending first 2 joined ""}.
 *
 * @param list an attribute of type {@link Attribute.Type#RECORDS}
 * @param by the field or defined value to sort by; without it, members keep the record's order
 * @param first how many members to keep, after filtering and sorting
 * @param joined the words between members, for a fragment set; without them, it is a list
 */
public record ForEach(
    String list,
    Condition where,
    @Nullable String by,
    boolean descending,
    @Nullable Integer first,
    @Nullable String joined)
    implements Node {}
