package dev.cento.learn.auto.align;

import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Tally;
import dev.cento.learn.text.Token;
import dev.cento.record.Value;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where some of a column's values or items take an article and others none ("an apron and gloves"),
 * learns each item's words as a table. An item that the texts do not show gets no row, so nothing
 * is guessed.
 */
final class ItemArticles {
  /** With fewer than one item in this many on either side, those are slips. */
  private static final int SLIP = 8;

  private static final int MOST_VALUES = 48;

  private final Column column;
  private final Sheet sheet;
  private final Lexicon lexicon;

  /** For each item, the articles that texts put before it; an empty one for none. */
  private final Map<String, Tally<String>> articles = new HashMap<>();

  private ItemArticles(Column column, Sheet sheet, Lexicon lexicon) {
    this.column = column;
    this.sheet = sheet;
    this.lexicon = lexicon;
  }

  /** Whether it holds a few texts in lower case, each of which is then a list of one. */
  static boolean hasCommonNouns(Column column) {
    return column.isAttribute()
        && column.type() == Column.Type.TEXT
        && column.distinct() <= MOST_VALUES
        && count(column, Character::isLowerCase) > count(column, Character::isUpperCase)
        && count(column, Character::isLowerCase) > 1;
  }

  private static long count(Column column, IntPredicate firstLetter) {
    return IntStream.range(0, column.distinct())
        .filter(code -> firstLetter.test(column.text(code).charAt(0)))
        .count();
  }

  /** Gives the list's slots the table's words, if it needs one. */
  static void mark(Column column, Sheet sheet, List<List<Symbol>> texts, Lexicon lexicon) {
    ItemArticles items = new ItemArticles(column, sheet, lexicon);
    column.present().stream().forEach(row -> items.count(row, texts.get(row)));
    long bare = items.articles.values().stream().mapToInt(seen -> seen.count("")).sum();
    long all = items.articles.values().stream().mapToInt(Tally::total).sum();
    boolean differ =
        items.articles.values().stream()
                .filter(seen -> seen.total() > 1)
                .map(seen -> seen.top().orElseThrow().isEmpty())
                .distinct()
                .count()
            > 1;
    // Where writers disagree on a value's article, it is their habit and not the value's.
    long slips =
        items.articles.values().stream()
            .mapToInt(seen -> Math.min(seen.count(""), seen.total() - seen.count("")))
            .sum();
    boolean mixed =
        column.type() == Column.Type.LIST
            ? differ || SLIP * Math.min(bare, all - bare) > all
            : (differ || (items.hasMassNouns() && SLIP * (all - bare) > all))
                && SLIP * slips <= Math.min(bare, all - bare) + SLIP;
    if (mixed && items.standsAlone(texts)) {
      ValueSpelling spelling = items.table();
      texts.forEach(text -> items.put(text, spelling));
    }
  }

  private void count(int row, List<Symbol> symbols) {
    Haystack text = new Haystack(sheet.example(row).text());
    List<Token> tokens = Token.split(text.text());
    List<String> items = column.value(column.code(row)).items();
    List<Haystack.Span> spans = items.stream().flatMap(item -> text.words(item).stream()).toList();
    for (String item : items) {
      for (Haystack.Span span : text.words(item)) {
        if (IntStream.range(0, symbols.size())
            .noneMatch(
                at ->
                    isWhole(symbols, at)
                        && symbols.get(at).start() <= span.start()
                        && span.end() <= symbols.get(at).end())) {
          continue;
        }
        String before = wordBefore(tokens, span);
        // In "a hat and scarf", the scarf shares the hat's article.
        boolean mayShare =
            lexicon.is(before, Lexicon.WordClass.AND, Lexicon.WordClass.OR) || before.equals(",");
        boolean shares =
            mayShare
                && !isPlural(item)
                && spans.stream()
                    .filter(other -> lexicon.isArticle(wordBefore(tokens, other)))
                    .map(Haystack.Span::start)
                    .toList()
                    .equals(
                        List.of(spans.stream().mapToInt(Haystack.Span::start).min().orElseThrow()));
        if (!shares && !lexicon.is(before, Lexicon.WordClass.DETERMINER)) {
          articles
              .computeIfAbsent(item, key -> new Tally<>())
              .add(lexicon.is(before, Lexicon.WordClass.INDEFINITE) ? before : "");
        }
      }
    }
  }

  /** Whether several items go without an article, and have none of their own. */
  private boolean hasMassNouns() {
    return articles.entrySet().stream()
            .filter(
                item ->
                    item.getValue().count("") > 0
                        && !lexicon.isArticle(item.getKey().split(" ", 2)[0]))
            .count()
        > 1;
  }

  private static String wordBefore(List<Token> tokens, Haystack.Span span) {
    return tokens.stream()
        .filter(token -> token.end() <= span.start())
        .reduce((first, second) -> second)
        .map(Token::word)
        .orElse("");
  }

  private boolean isPlural(String item) {
    return lexicon.looksPlural(item.substring(item.lastIndexOf(' ') + 1));
  }

  /** Whether the list is mostly a noun phrase itself, and not the words before some noun. */
  private boolean standsAlone(List<List<Symbol>> texts) {
    Tally<Boolean> alone = new Tally<>();
    for (List<Symbol> text : texts) {
      IntStream.range(0, text.size())
          .filter(at -> text.get(at).copies(column))
          .forEach(at -> alone.add(isWhole(text, at) && !precedesWord(text, at)));
    }
    return alone.top().orElse(false);
  }

  /** Whether the slot is all of its noun phrase but for an indefinite article, and no predicate. */
  private boolean isWhole(List<Symbol> text, int at) {
    int start = at;
    while (start > 0
        && (text.get(start - 1).isSlot() || lexicon.isContent(text.get(start - 1)))
        && !lexicon.looksFinite(text.get(start - 1).word())) {
      start--;
    }
    String before = start == 0 ? "" : text.get(start - 1).word();
    boolean single = column.type() == Column.Type.TEXT;
    return text.get(at).copies(column)
        && !CountedNouns.isPlural(text.get(at))
        && !(start < at
            ? lexicon.isArticle(before)
            : lexicon.is(before, Lexicon.WordClass.DETERMINER)
                || (single && lexicon.is(before, Lexicon.WordClass.COPULA)))
        && !(single && precedesWord(text, at) && !lexicon.looksFinite(text.get(at + 1).word()));
  }

  private boolean precedesWord(List<Symbol> text, int at) {
    int next = at + 1;
    // "A mellow, hard cheese" has two words before its noun.
    if (column.type() == Column.Type.TEXT
        && next + 2 < text.size()
        && text.get(next).is(",")
        && at > 0
        && lexicon.is(text.get(at - 1).word(), Lexicon.WordClass.INDEFINITE)
        && text.get(next + 1).isSlot()
        && !text.get(next + 1).isNumber()) {
      next += 2;
    }
    return next < text.size() && (text.get(next).isSlot() || lexicon.isContent(text.get(next)));
  }

  private @Nullable String words(String item) {
    String article =
        articles.getOrDefault(item, new Tally<>()).top().orElse(isPlural(item) ? "" : null);
    return article == null ? null : (article + " " + item).strip();
  }

  private ValueSpelling table() {
    String name = column + "_words";
    Column table =
        sheet.add(
            new Column.Definition(
                name,
                Column.Origin.LOOKUP,
                new Operand.Name(name),
                List.of(column),
                Column.Type.LIST),
            row -> {
              if (!column.present().has(row)) {
                return null;
              }
              List<String> items = column.value(column.code(row)).items();
              List<String> words =
                  items.stream().map(this::words).filter(Objects::nonNull).toList();
              return words.size() < items.size() ? null : new Value.Items(words);
            });
    return new ValueSpelling(
        column,
        "{" + name + "}",
        List.of(new ValueSpelling.Variant(Wording.of(Wording.Copy.of(name)), Condition.ALWAYS)),
        Requirement.present(table));
  }

  private void put(List<Symbol> text, ValueSpelling spelling) {
    for (int at = text.size() - 1; at >= 0; at--) {
      Symbol old = text.get(at);
      String before = at == 0 ? "" : text.get(at - 1).word();
      if (isWhole(text, at)) {
        text.set(at, Symbol.slot(spelling, old.text(), old.spaced(), old.start(), old.end()));
        if (lexicon.is(before, Lexicon.WordClass.INDEFINITE)) {
          text.remove(--at);
        }
      }
    }
  }
}
