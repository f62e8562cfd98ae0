/** Text reassembling, as published by Li, van Deemter and Lin. */
@NullMarked
package dev.cento.learn.trg;

import org.jspecify.annotations.NullMarked;
