/** The rulebook as written: immutable, comments included, and free of positions. */
@NullMarked
package dev.cento.rulebook;

import org.jspecify.annotations.NullMarked;
