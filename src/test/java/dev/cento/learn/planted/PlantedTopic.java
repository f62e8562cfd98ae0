package dev.cento.learn.planted;

import java.util.List;

/**
 * Columns that belong together, with the claims about them in the order that a writer tries them.
 *
 * @param kind the kind of condition that it plants
 * @param omitted the share of texts that leave the topic out
 */
record PlantedTopic(
    String kind, List<WorldColumn> columns, List<PlantedClaim> claims, double omitted) {}
