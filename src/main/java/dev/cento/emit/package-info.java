/** Prints a program as a Java class or a FreeMarker template, and runs what it prints. */
@NullMarked
package dev.cento.emit;

import org.jspecify.annotations.NullMarked;
