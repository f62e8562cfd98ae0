package dev.cento.learn.auto.align;

import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Where some of a column's names take "the" and others do not ("in the Fens", "in Kent"), makes the
 * article a part of the value, so that one wording suits them all.
 */
final class NameArticles {
  /** With more names than this, a condition that lists them cannot be read. */
  private static final int MOST_NAMES = 8;

  private final Lexicon lexicon;
  private final String article;

  /** For each name, and each last word of a longer name, whether its uses have the article. */
  private final Map<String, Tally<Boolean>> uses = new HashMap<>();

  private NameArticles(Lexicon lexicon) {
    this.lexicon = lexicon;
    article = lexicon.first(Lexicon.WordClass.DETERMINER);
  }

  /** Moves the article into each column's slots, if it depends on the name. */
  static void mark(List<Column> columns, List<List<Symbol>> texts, Lexicon lexicon) {
    List<Column> names =
        columns.stream()
            .filter(column -> column.type() == Column.Type.TEXT && lexicon.genders().isEmpty())
            .toList();
    NameArticles articles = new NameArticles(lexicon);
    names.forEach(column -> articles.count(column, texts));
    names.forEach(column -> articles.mark(column, texts, names));
  }

  private void count(Column column, List<List<Symbol>> texts) {
    for (int row = 0; row < texts.size(); row++) {
      List<Symbol> text = texts.get(row);
      for (int at = 1; at < text.size(); at++) {
        if (isWholeName(column, text, at)) {
          String name = column.text(column.code(row));
          for (String key : List.of(name, lastWord(name))) {
            uses.computeIfAbsent(key, k -> new Tally<>()).add(text.get(at - 1).is(article));
          }
        }
      }
    }
  }

  private static String lastWord(String name) {
    return name.contains(" ") ? name.substring(name.lastIndexOf(' ')) : name;
  }

  /** A name takes what it takes in any column, or else what names that end alike do: "Valley". */
  private boolean takesArticle(String name) {
    return uses.getOrDefault(name, uses.getOrDefault(lastWord(name), new Tally<>())).share(true)
        > Evidence.SIGMA;
  }

  private void mark(Column column, List<List<Symbol>> texts, List<Column> columns) {
    int[] with = new int[column.distinct()];
    int[] all = new int[column.distinct()];
    for (int row = 0; row < texts.size(); row++) {
      List<Symbol> text = texts.get(row);
      for (int at = 1; at < text.size(); at++) {
        if (isWholeName(column, text, at)) {
          all[column.code(row)]++;
          with[column.code(row)] += text.get(at - 1).is(article) ? 1 : 0;
        }
      }
    }
    List<String> taking =
        Requirement.among(column, code -> takesArticle(column.text(code))).values();
    int others =
        IntStream.range(0, all.length)
            .map(code -> taking.contains(column.text(code)) ? 0 : all[code])
            .sum();
    boolean elsewhere =
        taking.stream()
            .anyMatch(
                name ->
                    columns.stream()
                        .anyMatch(
                            other ->
                                !other.equals(column)
                                    && IntStream.range(0, other.distinct())
                                        .mapToObj(other::text)
                                        .anyMatch(name::equals)));
    if (taking.isEmpty()
        || taking.size() > MOST_NAMES
        || others < 2
        || (Chance.byValue(with, all) <= 0 && !elsewhere)) {
      return;
    }
    // A common noun that texts do not show here may need another article.
    Requirement known =
        Requirement.except(
            column, code -> all[code] == 0 && Character.isLowerCase(column.text(code).charAt(0)));
    for (List<Symbol> text : texts) {
      for (int at = text.size() - 1; at > 0; at--) {
        if (isWholeName(column, text, at)) {
          Symbol old = text.get(at);
          Symbol first = text.get(at - 1).is(article) ? text.remove(--at) : old;
          text.set(
              at,
              Symbol.slot(
                  spelling(Objects.requireNonNull(old.spelling()), taking, known),
                  old.text(),
                  first.spaced(),
                  first.start(),
                  old.end()));
        }
      }
    }
  }

  /** Whether the slot is a plain copy of a name, with no word of its noun phrase but an article. */
  private boolean isWholeName(Column column, List<Symbol> text, int at) {
    Symbol slot = text.get(at);
    Symbol before = text.get(at - 1);
    Symbol next = at + 1 < text.size() ? text.get(at + 1) : null;
    return slot.copies(column)
        && Objects.requireNonNull(slot.spelling()).variants().size() == 1
        && Character.isUpperCase(column.text(0).charAt(0))
        && !before.isSlot()
        && !before.is(",")
        && !before.word().startsWith("'")
        && (before.is(article) || !lexicon.isArticle(before.word()))
        && (!lexicon.isContent(before) || lexicon.looksFinite(before.word()))
        && (next == null || !(next.isSlot() || lexicon.isContent(next) || next.is("-")));
  }

  private ValueSpelling spelling(ValueSpelling plain, List<String> taking, Requirement known) {
    Column column = plain.column();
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
