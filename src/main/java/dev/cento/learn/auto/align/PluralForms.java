package dev.cento.learn.auto.align;

import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Makes the words after a copied number agree with it. */
final class PluralForms {
  private final Lexicon lexicon;
  private final Printing printing;
  private final Column column;

  /** For each word that follows the number, how often it does so in each plural category. */
  private final Map<String, int[]> seen = new TreeMap<>();

  private final Map<String, Optional<Symbol.Forms>> forms = new HashMap<>();
  private final Map<String, String> spellings = new HashMap<>();

  private PluralForms(Column column, Lexicon lexicon, Printing printing) {
    this.column = column;
    this.lexicon = lexicon;
    this.printing = printing;
  }

  static void mark(Column column, List<List<Symbol>> texts, Lexicon lexicon, Printing printing) {
    PluralForms plurals = new PluralForms(column, lexicon, printing);
    int[] categories =
        IntStream.range(0, column.distinct())
            .map(code -> printing.category(column.text(code)))
            .toArray();
    for (boolean counting : new boolean[] {true, false}) {
      for (int row : column.present().stream().toArray()) {
        List<Symbol> text = texts.get(row);
        for (int at = 0; at < text.size(); at++) {
          if (text.get(at).copies(column) && !isEndOfRange(text, at)) {
            if (counting) {
              plurals.count(text, at, categories[column.code(row)]);
            } else {
              plurals.mark(text, at);
            }
          }
        }
      }
    }
  }

  private static boolean isEndOfRange(List<Symbol> text, int at) {
    return at > 0 && text.get(at - 1).is("-");
  }

  /**
   * The content words that follow directly: the noun, and perhaps an adjective or a name before it.
   */
  private int end(List<Symbol> text, int slot) {
    int end = slot + 1;
    while (end < text.size()
        && (end <= slot + 2
            || (end == slot + 3
                && text.subList(slot + 1, end).stream()
                    .allMatch(word -> Character.isUpperCase(word.text().charAt(0)))))
        && lexicon.isContent(text.get(end))
        && text.get(end).spaced()) {
      end++;
    }
    return end;
  }

  private void count(List<Symbol> text, int slot, int category) {
    for (Symbol word : text.subList(slot + 1, end(text, slot))) {
      seen.computeIfAbsent(word.word(), w -> new int[printing.categories()])[category]++;
      spellings.putIfAbsent(word.word(), word.text());
    }
  }

  private void mark(List<Symbol> text, int slot) {
    int end = end(text, slot);
    for (int at = slot + 1; at < end; at++) {
      Symbol.Forms own = forms.computeIfAbsent(text.get(at).word(), this::formsOf).orElse(null);
      if (own != null) {
        List<String> texts = own.texts();
        text.set(
            at,
            text.get(at)
                .withForms(
                    own, texts.isEmpty() ? text.get(at).text() : texts.get(texts.size() - 1)));
        int before = slot - 1;
        while (before >= 0 && lexicon.is(text.get(before).word(), Lexicon.WordClass.ADVERB)) {
          before--;
        }
        if (before < 0 || opensClause(text.get(before))) {
          markVerb(text, at + 1);
        } else if (lexicon.is(text.get(before).word(), Lexicon.WordClass.COPULA)) {
          int verb =
              before > 0 && lexicon.is(text.get(before - 1).word(), Lexicon.WordClass.AUXILIARY)
                  ? before - 1
                  : before;
          if (verb > 0 && lexicon.is(text.get(verb - 1).word(), Lexicon.WordClass.EXISTENTIAL)) {
            markVerb(text, verb);
          }
        }
        return;
      }
    }
  }

  private boolean opensClause(Symbol symbol) {
    return symbol.isMark()
        || lexicon.is(
            symbol.word(),
            Lexicon.WordClass.AND,
            Lexicon.WordClass.BUT,
            Lexicon.WordClass.RELATIVE,
            Lexicon.WordClass.SUBORDINATOR);
  }

  private void markVerb(List<Symbol> text, int at) {
    if (at < text.size()) {
      lexicon
          .agreeing(text.get(at).word())
          .ifPresent(
              pair ->
                  text.set(
                      at,
                      text.get(at).withForms(new Symbol.Forms(column, pair, null), pair.get(1))));
    }
  }

  private Optional<Symbol.Forms> formsOf(String word) {
    int one = printing.category("1");
    List<String> byCategory = new ArrayList<>();
    for (int category = 0; category < printing.categories(); category++) {
      int own = category;
      byCategory.add(
          seen.entrySet().stream()
              .filter(entry -> entry.getValue()[own] > 0 && isFormOf(entry.getKey(), word))
              .max(Comparator.comparingInt(entry -> entry.getValue()[own]))
              .map(entry -> spellings.getOrDefault(entry.getKey(), ""))
              .orElse(""));
    }
    Set<String> distinct = new HashSet<>(byCategory);
    distinct.remove("");
    if (distinct.size() < 2) {
      // A text or two that leave a plural after 1 are slips; units do not look like plurals.
      if (one == printing.category("5") || !lexicon.looksPlural(word)) {
        return Optional.empty();
      }
      String text = spellings.getOrDefault(word, word);
      Optional<String> singular = lexicon.singular(text);
      if (singular.isEmpty()) {
        Requirement notOne = Requirement.listed(column, Requirement.Kind.EXCEPT, List.of("1"));
        return byCategory.get(one).isEmpty()
            ? Optional.of(new Symbol.Forms(column, List.of(), notOne))
            : Optional.empty();
      }
      byCategory.set(one, singular.get());
    }
    // The last form serves for the categories after it.
    while (byCategory.get(byCategory.size() - 1).isEmpty()) {
      byCategory.remove(byCategory.size() - 1);
    }
    String usual = byCategory.get(byCategory.size() - 1);
    byCategory.replaceAll(form -> form.isEmpty() ? usual : form);
    return Optional.of(new Symbol.Forms(column, byCategory, null));
  }

  private static boolean isFormOf(String one, String other) {
    int shared = Pointers.sharedStart(one, other);
    return one.equals(other)
        || (shared >= 3 && Math.max(one.length(), other.length()) - shared <= 3);
  }
}
