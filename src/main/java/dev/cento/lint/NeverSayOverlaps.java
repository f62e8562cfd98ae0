package dev.cento.lint;

import dev.cento.program.HouseRules;
import dev.cento.program.Part;
import dev.cento.program.Program;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells which {@code never say} could match across the place where two pieces of a text meet. What
 * such a one forbids depends on the copied values, and so no proof holds where it applies.
 */
final class NeverSayOverlaps {
  private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{N}]+");

  /** Scripts in which words have no edges to go by. */
  private static final Pattern UNSPACED =
      Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]");

  private NeverSayOverlaps() {}

  /** The checks under which such a rule applies. */
  static List<Integer> crossed(Program program) {
    if (program.house().taboos().isEmpty()) {
      return List.of();
    }
    List<String> pieces =
        Stream.concat(
                program.phrases().stream().flatMap(phrase -> phrase.parts().stream()),
                program.choices().stream().flatMap(choice -> choice.joiners().stream()))
            .flatMap(part -> texts(part, program))
            .distinct()
            .toList();
    return program.house().taboos().stream()
        .filter(taboo -> crosses(taboo, pieces))
        .map(HouseRules.Taboo::when)
        .toList();
  }

  private static boolean crosses(HouseRules.Taboo taboo, List<String> pieces) {
    String phrase = plain(" " + taboo.phrase() + " ");
    boolean wordsOnly = phrase.strip().equalsIgnoreCase(taboo.phrase());
    return !wordsOnly
        || UNSPACED.matcher(phrase).find()
        || pieces.stream()
            .filter(piece -> !taboo.pattern().matcher(piece).find())
            .anyMatch(piece -> overlap(plain(piece), phrase));
  }

  /** What a part can put in a text, the user's own values aside. */
  private static Stream<String> texts(Part part, Program program) {
    if (part instanceof Part.Series series) {
      return series.joiners().stream().flatMap(joiner -> texts(joiner, program));
    } else if (part instanceof Part.Words words) {
      return words.variants();
    }
    return part instanceof Part.Copy copy && program.isListed(copy.slot())
        ? program.facts().get(copy.slot()).values().stream()
        : Stream.of();
  }

  private static String plain(String text) {
    return NOT_LETTERS.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(" ");
  }

  /** Whether the two can be laid over each other so that they agree, in one letter at least. */
  private static boolean overlap(String piece, String phrase) {
    for (int shift = 1 - phrase.length(); shift < piece.length(); shift++) {
      int from = Math.max(0, shift);
      String shared = piece.substring(from, Math.min(piece.length(), shift + phrase.length()));
      if (!shared.isBlank() && phrase.startsWith(shared, from - shift)) {
        return true;
      }
    }
    return false;
  }
}
