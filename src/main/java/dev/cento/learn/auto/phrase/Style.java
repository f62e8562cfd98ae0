package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.align.Anchor;
import dev.cento.learn.auto.align.Punctuation;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.text.Tally;
import dev.cento.learn.text.Token;
import dev.cento.program.Language;
import dev.cento.record.Example;
import dev.cento.rulebook.Setting;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How the corpus is written.
 *
 * @param stop the usual mark at the end of a statement that is not the text's last
 * @param finalStop whether the last sentence has its mark too
 * @param subjects the attributes that texts name again
 */
public record Style(
    Language language,
    Setting.Letters letters,
    String stop,
    String question,
    boolean finalStop,
    Set<Stem> subjects) {
  /** The share of texts that sets a style. */
  private static final double NEARLY_ALL = 0.9;

  /** An attribute that comes again in this share of its texts does so on purpose. */
  private static final double REPEATED = 0.02;

  static Style of(Aligned corpus, Language language) {
    Tally<String> stops = new Tally<>();
    Tally<String> questions = new Tally<>();
    int ended = 0;
    for (Text text : corpus.texts()) {
      List<Token> tokens = text.tokens();
      ended += !tokens.isEmpty() && Punctuation.stops(tokens.get(tokens.size() - 1)) ? 1 : 0;
      tokens.stream()
          .filter(Punctuation::stops)
          .forEach(
              token -> (Punctuation.asks(token.word()) ? questions : stops).add(mark(text, token)));
    }
    return new Style(
        language,
        letters(corpus),
        stops.top().orElse("."),
        questions.top().orElse("?"),
        2 * ended > corpus.texts().size(),
        subjects(corpus));
  }

  /** A question mark keeps the space that some languages put before it. */
  private static String mark(Text text, Token token) {
    return text.example()
        .text()
        .substring(
            token.start() - (token.spaced() && !token.word().equals(".") ? 1 : 0), token.end());
  }

  private static Setting.Letters letters(Aligned corpus) {
    double most = NEARLY_ALL * corpus.texts().size();
    List<Example> examples = corpus.table().examples();
    if (examples.stream()
            .filter(e -> isCased(e.text()) && e.text().equals(e.text().toUpperCase(Locale.ROOT)))
            .count()
        >= most) {
      return Setting.Letters.UPPER;
    }
    if (examples.stream().filter(e -> isCased(e.text()) && isLower(e.text())).count() >= most) {
      boolean lowered =
          corpus.texts().stream()
              .anyMatch(
                  text ->
                      text.anchors().stream()
                          .anyMatch(
                              a ->
                                  a.cue() == null
                                      && isLower(text.example().text())
                                      && !isLower(
                                          a.column().stem().text(text.row().code(a.column())))));
      return lowered ? Setting.Letters.LOWER : Setting.Letters.KEPT;
    }
    long small =
        examples.stream().filter(e -> Character.isLowerCase(e.text().codePointAt(0))).count();
    return small >= most ? Setting.Letters.KEPT : Setting.Letters.SENTENCE;
  }

  private static boolean isLower(String text) {
    return text.equals(text.toLowerCase(Locale.ROOT));
  }

  private static boolean isCased(String text) {
    return !text.toLowerCase(Locale.ROOT).equals(text.toUpperCase(Locale.ROOT));
  }

  /** What texts begin with, and a constant that they repeat, such as the kind of product. */
  private static Set<Stem> subjects(Aligned corpus) {
    Tally<Stem> first = new Tally<>();
    Tally<Stem> again = new Tally<>();
    for (Text text : corpus.texts()) {
      text.anchors().stream()
          .filter(a -> a.cue() == null)
          .findFirst()
          .ifPresent(a -> first.add(a.column().stem()));
      text.anchors().stream()
          .filter(a -> a.kind() == Anchor.Kind.AGAIN)
          .forEach(a -> again.add(a.column().stem()));
    }
    return corpus.table().stems().stream()
        .filter(stem -> stem.kind() != Stem.Kind.GROUP && !stem.isNumeric())
        .filter(
            stem ->
                first.top().equals(Optional.of(stem))
                    || again.count(stem)
                        >= (stem.distinct() == 1 ? REPEATED : 1 - NEARLY_ALL) * stem.total())
        .collect(Collectors.toSet());
  }
}
