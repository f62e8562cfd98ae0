/** The corpus as the default method sees it: typed attributes, and tests on them. */
@NullMarked
package dev.cento.learn.auto.table;

import org.jspecify.annotations.NullMarked;
