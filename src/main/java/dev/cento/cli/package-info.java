/** The command line: one class for each command. */
@NullMarked
package dev.cento.cli;

import org.jspecify.annotations.NullMarked;
