package dev.cento.train;

import dev.cento.learn.Learner;

/** The learning methods that a user can choose. */
public enum Method {
  AUTO("auto.AutoLearner"),
  TRG("trg.TrgLearner"),
  LINKS("links.LinksLearner");

  private final String learner;

  Method(String learner) {
    this.learner = learner;
  }

  /** A new learner of this method. */
  public Learner learner() {
    try {
      return Class.forName("dev.cento.learn." + learner)
          .asSubclass(Learner.class)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("this build lacks " + learner, e);
    }
  }
}
