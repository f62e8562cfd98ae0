package dev.cento.learn.auto.align;

import dev.cento.learn.text.Token;

/** The marks that part sentences and clauses, in any script. */
public final class Punctuation {
  private static final String STOPS = ".!?。！？؟।…";
  private static final String PAUSES = ",;:、，；：،";

  private Punctuation() {}

  public static boolean stops(Token token) {
    return STOPS.contains(token.word());
  }

  public static boolean separates(Token token) {
    return stops(token) || PAUSES.contains(token.word());
  }

  public static boolean asks(String mark) {
    return mark.contains("?") || mark.contains("？") || mark.contains("؟");
  }
}
