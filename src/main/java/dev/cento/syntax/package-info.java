/** Rulebooks to and from text, in the {@code .cento} notation and in YAML. */
@NullMarked
package dev.cento.syntax;

import org.jspecify.annotations.NullMarked;
