package dev.cento.language;

import dev.cento.rulebook.Setting;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Words that change with the sound of the piece beside them.
 *
 * @param words such as {@code "de "}, with the space if one follows them
 * @param sound a regular expression, to be found in that piece
 * @param follows whether the words follow the piece, as a particle does
 * @param fused the start of the next value that fuses with the words, or empty
 */
public record SoundRule(
    String words, String replacement, String sound, boolean follows, String fused) {

  /** The end of Latin Extended Additional, the last block whose letters carry accents here. */
  private static final char LAST_ACCENTED = 0x1EFF;

  /** Words that change before a piece whose start matches a regular expression. */
  static SoundRule before(String words, String replacement, String start) {
    return new SoundRule(words, replacement, "^(?:" + start + ")", false, "");
  }

  /** The rule that a {@code write} statement gives. */
  static SoundRule of(Setting.Elision setting) {
    String except = setting.except().isEmpty() ? "" : "(?!" + anyOf(setting.except()) + ")";
    return before(
        setting.words(),
        setting.replacement(),
        "(?iu)" + except + "(?:" + anyOf(setting.before()) + ")");
  }

  private static String anyOf(List<String> starts) {
    return starts.stream().map(SoundRule::withAnyAccents).collect(Collectors.joining("|"));
  }

  private static String withAnyAccents(String start) {
    StringBuilder pattern = new StringBuilder();
    for (int i = 0; i < start.length(); i++) {
      char plain = plain(start.charAt(i));
      if (Character.isLetter(plain) && Accented.LETTERS.containsKey(plain)) {
        pattern.append('[').append(plain).append(Accented.LETTERS.get(plain)).append(']');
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

  /** A class of its own, so that only a rulebook with a {@code write} statement pays for it. */
  private static final class Accented {
    /** Every letter with an accent, by its plain lower-case letter. */
    static final Map<Character, String> LETTERS =
        IntStream.rangeClosed(0, LAST_ACCENTED)
            .mapToObj(letter -> (char) letter)
            .filter(letter -> Character.isLowerCase(letter) && plain(letter) != letter)
            .collect(Collectors.toMap(SoundRule::plain, String::valueOf, String::concat));
  }
}
