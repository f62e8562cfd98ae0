package dev.cento.learn;

import dev.cento.language.Language;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.List;

/** The settings with which a learned rulebook starts, where its wordings are the corpus's own. */
public final class Preamble {
  private Preamble() {}

  /** The name, format and language, and {@code case kept} unless the texts start with capitals. */
  public static List<Commented<Statement>> of(Corpus corpus, Learner.Options options) {
    List<String> texts = corpus.examples().stream().map(Example::text).sorted().toList();
    String language = options.language();
    List<Statement> settings =
        new ArrayList<>(
            List.of(
                new Setting.Name(options.name()),
                new Setting.Format(Rulebook.FIRST_FORMAT),
                new Setting.Language(language == null ? Language.detect(texts).tag() : language)));
    long lower = texts.stream().filter(text -> Character.isLowerCase(text.codePointAt(0))).count();
    if (2 * lower > texts.size()) {
      settings.add(new Setting.Case(Setting.Letters.KEPT));
    }
    return settings.stream().map(Commented::bare).toList();
  }
}
