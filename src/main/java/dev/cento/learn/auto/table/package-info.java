/** A corpus as typed columns and sets of rows. */
@NullMarked
package dev.cento.learn.auto.table;

import org.jspecify.annotations.NullMarked;
