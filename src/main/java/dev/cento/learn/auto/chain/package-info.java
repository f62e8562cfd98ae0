/** Learns which phrase can follow which, and keeps the links worth reading. */
@NullMarked
package dev.cento.learn.auto.chain;

import org.jspecify.annotations.NullMarked;
