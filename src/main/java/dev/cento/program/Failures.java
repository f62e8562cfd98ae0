package dev.cento.program;

/** Why a record has no text, in the words that all engines use. */
public final class Failures {
  public static final String TOO_MANY_WAYS =
      "the links can be combined in too many ways for this record; let fewer of them say several facts";

  private Failures() {}

  public static String unusable(HouseRules.Duty duty) {
    return "`always use " + duty.rule() + "` applies, but the rule cannot be used for this record";
  }
}
