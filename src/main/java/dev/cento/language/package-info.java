/** What each language brings to a text: CLDR's data, read through ICU4J, and what CLDR lacks. */
@NullMarked
package dev.cento.language;

import org.jspecify.annotations.NullMarked;
