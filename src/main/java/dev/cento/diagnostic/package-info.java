/** What is wrong with a user's input, and where. */
@NullMarked
package dev.cento.diagnostic;

import org.jspecify.annotations.NullMarked;
