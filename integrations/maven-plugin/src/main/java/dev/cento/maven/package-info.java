/** The Maven plugin. It uses Cento through the public API alone. */
@NullMarked
package dev.cento.maven;

import org.jspecify.annotations.NullMarked;
