/** Builds schemas from phrases, and chooses those that pay for their lines. */
@NullMarked
package dev.cento.learn.auto.choose;

import org.jspecify.annotations.NullMarked;
