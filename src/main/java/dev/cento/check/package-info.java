/** Checks a rulebook's names and types, and finds its weak spots. */
@NullMarked
package dev.cento.check;

import org.jspecify.annotations.NullMarked;
