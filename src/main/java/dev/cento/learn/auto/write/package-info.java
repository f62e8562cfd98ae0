/** Writes what was learned as a rulebook. */
@NullMarked
package dev.cento.learn.auto.write;

import org.jspecify.annotations.NullMarked;
