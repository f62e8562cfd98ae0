package dev.cento.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Joins a text's words and values, and tidies the places where two pieces meet. The latest piece is
 * held back, since the next one can still change its end.
 */
final class Finisher {
  private static final Pattern REPLACES_COMMA =
      Pattern.compile("[,;:!?)，、。]|\\.(?![.\\p{L}\\p{N}])");

  /** The places of the pieces that begin a sentence. */
  final BitSet capitals = new BitSet();

  private final Finishing finishing;
  private final int[] ends;
  private final StringBuilder done = new StringBuilder(160);

  private String last = "";
  private int lastPlace;

  /** Null where the last piece is a value. */
  private @Nullable Words lastWords;

  /** The place of the words that give a space after the last piece, or -1 for no space. */
  private int gap = -1;

  /** Whether the last piece begins a sentence. */
  private boolean capital = true;

  /** Whether the last piece goes on with a word that an earlier one began. */
  private boolean glued;

  /** Whether the last piece ends a sentence. */
  private boolean stop;

  /** The tags after the last piece, their places, and how many of them stand before the gap. */
  private final List<String> tags = new ArrayList<>();

  private final List<Integer> tagPlaces = new ArrayList<>();
  private int tagsBeforeGap;

  /** Whether the reader sees one of those tags. */
  private boolean marked;

  /** What will end the tag that is open; empty outside a tag. */
  private String tagEnd = "";

  /** It sets each piece's end in the text, with its spaces. */
  Finisher(Finishing finishing, int[] ends) {
    this.finishing = finishing;
    this.ends = ends;
  }

  /** The text of these pieces, with the next of the values for each that is null. */
  String finish(@Nullable Words[] pieces, String[] values) {
    Arrays.fill(ends, 0);
    int next = 0;
    for (int place = 0; place < pieces.length; place++) {
      Words words = pieces[place];
      if (words == null) {
        addValue(place, values[next++]);
      } else {
        addWords(place, words);
      }
    }
    gap = -1;
    release();
    for (int place = 1; place < pieces.length; place++) {
      ends[place] = Math.max(ends[place], ends[place - 1]);
    }
    return done.toString();
  }

  private void addWords(int place, Words words) {
    if (Uses.TAGS) {
      if (addedAsTags(place, words)) {
        return;
      }
    }
    String core = words.core;
    if (words.closes) {
      gap = -1;
    }
    if (words.spaceBefore) {
      addSpace(place);
    }
    if (gap >= 0 && lastWords == null && !marked && endsWithWord(last, words.firstWord)) {
      core = cutStart(place, core, words.firstWord.length());
    }
    if (gap < 0 && !marked && !core.isEmpty()) {
      core = withoutDoubledMark(place, core);
    }
    if (core.isEmpty()) {
      stop |= words.stop;
    } else {
      if (Uses.PARTICLES) {
        core = changeStart(core, words);
      }
      if (Uses.SOUNDS) {
        core = changeEnd(core, false);
      }
      hold(place, core, words);
      stop = words.stop;
    }
    if (words.spaceAfter) {
      addSpace(place);
    }
  }

  private void addValue(int place, String given) {
    String value = given;
    if (Uses.MARKUP) {
      if (!tagEnd.isEmpty()) {
        addTag(place, Escaping.escaped(value, finishing.markup, tagEnd));
        return;
      }
    }
    if (gap >= 0
        && lastWords != null
        && !marked
        && value.length() > 1
        && startsWithWord(value, lastWords.lastWord)
        && isWhole(lastWords.lastWord.length())) {
      last = withoutSpaces(last.substring(0, last.length() - lastWords.lastWord.length()));
      stop = Pattern.compile(finishing.sentenceEnd).matcher(last).find();
    } else {
      if (Uses.SOUNDS) {
        value = changeEnd(value, !marked);
      }
    }
    hold(place, value, null);
    stop = false;
  }

  /** Drops a comma of the last words before another mark, and a full stop after a stop. */
  private String withoutDoubledMark(int place, String core) {
    if (lastWords != null && endsIn(last, ",，、") && REPLACES_COMMA.matcher(core).lookingAt()) {
      last = last.substring(0, last.length() - 1);
    }
    boolean fullStop = (core.startsWith(".") && !core.startsWith("..")) || core.startsWith("。");
    if (fullStop && endsIn(last.isEmpty() ? done : last, ".。!?")) {
      stop = true;
      return cutStart(place, core, 1);
    }
    return core;
  }

  /** Drops the start of some words, and the space before them unless one follows. */
  private String cutStart(int place, String core, int length) {
    if (core.startsWith(" ", length)) {
      addSpace(place);
    } else {
      gap = -1;
    }
    return withoutSpaces(core.substring(length));
  }

  /** Gives a particle at the start of some words the form that the last piece calls for. */
  private String changeStart(String core, Words words) {
    for (SoundChange change : words.changes) {
      if (change.follows && gap < 0 && core.startsWith(change.from) && change.isCausedBy(last)) {
        return change.to + core.substring(change.from.length());
      }
    }
    return core;
  }

  /**
   * Changes the end of the last words as the next piece calls for, and gives what is left of it.
   */
  private String changeEnd(String next, boolean mayFuse) {
    for (SoundChange change : lastWords == null ? List.<SoundChange>of() : lastWords.changes) {
      int length = change.from.length() - (gap < 0 ? 0 : 1);
      if (!change.follows
          && change.from.endsWith(" ") == (gap >= 0)
          && (mayFuse || change.fused == 0)
          && isWhole(length)
          && change.isCausedBy(next)) {
        last = last.substring(0, last.length() - length).concat(withoutSpaces(change.to));
        if (change.to.endsWith(" ")) {
          addSpace(lastPlace);
        } else {
          gap = -1;
        }
        return next.substring(change.fused);
      }
    }
    return next;
  }

  @SuppressWarnings("PatternMatchingInstanceof") // Java 11 has none.
  private boolean addedAsTags(int place, Words words) {
    if (words instanceof TaggedWords) {
      ((TaggedWords) words).pieces.forEach(piece -> addWords(place, piece));
      return true;
    }
    Tag tag = words instanceof Tag ? (Tag) words : null;
    if (!tagEnd.isEmpty()) {
      String spaced = words.spaceAfter && !words.core.isEmpty() ? words.core + " " : words.core;
      String text = tag != null ? tag.text : words.spaceBefore ? " " + spaced : spaced;
      addTag(place, text);
      tagEnd = text.endsWith(tagEnd) ? "" : tagEnd;
      return true;
    } else if (tag == null) {
      return false;
    }
    if (tag.block && (!tag.visible || last.isEmpty() || last.endsWith("\n"))) {
      gap = last.isEmpty() ? gap : -1;
      release();
      lastWords = null;
      stop = false;
      capital = true;
      glued = false;
    } else if (tag.closing && gap != place) {
      gap = -1;
    }
    addTag(place, tag.text);
    marked |= tag.visible;
    tagEnd = tag.end;
    return true;
  }

  private void addTag(int place, String text) {
    tags.add(text);
    tagPlaces.add(place);
  }

  private void addSpace(int place) {
    if (gap < 0) {
      gap = place;
      tagsBeforeGap = tags.size();
    }
  }

  private void hold(int place, String core, @Nullable Words words) {
    boolean begins = capital;
    if (last.isEmpty()) {
      gap = -1;
    } else {
      begins = stop && (gap >= 0 || last.endsWith("\n"));
      glued = gap < 0 && !marked && (lastWords == null || !lastWords.lastWord.isEmpty());
    }
    release();
    capital = begins;
    capitals.set(place, begins);
    last = core;
    lastPlace = place;
    lastWords = words;
  }

  /** Writes the last piece, and the tags and the space after it. */
  private void release() {
    if (!last.isEmpty()) {
      String piece = finishing.cased(last, capital);
      if (Uses.MARKUP) {
        if (lastWords == null && !finishing.markup.isEmpty()) {
          piece = Escaping.escaped(piece, finishing.markup, "");
        }
      }
      ends[lastPlace] = done.append(piece).length();
    }
    for (int i = 0; i <= tags.size(); i++) {
      if (gap >= 0 && i == tagsBeforeGap && (i > 0 || done.length() > 0)) {
        ends[gap] = done.append(' ').length();
      }
      if (i < tags.size()) {
        ends[tagPlaces.get(i)] = done.append(tags.get(i)).length();
      }
    }
    last = "";
    gap = -1;
    tags.clear();
    tagPlaces.clear();
    marked = false;
  }

  /** Whether this many characters at the end of the last piece are words of their own. */
  private boolean isWhole(int length) {
    return last.length() > length || (last.length() == length && !glued);
  }

  static boolean endsIn(CharSequence text, String marks) {
    return text.length() > 0 && marks.indexOf(text.charAt(text.length() - 1)) >= 0;
  }

  static boolean startsWithWord(String value, String word) {
    int end = word.length();
    return end > 0
        && (value.length() == end || (value.length() > end && value.charAt(end) == ' '))
        && hasWordAt(value, 0, word);
  }

  static boolean endsWithWord(String value, String word) {
    int start = value.length() - word.length();
    return !word.isEmpty()
        && (start == 0 || (start > 0 && value.charAt(start - 1) == ' '))
        && hasWordAt(value, start, word);
  }

  private static boolean hasWordAt(String value, int start, String word) {
    return value.substring(start, start + word.length()).toLowerCase(Locale.ROOT).equals(word);
  }

  private static String withoutSpaces(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && text.charAt(start) == ' ') {
      start++;
    }
    while (start < end && text.charAt(end - 1) == ' ') {
      end--;
    }
    return text.substring(start, end);
  }
}
