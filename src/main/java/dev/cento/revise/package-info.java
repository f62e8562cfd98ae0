/** Comparing and merging rulebooks rule by rule, and retraining one that has been edited. */
@NullMarked
package dev.cento.revise;

import org.jspecify.annotations.NullMarked;
