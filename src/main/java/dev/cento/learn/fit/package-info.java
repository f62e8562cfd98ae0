/** Least squares on features that hold or do not. */
@NullMarked
package dev.cento.learn.fit;

import org.jspecify.annotations.NullMarked;
