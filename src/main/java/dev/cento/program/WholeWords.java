package dev.cento.program;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds a phrase as whole words, in any letter case. */
public final class WholeWords {
  /** Scripts without spaces have no word edges to respect. */
  private static final String LETTER =
      "[\\p{L}\\p{N}&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]]";

  private static final Pattern STARTS_WITH_LETTER = Pattern.compile("^" + LETTER);
  private static final Pattern ENDS_WITH_LETTER = Pattern.compile(LETTER + "$");

  private WholeWords() {}

  /** A pattern with its flags inline and no groups, so that every engine can use its text. */
  public static Pattern pattern(String phrase) {
    String words = phrase.trim();
    return Pattern.compile(
        "(?iu)"
            + (STARTS_WITH_LETTER.matcher(words).find() ? "(?<!" + LETTER + ")" : "")
            + Arrays.stream(words.split("\\s+", -1))
                .map(word -> word.replaceAll("\\p{Punct}", "\\\\$0"))
                .collect(Collectors.joining("\\s+"))
            + (ENDS_WITH_LETTER.matcher(words).find() ? "(?!" + LETTER + ")" : ""));
  }
}
