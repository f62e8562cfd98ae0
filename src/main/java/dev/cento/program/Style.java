package dev.cento.program;

import dev.cento.language.Conventions;
import dev.cento.language.WordsAnalysis;
import dev.cento.rulebook.Markup;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import java.util.List;

/**
 * How one text is written: a language's conventions, with the rulebook's own settings on top.
 *
 * @param maximum the most characters in the text, or 0 for no limit
 */
public record Style(int maximum, Conventions conventions, Markup markup, WordsAnalysis analysis) {
  private Style(int maximum, Conventions conventions, Markup markup) {
    this(maximum, conventions, markup, new WordsAnalysis(conventions, markup));
  }

  /** The main text's. */
  static Style of(Rulebook book) {
    return new Style(
        book.all(Setting.Maximum.class).stream()
            .findFirst()
            .map(Setting.Maximum::characters)
            .orElse(0),
        Conventions.of(book),
        book.all(Setting.MainMarkup.class).stream()
            .findFirst()
            .map(Setting.MainMarkup::markup)
            .orElse(Markup.NONE));
  }

  /** The same style, for a part in this markup and with this maximum length. */
  public Style in(Markup other, int most) {
    return new Style(most, conventions, other);
  }

  /** The words between two members of a series, between more, and before the last of more. */
  public List<String> series(boolean or) {
    return conventions.joiners(or);
  }

  /** The words between two sentences. */
  public Part.Words joiner() {
    return between(conventions.sentenceBetween());
  }

  /** The words between two paragraphs. */
  public Part.Words paragraph() {
    return between("\n\n");
  }

  private Part.Words between(String text) {
    return new Part.Words(text, ValueExprs.between(this, text));
  }

  Part.Words words(String text) {
    return new Part.Words(text, ValueExprs.words(this, text));
  }
}
