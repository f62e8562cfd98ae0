package dev.cento.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A text's words, with holes for its values. It remembers the finished words for each way in which
 * values have changed them, so most texts need only their values copied in. It is thread-safe.
 */
public final class TextLayout {
  /** Enough for every choice of three articles. */
  private static final int MOST_VARIANTS = 8;

  /** Room for a typical value, so that the text's buffer seldom grows. */
  private static final int ROOM = 24;

  private final Finishing finishing;
  private final @Nullable Words[] pieces;

  /** For each hole, the words next to it on either side, if words are. */
  private final @Nullable Words[] before;

  private final @Nullable Words[] after;

  // Threads race to set these, which is harmless: a variant is immutable, and only saves time.
  private @Nullable Variant variants;
  private boolean used;

  /**
   * The finished words before each hole and after the last, for values that cause these changes.
   */
  private static final class Variant {
    final long caused;
    final String[] leads;
    final boolean[] capitals;
    final int capacity;
    final @Nullable Variant earlier;

    Variant(long caused, String[] leads, boolean[] capitals, @Nullable Variant earlier) {
      this.caused = caused;
      this.leads = leads;
      this.capitals = capitals;
      this.earlier = earlier;
      capacity = String.join("", leads).length() + ROOM * capitals.length;
    }
  }

  /** A null piece is a hole. */
  public TextLayout(Finishing finishing, @Nullable Words[] pieces) {
    this.finishing = finishing;
    this.pieces = pieces;
    before = neighbours(0, 1);
    after = neighbours(pieces.length - 1, -1);
  }

  /** The text with a value in each hole. It also sets where each piece ends, with its spaces. */
  public String fill(String[] values, int[] ends) {
    return new Finisher(finishing, ends).finish(pieces, values);
  }

  /** The text with a value in each hole. */
  public String fill(String[] values) {
    long caused = finishing.markup.isEmpty() ? causedBy(values) : -1;
    int count = 0;
    for (Variant variant = variants; variant != null; variant = variant.earlier) {
      if (variant.caused == caused) {
        StringBuilder text = new StringBuilder(variant.capacity);
        for (int i = 0; i < before.length; i++) {
          text.append(variant.leads[i]).append(finishing.cased(values[i], variant.capitals[i]));
        }
        return text.append(variant.leads[before.length]).toString();
      }
      count++;
    }
    int[] ends = new int[pieces.length];
    Finisher finisher = new Finisher(finishing, ends);
    String text = finisher.finish(pieces, values);
    if (used && caused >= 0 && count < MOST_VARIANTS) {
      remember(caused, text, ends, finisher.capitals);
    }
    used = true;
    return text;
  }

  /**
   * The finished words before each hole and after the last, for values that change nothing. It is
   * empty where that is not known. For each hole, it adds a regular expression that is found in
   * every value that could change something, or be changed.
   */
  public List<String> plainLeads(List<String> changing) {
    String[] values = new String[before.length];
    Arrays.fill(values, "Zyx");
    if (!finishing.markup.isEmpty()
        || finishing.casing.endsWith("er")
        || Long.bitCount(causedBy(values)) != 1) {
      return List.of();
    }
    int[] ends = new int[pieces.length];
    Finisher finisher = new Finisher(finishing, ends);
    remember(causedBy(values), finisher.finish(pieces, values), ends, finisher.capitals);
    Variant plain = Objects.requireNonNull(variants);
    for (int i = 0; i < before.length; i++) {
      boolean raised = plain.capitals[i] && finishing.casing.equals("sentence");
      changing.add(
          (raised ? "^(?!\\p{Lu})" : "^\\z")
              + "|[.。!?\n]\\z"
              + changing(before[i], false)
              + changing(after[i], true));
    }
    return List.of(plain.leads);
  }

  /** What {@link #causedBy} looks for beside some words, as further alternatives of a pattern. */
  private static String changing(@Nullable Words words, boolean follow) {
    StringBuilder pattern = new StringBuilder();
    String doubled = words == null ? "" : follow ? words.firstWord : words.lastWord;
    if (!doubled.isEmpty()) {
      pattern.append(follow ? "|(?iu:" + doubled + ")\\z" : "|^(?iu:" + doubled + ")(?![^ ])");
    }
    for (int i = 0; words != null && i < words.changes.size(); i++) {
      SoundChange change = words.changes.get(i);
      pattern.append(change.follows == follow ? "|(?:" + change.sound + ")" : "");
    }
    return pattern.toString();
  }

  private void remember(long caused, String text, int[] ends, BitSet capitals) {
    String[] leads = new String[before.length + 1];
    boolean[] begins = new boolean[before.length];
    int hole = 0;
    int from = 0;
    for (int place = 0; place < pieces.length; place++) {
      if (pieces[place] == null) {
        leads[hole] = text.substring(from, place == 0 ? 0 : ends[place - 1]);
        begins[hole++] = capitals.get(place);
        from = ends[place];
      }
    }
    leads[hole] = text.substring(from);
    variants = new Variant(caused, leads, begins, variants);
  }

  /** A bit for each change that the values could cause; negative if they do more than that. */
  private long causedBy(String[] values) {
    long caused = 1;
    for (int i = 0; i < before.length; i++) {
      String value = values[i];
      Words left = before[i];
      Words right = after[i];
      if (value.isEmpty()
          || Finisher.endsIn(value, ".。!?\n")
          || (left != null && Finisher.startsWithWord(value, left.lastWord))
          || (right != null && Finisher.endsWithWord(value, right.firstWord))) {
        return -1;
      }
      if (Uses.SOUNDS) {
        caused = withChanges(withChanges(caused, left, false, value), right, true, value);
      }
    }
    return caused;
  }

  private static long withChanges(long known, @Nullable Words words, boolean follow, String value) {
    long caused = known;
    for (int i = 0; words != null && caused >= 0 && i < words.changes.size(); i++) {
      SoundChange change = words.changes.get(i);
      boolean made = change.follows == follow && change.isCausedBy(value);
      caused = made && change.fused > 0 ? -1 : (caused << 1) | (made ? 1 : 0);
    }
    return caused;
  }

  /** For each hole, the last words that a walk in this direction meets before it. */
  @SuppressWarnings("PatternMatchingInstanceof") // Java 11 has none.
  private @Nullable Words[] neighbours(int first, int step) {
    List<@Nullable Words> found = new ArrayList<>();
    Words nearest = null;
    for (int place = first; place >= 0 && place < pieces.length; place += step) {
      Words words = pieces[place];
      if (words == null) {
        found.add(step > 0 ? found.size() : 0, nearest);
      }
      nearest = words == null ? null : words.core.isEmpty() ? nearest : words;
      if (Uses.TAGS) {
        List<Words> inner = words instanceof TaggedWords ? ((TaggedWords) words).pieces : List.of();
        for (int i = 0; i < inner.size(); i++) {
          Words piece = inner.get(step > 0 ? i : inner.size() - 1 - i);
          nearest = piece.core.isEmpty() ? nearest : piece;
        }
      }
    }
    return found.toArray(new Words[0]);
  }
}
