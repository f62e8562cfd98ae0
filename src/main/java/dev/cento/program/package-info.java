/** The small program that a rulebook is lowered to, and the interpreter that runs it. */
@NullMarked
package dev.cento.program;

import org.jspecify.annotations.NullMarked;
