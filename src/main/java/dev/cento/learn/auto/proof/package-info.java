/** Finds the conditions under which a wording is true. */
@NullMarked
package dev.cento.learn.auto.proof;

import org.jspecify.annotations.NullMarked;
