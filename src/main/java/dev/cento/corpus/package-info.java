/** Reading corpora and records from users' files, and writing tables. */
@NullMarked
package dev.cento.corpus;

import org.jspecify.annotations.NullMarked;
