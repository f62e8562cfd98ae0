package dev.cento.program;

import java.util.Map;
import java.util.TreeMap;

/** Which of the runtimes' optional features a program needs. */
public final class Features {
  private Features() {}

  /** An answer for each constant of {@code runtime.Uses}, by its name. */
  public static Map<String, Boolean> of(Program program) {
    Map<String, Boolean> uses = new TreeMap<>();
    uses.put("LINKS", program.steps().stream().anyMatch(Step::link));
    return uses;
  }
}
