package dev.cento.runtime;

/** One of CLDR's rules for numbers in words. It holds from its base up to the next rule's. */
public final class NumberRule {
  final int base;
  final int divisor;

  /**
   * Words, in which {@code <set<}, {@code >set>} and {@code =set=} stand for the quotient, the
   * remainder and the whole number by that set of rules; the set # is grouped digits and 0 plain
   * ones. {@code {kind:a|b}} chooses by the quotient's plural category of that kind.
   */
  final String text;

  public NumberRule(int base, int divisor, String text) {
    this.base = base;
    this.divisor = divisor;
    this.text = text;
  }
}
