package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Anchor;
import dev.cento.learn.auto.align.Punctuation;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.text.Tally;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds a capital that is missing or out of place. It often marks a broken or run-on sentence. */
final class Capitals {
  /** A spelling is a slip if the other is this many times as common. */
  private static final int OUTNUMBERED = 8;

  /** Stands for whatever word begins a text. */
  private static final String OPENING = "";

  private final Tally<String> large = new Tally<>();
  private final Tally<String> small = new Tally<>();
  private final Set<String> smallWords;

  Capitals(List<Text> texts, Style style) {
    smallWords = style.language().smallWords();
    for (Text text : texts) {
      judged(text, 0, text.tokens().size())
          .forEach(at -> (isLarge(text, at) ? large : small).add(key(text, at)));
    }
  }

  boolean slipsIn(Text text, int from, int to) {
    return judged(text, from, to)
        .anyMatch(
            at -> {
              String key = key(text, at);
              if (!isLarge(text, at)) {
                return at == 0 && large.count(key) > OUTNUMBERED * small.count(key);
              }
              return small.count(key) > OUTNUMBERED * large.count(key)
                  || (key.length() > 1
                      && smallWords.contains(key)
                      && small.total() > large.total());
            });
  }

  /** The writer's own words, but for those after a mark, where habits differ. */
  private static IntStream judged(Text text, int from, int to) {
    return IntStream.range(from, to)
        .filter(at -> text.tokens().get(at).isWord() && !isCopied(text, at))
        .filter(at -> at == 0 || !Punctuation.stops(text.tokens().get(at - 1)));
  }

  private static boolean isCopied(Text text, int at) {
    return !text.isFree(at, at + 1)
        && text.anchors().stream()
            .anyMatch(a -> a.kind() != Anchor.Kind.WORDS && a.from() <= at && at < a.to());
  }

  private static String key(Text text, int at) {
    return at == 0 ? OPENING : text.word(at);
  }

  private static boolean isLarge(Text text, int at) {
    return Character.isUpperCase(text.tokens().get(at).text().codePointAt(0));
  }
}
