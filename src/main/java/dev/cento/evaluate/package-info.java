/** Measures a rulebook's texts against people's. */
@NullMarked
package dev.cento.evaluate;

import org.jspecify.annotations.NullMarked;
