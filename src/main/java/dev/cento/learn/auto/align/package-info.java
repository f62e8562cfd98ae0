/** Finds each record's facts in its text. */
@NullMarked
package dev.cento.learn.auto.align;

import org.jspecify.annotations.NullMarked;
