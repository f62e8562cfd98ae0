package dev.cento.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Copies the values into a plan, and tidies the places where two pieces meet. The latest piece is
 * held back, since the next one can still change its end.
 */
final class Finisher {
  private static final String STOPS = ".。!?";

  private final Style style;
  private final List<Result.Piece> pieces = new ArrayList<>();

  private String last = "";
  private Plan.@Nullable Item lastItem;

  /** The words from which the space between the last piece and the next comes, if there is one. */
  private Plan.@Nullable Item gap;

  /** Whether the last piece begins a sentence. */
  private boolean capital = true;

  /** Whether the last piece goes on with a word that an earlier one began. */
  private boolean glued;

  /** Whether the last piece ends a sentence. */
  private boolean stop;

  private Finisher(Style style) {
    this.style = style;
  }

  static Result finish(Plan plan, Values values, Style style) {
    Finisher finisher = new Finisher(style);
    for (Plan.Item item : plan.items()) {
      if (item.part() instanceof Part.Copy copy) {
        Object value = Objects.requireNonNull(values.get(copy.slot()));
        finisher.value(item, Formats.print(value, copy.formats(), style));
      } else {
        finisher.words(item, (Part.Words) item.part());
      }
    }
    finisher.commit();
    StringBuilder text = new StringBuilder();
    finisher.pieces.forEach(piece -> text.append(piece.text()));
    return new Result(text.toString(), Collections.unmodifiableList(finisher.pieces), plan);
  }

  static String withoutSpaces(String text) {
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

  private void words(Plan.Item item, Part.Words words) {
    String core = words.core();
    if (words.closes()) {
      gap = null;
    }
    if (words.spaceBefore() && gap == null) {
      gap = item;
    }
    String doubled = words.firstWord();
    if (gap != null && lastWords() == null && !doubled.isEmpty() && endsWithWord(last, doubled)) {
      core = cut(item, core, doubled.length());
    }
    if (gap == null
        && Part.Words.startsWithFullStop(core)
        && !last.isEmpty()
        && STOPS.indexOf(last.charAt(last.length() - 1)) >= 0) {
      core = cut(item, core, 1);
      stop = true;
    }
    if (core.isEmpty()) {
      stop |= words.stop();
    } else {
      elide(core);
      hold(item, core);
      stop = words.stop();
    }
    if (words.spaceAfter() && gap == null) {
      gap = item;
    }
  }

  private void value(Plan.Item item, String value) {
    Part.Words before = lastWords();
    if (gap != null
        && before != null
        && value.length() > 1
        && !before.lastWord().isEmpty()
        && isWhole(before.lastWord().length())
        && startsWithWord(value, before.lastWord())) {
      last = withoutSpaces(last.substring(0, last.length() - before.lastWord().length()));
      stop = style.sentenceEnd().matcher(last).find();
    } else {
      elide(value);
    }
    hold(item, value);
    stop = false;
  }

  /** Drops the start of some words, and the space before them unless one follows. */
  private String cut(Plan.Item item, String core, int length) {
    gap = core.startsWith(" ", length) ? item : null;
    return withoutSpaces(core.substring(length));
  }

  private void elide(String next) {
    Part.Words before = lastWords();
    for (Part.Ending ending : before == null ? List.<Part.Ending>of() : before.endings()) {
      Elision elision = ending.elision();
      if (elision.spaceBefore() == (gap != null)
          && isWhole(ending.length())
          && elision.before().matcher(next).lookingAt()) {
        last = last.substring(0, last.length() - ending.length()) + ending.replacement();
        gap = elision.spaceAfter() ? lastItem : null;
        return;
      }
    }
  }

  private void hold(Plan.Item item, String core) {
    if (!last.isEmpty()) {
      commit();
      Part.Words before = lastWords();
      capital = stop && (gap != null || last.endsWith("\n"));
      glued = gap == null && (before == null || !before.lastWord().isEmpty());
      if (gap != null) {
        add(" ", gap);
      }
    }
    last = core;
    lastItem = item;
    gap = null;
  }

  private void commit() {
    if (lastItem != null) {
      add(
          switch (style.letters()) {
            case SENTENCE -> capital && !hasCapital(last) ? Formats.capital(last) : last;
            case KEPT -> last;
            case LOWER -> last.toLowerCase(Locale.ROOT);
            case UPPER -> last.toUpperCase(Locale.ROOT);
          },
          lastItem);
    }
  }

  /** A space joins the words that it came from. */
  @SuppressWarnings("ReferenceEquality") // Equal items can stand at several places of a plan.
  private void add(String text, Plan.Item item) {
    int end = pieces.size() - 1;
    if (end >= 0 && pieces.get(end).item() == item) {
      pieces.set(end, new Result.Piece(pieces.get(end).text() + text, item));
    } else {
      pieces.add(new Result.Piece(text, item));
    }
  }

  private Part.@Nullable Words lastWords() {
    return lastItem != null && lastItem.part() instanceof Part.Words words ? words : null;
  }

  /** Whether this many characters at the end of the last piece are words of their own. */
  private boolean isWhole(int length) {
    return last.length() > length || (last.length() == length && !glued);
  }

  private static boolean hasCapital(String text) {
    String word = firstWord(text);
    return !word.equals(word.toLowerCase(Locale.ROOT));
  }

  private static String firstWord(String text) {
    int space = text.indexOf(' ');
    return space < 0 ? text : text.substring(0, space);
  }

  private static boolean startsWithWord(String value, String word) {
    return firstWord(value).toLowerCase(Locale.ROOT).equals(word);
  }

  private static boolean endsWithWord(String value, String word) {
    return value.substring(value.lastIndexOf(' ') + 1).toLowerCase(Locale.ROOT).equals(word);
  }
}
