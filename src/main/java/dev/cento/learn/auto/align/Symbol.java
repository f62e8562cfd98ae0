package dev.cento.learn.auto.align;

import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.rulebook.Rewriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One piece of an aligned text: a word, a mark, or a slot where a value was copied.
 *
 * @param key what tells it from other symbols
 * @param word its text in lower case; for a slot, the same as the key unless its value never varies
 * @param text what a rule prints for it, unless it is a slot or has forms
 * @param spaced whether white space comes before it
 * @param start its first char in the example's text
 * @param cues the columns that it says in other words than their values
 */
public record Symbol(
    String key,
    String word,
    String text,
    boolean spaced,
    int start,
    int end,
    @Nullable ValueSpelling spelling,
    @Nullable Forms forms,
    List<Column> cues) {

  /**
   * The forms of a word that agrees with a column.
   *
   * @param texts by plural category for a number, and otherwise by code; empty if only the form
   *     seen is known
   * @param guard what the column must satisfy for a form to be known
   */
  public record Forms(Column column, List<String> texts, @Nullable Requirement guard) {}

  static Symbol of(String text, boolean spaced, int start, int end) {
    String word = text.toLowerCase(Locale.ROOT).replace('’', '\'').intern();
    return new Symbol(word, word, text, spaced, start, end, null, null, List.of());
  }

  /** A word or mark that no text holds at this place. */
  public static Symbol added(String text, boolean spaced) {
    return of(text, spaced, 0, 0);
  }

  public static Symbol slot(
      ValueSpelling spelling, String text, boolean spaced, int start, int end) {
    Column column = spelling.column();
    String word =
        column.isConstant() && column.text(0).equals(column.text(0).toLowerCase(Locale.ROOT))
            ? column.text(0).toLowerCase(Locale.ROOT)
            : spelling.key();
    return new Symbol(spelling.key(), word, text, spaced, start, end, spelling, null, List.of());
  }

  public boolean isSlot() {
    return spelling != null;
  }

  public boolean copies(@Nullable Column column) {
    return spelling != null && spelling.column().equals(column);
  }

  /** Whether it says a fact. */
  public boolean isAnchor() {
    return spelling != null || !cues.isEmpty();
  }

  /** The columns that it says. */
  public List<Column> columns() {
    return spelling == null ? cues : List.of(spelling.column());
  }

  /** Whether it is punctuation. Currency signs and the like are words. */
  public boolean isMark() {
    int first = word.codePointAt(0);
    return spelling == null
        && !Character.isLetterOrDigit(first)
        && Character.getType(first) != Character.CURRENCY_SYMBOL
        && Character.getType(first) != Character.OTHER_NUMBER
        && first != '%';
  }

  public boolean isNumber() {
    return spelling == null ? Character.isDigit(word.codePointAt(0)) : spelling.column().isNumber();
  }

  public boolean is(String mark) {
    return key.equals(mark);
  }

  /** The same word with its capitals kept, so that it is in no word class. */
  Symbol asName() {
    return new Symbol(text, text, text, spaced, start, end, spelling, forms, cues);
  }

  public Symbol withText(String newText) {
    return new Symbol(key, word, newText, spaced, start, end, spelling, forms, cues);
  }

  /** The same symbol with another column in place of the one that it says. */
  public Symbol about(Column other) {
    ValueSpelling own = spelling;
    if (own == null) {
      return cues.isEmpty() ? this : withCues(List.of(other));
    }
    Rewriter renaming =
        Rewriter.ofNames(use -> use.name().equals(own.column().name()) ? other.name() : use.name());
    List<ValueSpelling.Variant> variants =
        own.variants().stream()
            .map(
                v ->
                    new ValueSpelling.Variant(
                        renaming.wording(v.wording()), renaming.condition(v.when())))
            .toList();
    return slot(ValueSpelling.of(other, variants), text, spaced, start, end);
  }

  public Symbol withSpace(boolean space) {
    return new Symbol(key, word, text, space, start, end, spelling, forms, cues);
  }

  Symbol withCues(List<Column> columns) {
    return new Symbol(key, word, text, spaced, start, end, spelling, forms, columns);
  }

  /** The same word, agreeing with a column; all of its forms count as {@code usual}. */
  Symbol withForms(Forms agreeing, String usual) {
    String own = usual.toLowerCase(Locale.ROOT);
    String both =
        own + "|" + agreeing.column() + "|" + agreeing.texts().toString().toLowerCase(Locale.ROOT);
    return new Symbol(both, own, usual, spaced, start, end, null, agreeing, cues);
  }

  /** The keys of these symbols, as one text. */
  public static String key(List<Symbol> symbols) {
    StringBuilder key = new StringBuilder();
    symbols.forEach(symbol -> key.append(symbol.key).append(' '));
    return key.toString();
  }
}
