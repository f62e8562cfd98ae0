package dev.cento.learn.auto.schema;

import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Test;
import java.util.List;

/**
 * A template that becomes a schema.
 *
 * @param rows the records that it is the first choice for
 * @param written how many texts have this very wording
 * @param outOf how many texts say the same facts
 * @param benefit how much closer to the corpus it brings the texts, in all
 * @param favoured the records for which it beats the schemas above it
 */
public record Choice(
    Template template,
    boolean opens,
    double weight,
    List<Test> favoured,
    List<Row> rows,
    int written,
    int outOf,
    double benefit) {}
