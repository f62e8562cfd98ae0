package dev.cento.revise;

import dev.cento.learn.text.Token;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A text's runs of one to four words, as sorted hash codes, to tell quickly how alike texts are.
 */
final class Grams {
  /** As in BLEU. */
  private static final int LONGEST = 4;

  private final int[] codes;

  private Grams(int[] codes) {
    this.codes = codes;
  }

  static Grams of(String text) {
    List<Token> tokens = Token.split(text);
    IntStream.Builder codes = IntStream.builder();
    for (int start = 0; start < tokens.size(); start++) {
      int code = 1;
      for (Token token : tokens.subList(start, Math.min(tokens.size(), start + LONGEST))) {
        code = code * 1_000_003 + token.word().hashCode();
        codes.add(code);
      }
    }
    return new Grams(codes.build().sorted().toArray());
  }

  /** Dice's coefficient: 1 for the same words in the same order, 0 for no word in common. */
  double overlap(Grams other) {
    int shared = 0;
    for (int i = 0, j = 0; i < codes.length && j < other.codes.length; ) {
      int sign = Integer.compare(codes[i], other.codes[j]);
      shared += sign == 0 ? 1 : 0;
      i += sign <= 0 ? 1 : 0;
      j += sign >= 0 ? 1 : 0;
    }
    return 2.0 * shared / Math.max(1, codes.length + other.codes.length);
  }
}
