package dev.cento.runtime;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words that change with the sound of the piece beside them: an article, elision or particle. */
public final class SoundChange {
  private static final int LATIN = 256;
  private static final byte UNKNOWN = 0;
  private static final byte YES = 1;
  private static final byte NO = 2;
  private static final byte UNSETTLED = 3;

  /**
   * For each sound, its answers by a piece's first two characters, which mostly settle it. Threads
   * race to fill them, but all write the same.
   */
  private static final Map<String, byte[]> ANSWERS = new ConcurrentHashMap<>();

  /** Both end in a space if one follows them. */
  final String from;

  final String to;

  /** A regular expression, found in the piece beside the words. It is tied to one of its ends. */
  final String sound;

  /** Whether the words follow that piece, as a particle does. */
  final boolean follows;

  /** How many characters at the start of the next value fuse with the words, and so go. */
  final int fused;

  private final transient Pattern pattern;
  private final transient byte[] answers;

  public SoundChange(String from, String to, String sound, boolean follows, int fused) {
    this.from = from;
    this.to = to;
    this.sound = sound;
    this.follows = follows;
    this.fused = fused;
    pattern = Pattern.compile(sound);
    answers = ANSWERS.computeIfAbsent(sound, any -> new byte[LATIN * LATIN]);
  }

  boolean isCausedBy(String piece) {
    if (!follows && piece.length() >= 2 && piece.charAt(0) < LATIN && piece.charAt(1) < LATIN) {
      int pair = piece.charAt(0) * LATIN + piece.charAt(1);
      byte answer = answers[pair];
      if (answer == UNKNOWN) {
        Matcher matcher = pattern.matcher(piece.substring(0, 2));
        boolean found = matcher.lookingAt();
        answer = matcher.hitEnd() ? UNSETTLED : found ? YES : NO;
        answers[pair] = answer;
      }
      if (answer != UNSETTLED) {
        return answer == YES;
      }
    }
    return pattern.matcher(piece).find();
  }
}
