/** Learns the words for each member of a numbered group or a list of records. */
@NullMarked
package dev.cento.learn.auto.group;

import org.jspecify.annotations.NullMarked;
