/** Writes the chosen schemas as a rulebook. */
@NullMarked
package dev.cento.learn.auto.write;

import org.jspecify.annotations.NullMarked;
