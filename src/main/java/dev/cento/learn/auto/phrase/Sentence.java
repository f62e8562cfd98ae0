package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.align.Tokenizer;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One sentence of a text.
 *
 * @param index its place in the text, from 0
 * @param symbols without the final mark, and with the first word in its usual letter case
 * @param stop the final mark with any space before it; empty if the text has none
 */
public record Sentence(
    int row, int index, List<Symbol> symbols, String stop, boolean startsParagraph) {
  private static final String STOPS = ".!?。！？؟।";

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sentence sentence && row == sentence.row && index == sentence.index;
  }

  @Override
  public int hashCode() {
    return row * 31 + index;
  }

  public boolean isQuestion() {
    return isQuestion(stop);
  }

  public static boolean isQuestion(String stop) {
    return stop.contains("?") || stop.contains("？") || stop.contains("؟");
  }

  /** The sentences of all the texts. */
  static List<Sentence> split(AlignedCorpus corpus) {
    List<Sentence> all = new ArrayList<>();
    for (int row = 0; row < corpus.sheet().size(); row++) {
      split(corpus, row, all);
    }
    addCommas(all, corpus.lexicon());
    Map<String, Tally<String>> inside = new HashMap<>();
    for (Sentence sentence : all) {
      sentence.symbols.stream()
          .skip(1)
          .forEach(s -> inside.computeIfAbsent(s.key(), k -> new Tally<>()).add(s.text()));
    }
    for (Sentence sentence : all) {
      Symbol first = sentence.symbols.get(0);
      String lower =
          first.text().substring(0, 1).toLowerCase(Locale.ROOT) + first.text().substring(1);
      Tally<String> seen = inside.getOrDefault(first.key(), new Tally<>());
      boolean keep =
          seen.count(first.text()) > seen.count(lower)
              || (first.text().length() > 1
                  && first.text().equals(first.text().toUpperCase(Locale.ROOT)));
      sentence.symbols.set(0, first.withText(keep ? first.text() : lower).withSpace(true));
    }
    return all;
  }

  /** Gives a comma to each relative clause after a name, if many texts have one before its word. */
  private static void addCommas(List<Sentence> all, Lexicon lexicon) {
    Map<String, Tally<Boolean>> commas = new HashMap<>();
    for (boolean adding : new boolean[] {false, true}) {
      for (Sentence sentence : all) {
        List<Symbol> symbols = sentence.symbols;
        for (int at = symbols.size() - 1; at > 0; at--) {
          boolean comma = at > 1 && symbols.get(at - 1).is(",");
          Symbol name = symbols.get(at - (comma ? 2 : 1));
          if (lexicon.is(symbols.get(at).word(), Lexicon.WordClass.RELATIVE)
              && name.isSlot()
              && Character.isUpperCase(name.text().charAt(0))) {
            Tally<Boolean> seen =
                commas.computeIfAbsent(symbols.get(at).word(), word -> new Tally<>());
            if (!adding) {
              seen.add(comma);
            } else if (!comma && 4 * seen.count(true) > seen.total()) {
              symbols.add(at, Symbol.added(",", false));
            }
          }
        }
      }
    }
  }

  private static void split(AlignedCorpus corpus, int row, List<Sentence> all) {
    List<Symbol> text = corpus.text(row);
    String source = corpus.sheet().example(row).text();
    boolean cased = !source.equals(source.toLowerCase(Locale.ROOT));
    List<Symbol> symbols = new ArrayList<>();
    boolean paragraph = false;
    int index = 0;
    for (int at = 0; at <= text.size(); at++) {
      Symbol symbol = at < text.size() ? text.get(at) : null;
      String stop =
          symbol == null || symbol.is(Tokenizer.PARAGRAPH)
              ? ""
              : stop(text, at, cased, corpus.lexicon());
      if (symbol != null && (stop == null || symbol.isSlot())) {
        symbols.add(symbol);
      }
      if (stop != null && !symbols.isEmpty()) {
        all.add(new Sentence(row, index++, symbols, stop, paragraph));
        symbols = new ArrayList<>();
        paragraph = false;
      }
      paragraph |= symbol != null && symbol.is(Tokenizer.PARAGRAPH);
    }
  }

  /** The mark with which this symbol ends a sentence, or null if it ends none. */
  private static @Nullable String stop(List<Symbol> text, int at, boolean cased, Lexicon lexicon) {
    Symbol symbol = text.get(at);
    Symbol next = at + 1 < text.size() ? text.get(at + 1) : null;
    if (symbol.isSlot()) {
      // A value's own full stop also serves as the sentence's.
      return symbol.text().endsWith(".")
              && (next == null || (!next.isSlot() && Character.isUpperCase(next.text().charAt(0))))
          ? "."
          : null;
    }
    if (!STOPS.contains(symbol.key())) {
      return null;
    }
    if (symbol.is(".") && next != null && !next.is(Tokenizer.PARAGRAPH) && !next.is(".")) {
      String before = at == 0 ? "" : text.get(at - 1).key();
      boolean initial = at > 1 && before.length() == 1 && text.get(at - 2).is(".");
      if (lexicon.isAbbreviation(before)
          || (cased && !next.isSlot() && Character.isLowerCase(next.text().charAt(0)) && initial)
          || (!next.spaced()
              && (before.length() == 1 || !Character.isUpperCase(next.text().charAt(0))))) {
        return null;
      }
    }
    return symbol.spaced() && !symbol.is(".") ? "\u00a0" + symbol.text() : symbol.text();
  }
}
