package dev.cento.program;

import dev.cento.rulebook.Control;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The house rules that could not be lowered to conditions of phrases. */
public record HouseRules(List<Duty> duties, List<Addition> additions, List<Taboo> taboos) {
  /**
   * {@code always use} of a schema or link. Selection treats it as one more fact, which only that
   * rule says.
   *
   * @param mark that fact's number, past those of the real ones
   * @param alone whether the rule is then the whole text
   */
  public record Duty(String rule, int when, int mark, boolean alone, @Nullable String part) {}

  /** {@code always add}, with the error for a record that cannot fill it. */
  public record Addition(Phrase phrase, int when, String failure) {}

  /** One phrase of a {@code never say}. */
  public record Taboo(String phrase, Pattern pattern, int when, Control.NeverSay source) {}
}
