package dev.cento.corpus;

import java.util.function.Predicate;

/**
 * What the reader of a file looks for in it.
 *
 * @param header whether a header is one of them, which shows where a table starts and what parts
 *     its cells
 * @param recordList whether an array of objects under this name stays a list of records
 */
record Expected(Predicate<String> header, Predicate<String> recordList) {}
