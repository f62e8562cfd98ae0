/** Turns corrected texts into the smallest edits of a rulebook that give them. */
@NullMarked
package dev.cento.teach;

import org.jspecify.annotations.NullMarked;
