/** The review page: one HTML file that shows a rulebook at work. */
@NullMarked
package dev.cento.review;

import org.jspecify.annotations.NullMarked;
