/** Measures the quality of Cento's texts on public corpora. */
@NullMarked
package dev.cento.quality;

import org.jspecify.annotations.NullMarked;
