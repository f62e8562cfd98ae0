/** Finds the weak spots of a valid rulebook, by itself and on a set of records. */
@NullMarked
package dev.cento.lint;

import org.jspecify.annotations.NullMarked;
