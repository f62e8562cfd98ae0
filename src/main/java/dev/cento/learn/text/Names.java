package dev.cento.learn.text;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes rule names from words, and keeps them apart. */
public final class Names {
  /** Long enough to tell rules apart, short enough to leave the line to the wording. */
  private static final int MAX_LENGTH = 36;

  private static final Pattern NOT_IN_NAME = Pattern.compile("[^\\p{L}\\p{Nd}]+");

  private final Set<String> taken = new HashSet<>();

  /** Names that avoid those given. */
  public Names(Collection<String> reserved) {
    taken.addAll(reserved);
  }

  /** Names that avoid those taken so far, and whose own stay free here. */
  public Names copy() {
    return new Names(taken);
  }

  /** As many of the words as fit, joined by {@code _}; a number is added if that is taken. */
  public String next(List<String> words, String fallback) {
    String stem = joined(words, fallback);
    String unique = stem;
    for (int n = 2; !taken.add(unique); n++) {
      unique = stem + "_" + n;
    }
    return unique;
  }

  /** Whether the name for these words would need a number. */
  public boolean isTaken(List<String> words) {
    return taken.contains(joined(words, ""));
  }

  private static String joined(List<String> words, String fallback) {
    StringBuilder name = new StringBuilder();
    for (String word : NOT_IN_NAME.splitAsStream(String.join(" ", words)).toList()) {
      if (word.isEmpty() || (name.isEmpty() && Character.isDigit(word.codePointAt(0)))) {
        continue;
      }
      if (!name.isEmpty() && name.length() + word.length() >= MAX_LENGTH) {
        break;
      }
      name.append(name.isEmpty() ? "" : "_").append(word);
    }
    String base = name.isEmpty() ? fallback : name.toString();
    // A final letter could be taken for a numbered group's.
    return base.matches(".*_[a-z]") ? base.substring(0, base.length() - 2) : base;
  }
}
