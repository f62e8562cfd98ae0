package dev.cento.train;

import dev.cento.learn.Learner;
import dev.cento.learn.auto.AutoLearner;
import dev.cento.learn.links.LinksLearner;
import dev.cento.learn.trg.TrgLearner;

/** The learning methods that a user can choose. */
public enum Method {
  AUTO,
  TRG,
  LINKS;

  /** A new learner of this method. */
  public Learner learner() {
    return switch (this) {
      case AUTO -> new AutoLearner();
      case TRG -> new TrgLearner();
      case LINKS -> new LinksLearner();
    };
  }
}
