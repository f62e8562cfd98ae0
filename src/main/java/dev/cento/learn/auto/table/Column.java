package dev.cento.learn.auto.table;

/**
 * One attribute of the corpus.
 *
 * @param member its number among the attributes of its stem, from 1
 */
public record Column(int index, String name, Stem stem, int member) {}
