package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.text.Tally;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Wording;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a text, or the items of a list in any order, and learns the letter case that they get. */
final class TextFinder implements Finder {
  private static final List<List<Wording.Format>> CASES =
      Stream.of(List.<Wording.Format>of(), List.of(Wording.Format.SPACED))
          .flatMap(
              first ->
                  Stream.concat(
                      Stream.of(first),
                      Stream.of(Wording.Format.LOWER, Wording.Format.TITLE, Wording.Format.UPPER)
                          .map(last -> Stream.concat(first.stream(), Stream.of(last)).toList())))
          .toList();
  private static final Pattern TWO_NAMES = Pattern.compile("\\p{Lu}\\S+ \\p{Lu}\\S+");

  /** Texts shorten a column's names as a habit if one in this many does. */
  private static final int SHORTENED = 7;

  private static final Pattern QUALIFIER = Pattern.compile(", | \\(");

  private final Column column;
  private final Lexicon lexicon;
  private final ValueSpelling spelling;

  /**
   * Which word of a name texts use for it once they have given it whole: the first, the last, or
   * none.
   */
  private final @Nullable Boolean byFirstWord;

  TextFinder(Column column, List<Haystack> texts, Lexicon lexicon, Printing printing) {
    this.column = column;
    this.lexicon = lexicon;
    Tally<List<Wording.Format>> exact = new Tally<>();
    CASES.forEach(formats -> exact.add(formats, 0));
    int copies = 0;
    for (int row : NumberFinder.sample(column)) {
      Haystack text = texts.get(row);
      for (String item : column.value(column.code(row)).items()) {
        for (Haystack.Span span : spans(item, text)) {
          // A sentence's first letter is a capital whatever the value's case.
          int from = span.start() < 2 || text.text().charAt(span.start() - 2) == '.' ? 1 : 0;
          String seen = text.text(span).substring(from);
          copies++;
          for (List<Wording.Format> formats : CASES) {
            String printed = printing.print(item, formats);
            exact.add(formats, printed != null && printed.substring(from).equals(seen) ? 1 : 0);
          }
        }
      }
    }
    // Texts that capitalise most of a column's values may still be following the value's own case.
    // So may those that no one case fits: "P40 plate compactor".
    List<Wording.Format> top = exact.top().orElseThrow();
    List<Wording.Format> formats =
        (2 * exact.count(List.of()) > exact.count(top) || 3 * exact.count(top) < 2 * copies)
                && !top.contains(Wording.Format.SPACED)
            ? List.of()
            : top;
    spelling =
        ValueSpelling.of(column, List.of(ValueSpelling.copy(column, formats, Condition.ALWAYS)));
    Tally<Boolean> shortened = new Tally<>();
    int sampled = 0;
    for (int row : NumberFinder.sample(column)) {
      sampled++;
      for (boolean first : new boolean[] {true, false}) {
        shortened.add(
            first,
            shortNames(column.text(column.code(row)), texts.get(row), first).isEmpty() ? 0 : 1);
      }
    }
    int least = Math.max(3, sampled / SHORTENED);
    byFirstWord =
        shortened
            .top()
            .filter(
                first ->
                    shortened.count(first) >= least
                        && column.type() == Column.Type.TEXT
                        && 2 * column.distinct() > column.present().count())
            .orElse(null);
  }

  /** Where one word of a name of two stands alone, after the whole name. */
  private static List<Haystack.Span> shortNames(String name, Haystack text, boolean first) {
    if (!TWO_NAMES.matcher(name).matches()) {
      return List.of();
    }
    List<Haystack.Span> whole = text.words(name);
    String word = name.split(" ", 2)[first ? 0 : 1];
    return text.words(word).stream()
        .filter(
            span ->
                !whole.isEmpty()
                    && span.start() > whole.get(0).end()
                    && whole.stream().noneMatch(span::overlaps)
                    && text.text(span).equals(word))
        .toList();
  }

  @Override
  public Column column() {
    return column;
  }

  @Override
  public List<Copy> find(int row, Haystack text) {
    List<String> items = column.value(column.code(row)).items();
    if (items.size() == 1) {
      return Stream.concat(
              spans(items.get(0), text).stream(),
              Stream.ofNullable(byFirstWord)
                  .flatMap(first -> shortNames(items.get(0), text, first).stream()))
          .map(span -> new Copy(span, spelling))
          .toList();
    }
    List<Haystack.Span> spans =
        items.stream()
            .flatMap(item -> spans(item, text).stream())
            .sorted(Comparator.comparingInt(Haystack.Span::start).thenComparingInt(s -> -s.end()))
            .toList();
    for (int first = 0; first < spans.size(); first++) {
      Copy list = list(spans.subList(first, spans.size()), items.size(), text);
      if (list != null) {
        return List.of(list);
      }
    }
    return List.of();
  }

  /** The run of so many different items from the first on, with only joiners between them. */
  private @Nullable Copy list(List<Haystack.Span> spans, int size, Haystack text) {
    Set<String> seen = new HashSet<>(Set.of(text.text(spans.get(0))));
    int end = spans.get(0).end();
    String joiner = "";
    for (Haystack.Span span : spans) {
      if (span.start() >= end && seen.size() < size) {
        String between = text.text().substring(end, span.start());
        int last = between.stripTrailing().lastIndexOf(' ') + 1;
        if (lexicon.is(between.substring(last).strip(), Lexicon.WordClass.INDEFINITE)) {
          between = between.substring(0, last);
        }
        joiner = between.replaceAll("[\\s,/、，-]", "");
        if (!seen.add(text.text(span))
            || !(joiner.length() < 2
                || lexicon.is(joiner, Lexicon.WordClass.AND, Lexicon.WordClass.OR)
                || lexicon.isEmpty())
            || between.length() > ", sowie ".length()) {
          return null;
        }
        end = span.end();
      }
    }
    Haystack.Span all = new Haystack.Span(spans.get(0).start(), end);
    ValueSpelling joined =
        lexicon.is(joiner, Lexicon.WordClass.OR)
            ? spelling.with(Wording.Format.of(Wording.Format.Kind.OR))
            : joiner.isEmpty() && !text.text(all).contains("、") && !isCutShort(all, text)
                ? spelling.with(Wording.Format.of(Wording.Format.Kind.NO_COMMAS))
                : spelling;
    return seen.size() < size ? null : new Copy(all, joined);
  }

  /** Whether only commas join the items because the text's own list goes on after them. */
  private boolean isCutShort(Haystack.Span items, Haystack text) {
    String next =
        text.text().substring(items.end()).strip().split("(?<=\\p{L})(?!\\p{L})|(?<=\\P{L})", 2)[0];
    return text.text(items).contains(",")
        && (!next.matches("\\p{L}+") || lexicon.isFunctionWord(next));
  }

  /** Whether an article or a measure comes just before, as in "a 330ml can". */
  private boolean isNoun(Haystack.Span span, Haystack text) {
    String before = text.text().substring(0, span.start()).strip();
    String word = before.substring(before.lastIndexOf(' ') + 1).toLowerCase(Locale.ROOT);
    return lexicon.isArticle(word) || word.matches("\\d.*\\p{L}");
  }

  /** Where the value stands: whole, or else without its article or what qualifies it. */
  private List<Haystack.Span> spans(String value, Haystack text) {
    String lower = value.toLowerCase(Locale.ROOT);
    if (Column.isYesOrNo(value) || value.codePoints().noneMatch(Character::isLetterOrDigit)) {
      return List.of();
    }
    List<Haystack.Span> spans = text.words(value);
    int space = lower.indexOf(' ');
    if (spans.isEmpty() && space > 0 && lexicon.isArticle(lower.substring(0, space))) {
      spans = text.words(value.substring(space + 1));
    }
    String[] words = lower.split("[ _]", 2);
    if (spans.isEmpty() && words.length == 2 && lexicon.isAbbreviation(words[0])) {
      spans = text.words(words[0] + ". " + words[1]);
    }
    Matcher qualifier = QUALIFIER.matcher(value);
    if (spans.isEmpty() && qualifier.find() && qualifier.start() > 0) {
      return spans(value.substring(0, qualifier.start()), text);
    }
    if (value.equals(lower) && lexicon.is(value, Lexicon.WordClass.AUXILIARY)) {
      return spans.stream().filter(span -> isNoun(span, text)).toList();
    }
    return lexicon.isFunctionWord(lower) || (value.length() == 1 && !value.equals(lower))
        ? spans.stream()
            .filter(span -> !value.equals(lower) && text.text(span).equals(value))
            .toList()
        : spans;
  }
}
