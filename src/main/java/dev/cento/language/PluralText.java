package dev.cento.language;

import dev.cento.runtime.PluralTest;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the text of one of CLDR's plural rules. */
final class PluralText {
  private static final Pattern RELATION = Pattern.compile("(\\w)(?: % (\\d+))? (!?)= ([\\d.,]+)");

  private PluralText() {}

  /** The rule's alternatives, each with the tests that it needs. */
  static List<List<PluralTest>> alternatives(String rule) {
    // The operand e is the exponent of a form such as 1.2M, which is never written.
    return Stream.of(rule.split(" or "))
        .filter(alternative -> !alternative.contains("e !="))
        .map(PluralText::tests)
        .toList();
  }

  private static List<PluralTest> tests(String alternative) {
    return RELATION
        .matcher(alternative)
        .results()
        .filter(relation -> !relation.group(1).equals("e"))
        .map(
            relation ->
                new PluralTest(
                    relation.group(1),
                    relation.group(2) == null ? 0 : Integer.parseInt(relation.group(2)),
                    !relation.group(3).isEmpty(),
                    Stream.of(relation.group(4).split(",")).map(PluralText::range).toList()))
        .toList();
  }

  private static List<Integer> range(String range) {
    String[] ends = range.split("\\.\\.", -1);
    return List.of(Integer.valueOf(ends[0]), Integer.valueOf(ends[ends.length - 1]));
  }
}
