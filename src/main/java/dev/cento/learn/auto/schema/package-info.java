/** Chooses the whole texts and sentences that are worth keeping as schemas. */
@NullMarked
package dev.cento.learn.auto.schema;

import org.jspecify.annotations.NullMarked;
