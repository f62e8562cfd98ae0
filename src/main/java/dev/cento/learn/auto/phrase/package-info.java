/** Cuts sentences into phrases, and keeps those that are proven. */
@NullMarked
package dev.cento.learn.auto.phrase;

import org.jspecify.annotations.NullMarked;
