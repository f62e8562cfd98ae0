package dev.cento;

import java.util.List;

/**
 * The text for one record.
 *
 * @param text the finished text
 * @param rules the names of the schemas and links used, in reading order
 * @param unsaid the attributes that the record holds and the text does not say, silent ones aside
 */
public record Generated(String text, List<String> rules, List<String> unsaid) {
  public Generated {
    rules = List.copyOf(rules);
    unsaid = List.copyOf(unsaid);
  }
}
