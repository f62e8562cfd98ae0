/** Measures Cento beside its peers. It uses Cento only through the command line. */
package dev.cento.benchmark;
