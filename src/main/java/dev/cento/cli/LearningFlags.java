package dev.cento.cli;

import dev.cento.learn.Learned;
import dev.cento.learn.Learner;
import dev.cento.record.Corpus;
import dev.cento.rulebook.Rulebook;
import dev.cento.train.HeldOutTrial;
import dev.cento.train.Method;
import dev.cento.train.Retraining;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags of every command that learns. */
final class LearningFlags {
  @Option(
      names = "--method",
      paramLabel = "METHOD",
      description = "auto, trg or links. Default: auto.")
  private @Nullable Method method;

  @Option(
      names = "--language",
      paramLabel = "TAG",
      converter = LanguageTag.class,
      description = "The texts' language, such as en or pt-BR. Default: told from the texts.")
  private @Nullable String language;

  Method method() {
    return method == null ? Method.AUTO : method;
  }

  /** Takes what the user left open from the book's last training. */
  void defaultTo(Retraining book) {
    method = method == null ? book.method() : method;
    language = language == null ? book.language() : language;
  }

  Learned learn(Corpus corpus, String name, Learner.Progress progress) {
    return method().learner().learn(corpus, new Learner.Options(name, language, progress));
  }

  HeldOutTrial tryOut(Corpus corpus, Rulebook book) {
    return HeldOutTrial.of(
        corpus,
        book,
        method().learner(),
        new Learner.Options("trial", language, Learner.Progress.NONE));
  }

  /** Refuses a language's name where its code should be. */
  static final class LanguageTag implements ITypeConverter<String> {
    @Override
    public String convert(String tag) {
      if (!tag.matches("[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,8}")) {
        throw new TypeConversionException("a language is given by its code, such as en or pt-BR");
      }
      return tag;
    }
  }
}
