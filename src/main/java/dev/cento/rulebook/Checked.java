package dev.cento.rulebook;

/**
 * A rulebook with its includes merged in and no errors in it. Lowering accepts nothing else.
 *
 * @param file the main file's name, for statements that have no position
 */
public record Checked(String file, Rulebook book, Positions positions) {}
