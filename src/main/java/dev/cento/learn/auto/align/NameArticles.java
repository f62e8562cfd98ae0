package dev.cento.learn.auto.align;

import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Where some of a column's names take "the" and others do not ("in the Fens", "in Kent"), makes the
 * article a part of the value, so that one wording suits them all.
 */
final class NameArticles {
  /** With more names than this, a condition that lists them cannot be read. */
  private static final int MOST_NAMES = 8;

  private final Column column;
  private final Lexicon lexicon;
  private final String article;

  private NameArticles(Column column, Lexicon lexicon) {
    this.column = column;
    this.lexicon = lexicon;
    article = lexicon.first(Lexicon.WordClass.DETERMINER);
  }

  /** Moves the article into the column's slots, if it depends on the name. */
  static void mark(Column column, List<List<Symbol>> texts, Lexicon lexicon) {
    if (column.type() == Column.Type.TEXT && lexicon.genders().isEmpty()) {
      new NameArticles(column, lexicon).mark(texts);
    }
  }

  private void mark(List<List<Symbol>> texts) {
    int[] with = new int[column.distinct()];
    int[] all = new int[column.distinct()];
    for (int row = 0; row < texts.size(); row++) {
      List<Symbol> text = texts.get(row);
      for (int at = 1; at < text.size(); at++) {
        if (isWholeName(text, at)) {
          all[column.code(row)]++;
          with[column.code(row)] += text.get(at - 1).is(article) ? 1 : 0;
        }
      }
    }
    Requirement taking = Requirement.among(column, code -> 2 * with[code] > all[code]);
    int others =
        IntStream.range(0, all.length)
            .map(code -> 2 * with[code] > all[code] ? 0 : all[code])
            .sum();
    if (taking.values().isEmpty()
        || taking.values().size() > MOST_NAMES
        || others < 2
        || Chance.byValue(with, all) <= 0) {
      return;
    }
    // A common noun that texts do not show here may need another article.
    Requirement known =
        Requirement.except(
            column, code -> all[code] == 0 && Character.isLowerCase(column.text(code).charAt(0)));
    for (List<Symbol> text : texts) {
      for (int at = text.size() - 1; at > 0; at--) {
        if (isWholeName(text, at)) {
          Symbol old = text.get(at);
          Symbol first = text.get(at - 1).is(article) ? text.remove(--at) : old;
          text.set(
              at,
              Symbol.slot(
                  spelling(Objects.requireNonNull(old.spelling()), taking.values(), known),
                  old.text(),
                  first.spaced(),
                  first.start(),
                  old.end()));
        }
      }
    }
  }

  /** Whether the slot is a plain copy of a name, with no word of its noun phrase but an article. */
  private boolean isWholeName(List<Symbol> text, int at) {
    Symbol slot = text.get(at);
    Symbol before = text.get(at - 1);
    Symbol next = at + 1 < text.size() ? text.get(at + 1) : null;
    return slot.copies(column)
        && Objects.requireNonNull(slot.spelling()).variants().size() == 1
        && Character.isUpperCase(column.text(0).charAt(0))
        && !before.isSlot()
        && !before.word().startsWith("'")
        && (before.is(article) || !lexicon.isArticle(before.word()))
        && (!lexicon.isContent(before) || lexicon.looksFinite(before.word()))
        && (next == null || !(next.isSlot() || lexicon.isContent(next) || next.is("-")));
  }

  private ValueSpelling spelling(ValueSpelling plain, List<String> taking, Requirement known) {
    Wording copy = plain.variants().get(0).wording();
    List<Wording.Part> parts = new ArrayList<>(copy.parts());
    parts.add(0, new Wording.Words(article + " "));
    return new ValueSpelling(
        column,
        "{" + column + " name}",
        List.of(
            new ValueSpelling.Variant(
                new Wording(parts), new Condition.In(column.operand(), false, taking)),
            new ValueSpelling.Variant(copy, new Condition.In(column.operand(), true, taking))),
        known.values().isEmpty() ? plain.guard() : known);
  }
}
