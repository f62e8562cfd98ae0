/** Cuts aligned texts into phrases, one for each fact, and finds when each is true. */
@NullMarked
package dev.cento.learn.auto.phrase;

import org.jspecify.annotations.NullMarked;
