/** Finds where each text says each fact. */
@NullMarked
package dev.cento.learn.auto.align;

import org.jspecify.annotations.NullMarked;
