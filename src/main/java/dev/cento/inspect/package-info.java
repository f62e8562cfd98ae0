/** Finds where each rule stands in the rulebook, and what becomes of it for a record. */
@NullMarked
package dev.cento.inspect;

import org.jspecify.annotations.NullMarked;
