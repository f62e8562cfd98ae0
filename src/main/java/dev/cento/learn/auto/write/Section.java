package dev.cento.learn.auto.write;

import dev.cento.learn.auto.chain.Chains;
import dev.cento.learn.auto.schema.Asides;
import dev.cento.learn.auto.schema.Choice;
import java.util.List;

/**
 * What was learned for one mode.
 *
 * @param prefix the mode's value, with which its rules' names begin; empty where there are no modes
 */
public record Section(
    int mode, List<String> prefix, int rows, List<Choice> schemas, Asides asides, Chains chains) {
  static String texts(int count) {
    return count + (count == 1 ? " text" : " texts");
  }
}
