package dev.cento.check;

import dev.cento.rulebook.Node;

/**
 * A name or value that a statement holds as a string, as the place of an error.
 *
 * @param text the very object that was read, since positions go by identity
 */
record Written(String text) implements Node {}
