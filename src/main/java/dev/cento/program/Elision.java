package dev.cento.program;

import dev.cento.rulebook.Setting;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Words that change before a piece that starts in a certain way.
 *
 * @param words such as {@code "de "}, with the space if one follows them
 * @param before matches the start of the next piece; its flags are inline
 */
public record Elision(String words, String replacement, Pattern before) {
  /** The end of Latin Extended Additional, the last block whose letters carry accents here. */
  private static final char LAST_ACCENTED = 0x1EFF;

  /** Every letter with an accent, by its plain lower-case letter. */
  private static final Map<Character, String> ACCENTED = accented();

  /** The elision that a {@code write} statement gives. */
  static Elision of(Setting.Elision setting) {
    String except = setting.except().isEmpty() ? "" : "(?!" + anyOf(setting.except()) + ")";
    return new Elision(
        setting.words(),
        setting.replacement(),
        Pattern.compile("(?iu)" + except + "(?:" + anyOf(setting.before()) + ")"));
  }

  public boolean spaceBefore() {
    return words.endsWith(" ");
  }

  public boolean spaceAfter() {
    return replacement.endsWith(" ");
  }

  private static String anyOf(List<String> starts) {
    return starts.stream().map(Elision::withAnyAccents).collect(Collectors.joining("|"));
  }

  private static String withAnyAccents(String start) {
    StringBuilder pattern = new StringBuilder();
    for (int i = 0; i < start.length(); i++) {
      char plain = plain(start.charAt(i));
      if (Character.isLetter(plain) && ACCENTED.containsKey(plain)) {
        pattern.append('[').append(plain).append(ACCENTED.get(plain)).append(']');
      } else {
        pattern.append(start.substring(i, i + 1).replaceAll("\\p{Punct}", "\\\\$0"));
      }
    }
    return pattern.toString();
  }

  private static char plain(char letter) {
    return Character.toLowerCase(
        Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD).charAt(0));
  }

  private static Map<Character, String> accented() {
    Map<Character, String> accented = new HashMap<>();
    for (char letter = 0; letter <= LAST_ACCENTED; letter++) {
      if (Character.isLowerCase(letter) && plain(letter) != letter) {
        accented.merge(plain(letter), String.valueOf(letter), String::concat);
      }
    }
    return Map.copyOf(accented);
  }
}
