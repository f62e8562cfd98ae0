package dev.cento.revise;

import dev.cento.program.Language;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import java.util.Set;

/** The articles, prepositions, conjunctions and auxiliaries of a book's language. */
public final class SmallWords {
  private SmallWords() {}

  /** Empty for a language that has no such list. */
  public static Set<String> of(Rulebook book) {
    return book.all(Setting.Language.class).stream()
        .findFirst()
        .map(language -> Language.of(language.tag()).smallWords())
        .orElse(Set.of());
  }
}
