package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Punctuation;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.text.Token;
import dev.cento.rulebook.Setting;
import java.util.ArrayList;
import java.util.List;

/** Finds where a text's sentences end. */
final class Sentences {
  /** Tokens {@code from} to {@code to}, and then the closing marks up to {@code end}. */
  record Span(int from, int to, int end) {}

  private Sentences() {}

  static List<Span> of(Text text, Style style) {
    List<Token> tokens = text.tokens();
    List<Span> spans = new ArrayList<>();
    int from = 0;
    for (int at = 0; at < tokens.size(); at++) {
      int end = at;
      while (end < tokens.size()
          && Punctuation.stops(tokens.get(end))
          && text.isFree(end, end + 1)) {
        end++;
      }
      if (end > at && (end == tokens.size() || startsAnother(text, at, end, style))) {
        if (at > from) {
          spans.add(new Span(from, at, end));
        }
        from = end;
      }
      at = Math.max(at, end - 1);
    }
    if (from < tokens.size()) {
      spans.add(new Span(from, tokens.size(), tokens.size()));
    }
    return spans;
  }

  private static boolean startsAnother(Text text, int stop, int next, Style style) {
    Token token = text.tokens().get(next);
    if (text.word(stop).charAt(0) > Byte.MAX_VALUE && !text.word(stop).equals("…")) {
      return true;
    }
    boolean small =
        style.letters() == Setting.Letters.SENTENCE
            && text.isFree(next, next + 1)
            && Character.isLowerCase(token.text().codePointAt(0));
    boolean abbreviation =
        stop > 0
            && text.isFree(stop - 1, stop)
            && style.language().abbreviations().contains(text.word(stop - 1));
    return token.spaced() && !small && !abbreviation;
  }
}
