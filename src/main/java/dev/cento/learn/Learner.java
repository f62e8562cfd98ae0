package dev.cento.learn;

import dev.cento.record.Corpus;
import org.jspecify.annotations.Nullable;

/** A learning method. Its rulebook depends on the set of rows, and never on their order. */
public interface Learner {
  Learned learn(Corpus corpus, Options options);

  /**
   * What the user chose.
   *
   * @param name the rulebook's name
   * @param language the texts' language tag, or null to tell it from the texts
   */
  record Options(String name, @Nullable String language, Progress progress) {}

  /** Told of each stage as it begins. */
  interface Progress {
    Progress NONE = (stage, done, total) -> {};

    void stage(String stage, int done, int total);
  }
}
