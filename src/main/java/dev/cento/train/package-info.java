/** From a corpus to a rulebook file, by any method. */
@NullMarked
package dev.cento.train;

import org.jspecify.annotations.NullMarked;
