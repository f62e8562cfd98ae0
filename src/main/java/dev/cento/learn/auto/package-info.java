/** The default learning method. docs/method.md describes its steps. */
@NullMarked
package dev.cento.learn.auto;

import org.jspecify.annotations.NullMarked;
