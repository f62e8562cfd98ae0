package dev.cento.program;

import java.util.List;

/** Why a record has no text, in the words that all engines use. */
public final class Failures {
  public static final String TOO_MANY_WAYS =
      "the links can be combined in too many ways for this record; let fewer of them say several facts";

  private Failures() {}

  public static String unusable(HouseRules.Duty duty) {
    return "`always use " + duty.rule() + "` applies, but the rule cannot be used for this record";
  }

  static String both(String rule, String other) {
    return "`always use " + rule + "` and `always use " + other + "` both apply";
  }

  static String unsaid(String fact) {
    return "`always say " + fact + "` applies, but no text for this record says it";
  }

  static String noText(List<String> facts) {
    return "no schema or chain of links fits a record with "
        + (facts.isEmpty() ? "no facts" : String.join(", ", facts));
  }

  static String tooLong(int length, int maximum) {
    return "the shortest text has " + length + " characters, and the maximum is " + maximum;
  }
}
