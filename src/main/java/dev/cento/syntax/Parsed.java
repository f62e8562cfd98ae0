package dev.cento.syntax;

import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Rulebook;

/**
 * One rulebook file as written, before its includes are read or its names checked.
 *
 * @param positions where each statement, fragment, wording, part, condition, operand, weight, given
 *     and expectation stands, and each name that a statement holds as a string
 */
public record Parsed(String file, Rulebook book, Positions positions) {}
