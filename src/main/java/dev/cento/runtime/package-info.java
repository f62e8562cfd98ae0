/**
 * What a generator needs at run time. The interpreter calls these classes, and the compiler copies
 * the members that a rulebook uses into its class. So they are Java 11, and need only the JDK.
 */
@NullMarked
package dev.cento.runtime;

import org.jspecify.annotations.NullMarked;
