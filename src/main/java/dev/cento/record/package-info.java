/** Records, their values, and the corpus that pairs them with texts. */
@NullMarked
package dev.cento.record;

import org.jspecify.annotations.NullMarked;
