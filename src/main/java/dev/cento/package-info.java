/**
 * Cento as a library. Start from {@link dev.cento.Cento}. This package is the whole public API:
 * those below it are internal, and can change in any release.
 */
@NullMarked
package dev.cento;

import org.jspecify.annotations.NullMarked;
