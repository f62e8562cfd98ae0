package dev.cento.train;

import dev.cento.corpus.Corpora;
import dev.cento.corpus.ReadOptions;
import dev.cento.learn.Learner;
import dev.cento.learn.auto.AutoLearner;
import dev.cento.learn.links.LinksLearner;
import dev.cento.learn.trg.TrgLearner;
import dev.cento.record.Corpus;
import java.nio.file.Path;

/** The learning methods that a user can choose. */
public enum Method {
  AUTO,
  TRG,
  LINKS;

  /** Reads a corpus in the form that this method learns from. */
  public Corpus read(Path corpus, ReadOptions options) {
    return this == AUTO ? Corpora.read(corpus, options) : Corpora.readFlat(corpus, options);
  }

  /** A new learner of this method. */
  public Learner learner() {
    return switch (this) {
      case AUTO -> new AutoLearner();
      case TRG -> new TrgLearner();
      case LINKS -> new LinksLearner();
    };
  }
}
