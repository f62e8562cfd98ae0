/** What every learning method takes and gives. */
@NullMarked
package dev.cento.learn;

import org.jspecify.annotations.NullMarked;
