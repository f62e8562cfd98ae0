/** Tells why a record got its text. */
@NullMarked
package dev.cento.explain;

import org.jspecify.annotations.NullMarked;
