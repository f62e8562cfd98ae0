/**
 * Attribute sequences and the word groups between them, after Mahapatra, Naskar and Bandyopadhyay.
 */
@NullMarked
package dev.cento.learn.links;

import org.jspecify.annotations.NullMarked;
