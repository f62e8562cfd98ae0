/** Writing files safely, and saying why a file cannot be used. */
@NullMarked
package dev.cento.files;

import org.jspecify.annotations.NullMarked;
