/** Text tools that the learning methods share. */
@NullMarked
package dev.cento.learn.text;

import org.jspecify.annotations.NullMarked;
