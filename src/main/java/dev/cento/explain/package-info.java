/** Tells why a record got its text, and why a rule was not used. */
@NullMarked
package dev.cento.explain;

import org.jspecify.annotations.NullMarked;
