package dev.cento.teach;

import dev.cento.diagnostic.Position;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A record with the text that it should have.
 *
 * @param record its values by the names of the rulebook's attributes
 * @param columns its cells as they were written, among which a text may use one that the rulebook
 *     does not declare yet
 * @param part the named part that the text is for, or null for the main text
 */
public record Correction(
    Map<String, ?> record,
    Map<String, ?> columns,
    @Nullable String part,
    String text,
    Position position) {}
