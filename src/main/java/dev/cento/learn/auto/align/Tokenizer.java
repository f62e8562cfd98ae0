package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Cuts the words between a text's copies into symbols, and undoes elisions and contractions. */
public final class Tokenizer {
  /** The symbol between two paragraphs. */
  public static final String PARAGRAPH = "¶";

  private final Lexicon lexicon;
  private final Map<String, String> written;
  private final Map<String, String> fused;

  Tokenizer(Lexicon lexicon) {
    this.lexicon = lexicon;
    written = lexicon.written();
    fused = lexicon.fused();
  }

  /** The copies are in the text's order. */
  List<Symbol> symbols(String text, List<Finder.Copy> copies) {
    List<Symbol> symbols = new ArrayList<>();
    int at = 0;
    for (Finder.Copy copy : copies) {
      Haystack.Span span = copy.span();
      words(text, at, span.start(), symbols);
      String seen = text.substring(span.start(), span.end());
      boolean restored = restore(symbols, copy, seen);
      symbols.add(
          Symbol.slot(
              copy.spelling(),
              seen,
              restored || isSpaced(text, span.start()),
              span.start(),
              span.end()));
      at = span.end();
    }
    words(text, at, text.length(), symbols);
    return symbols;
  }

  /** Gives the word before a slot the form that suits any value: finishing changes it back. */
  private boolean restore(List<Symbol> symbols, Finder.Copy copy, String seen) {
    if (symbols.isEmpty()) {
      return false;
    }
    Symbol last = symbols.get(symbols.size() - 1);
    String full = written.get(last.text().toLowerCase(Locale.ROOT).replace('’', '\''));
    Column column = copy.column();
    if (full == null
        && fused.containsKey(last.key())
        && IntStream.range(0, column.distinct())
            .mapToObj(column::text)
            .anyMatch(value -> value.endsWith(" " + seen))) {
      full = fused.get(last.key());
    }
    if (full != null) {
      symbols.set(symbols.size() - 1, Symbol.of(full, last.spaced(), last.start(), last.end()));
    }
    return full != null || lexicon.is(last.key(), Lexicon.WordClass.ELIDED);
  }

  private void words(String text, int from, int to, List<Symbol> symbols) {
    List<Token> tokens = Token.split(text.substring(from, to));
    for (int i = 0; i < tokens.size(); i++) {
      int start = from + tokens.get(i).start();
      if (i + 1 < tokens.size()
          && tokens.get(i).isWord()
          && tokens.get(i + 1).word().equals("'")
          && !tokens.get(i + 1).spaced()) {
        String elided = tokens.get(i).word() + "'";
        boolean alone = written.containsKey(elided) || lexicon.is(elided, Lexicon.WordClass.ELIDED);
        i +=
            !alone
                    && i + 2 < tokens.size()
                    && tokens.get(i + 2).isWord()
                    && !tokens.get(i + 2).spaced()
                ? 2
                : 1;
      } else if (tokens.get(i).word().equals("'")
          && i + 1 < tokens.size()
          && tokens.get(i + 1).word().equals("s")
          && !tokens.get(i + 1).spaced()) {
        i++;
      }
      if (text.startsWith("\n\n", start - 2)) {
        symbols.add(Symbol.of(PARAGRAPH, false, start, start));
      }
      add(text, start, from + tokens.get(i).end(), symbols);
    }
    if (to < text.length() && text.startsWith("\n\n", to - 2)) {
      symbols.add(Symbol.of(PARAGRAPH, false, to, to));
    }
  }

  private void add(String text, int start, int end, List<Symbol> symbols) {
    Symbol symbol = Symbol.of(text.substring(start, end), isSpaced(text, start), start, end);
    String full = written.get(symbol.key());
    if (isName(symbol, symbols)) {
      symbols.add(symbol.asName());
    } else if (full == null) {
      symbols.add(symbol);
    } else if (full.contains(" ")) {
      // A verb after the subject's pronoun may have to follow its name, so it is written out.
      String[] words = full.split(" ", -1);
      int cut = words[0].length();
      boolean kept = !lexicon.is(words[0], Lexicon.WordClass.PRONOUN, Lexicon.WordClass.RELATIVE);
      symbols.add(Symbol.of(symbol.text().substring(0, cut), symbol.spaced(), start, start + cut));
      symbols.add(
          Symbol.of(words[1], !kept, start + cut, end)
              .withText(kept ? symbol.text().substring(cut) : words[1]));
    } else {
      symbols.add(Symbol.of(full, symbol.spaced(), start, end).withText(symbol.text()));
    }
  }

  /** Whether only its capitals tell it from a function word: "in May", "the US". */
  private boolean isName(Symbol symbol, List<Symbol> before) {
    if (before.isEmpty() || symbol.text().length() < 2) {
      return false;
    }
    Symbol last = before.get(before.size() - 1);
    int capital = lexicon.is(symbol.word(), Lexicon.WordClass.AUXILIARY) ? 0 : 1;
    return !last.isMark()
        && !Character.isUpperCase(last.text().charAt(0))
        && Character.isUpperCase(symbol.text().charAt(capital))
        && lexicon.is(
            symbol.word(),
            Lexicon.WordClass.AUXILIARY,
            Lexicon.WordClass.PRONOUN,
            Lexicon.WordClass.OBJECT);
  }

  private static boolean isSpaced(String text, int at) {
    return at > 0
        && (Character.isWhitespace(text.charAt(at - 1))
            || Character.isSpaceChar(text.charAt(at - 1)));
  }
}
