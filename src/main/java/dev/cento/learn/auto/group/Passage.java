package dev.cento.learn.auto.group;

import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.text.Token;
import dev.cento.record.Example;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One text as tokens, in which members and their copies are marked as they are found. */
final class Passage {
  private static final Set<String> STOPS = Set.of(".", "!", "?", "。", "！", "？");

  private final Example example;
  private final Lexicon lexicon;
  private final List<Token> tokens;
  private final Map<Integer, Copy> copies = new HashMap<>();
  private final BitSet copied = new BitSet();

  /** Tokens {@code from} to {@code to} give a column's value. */
  record Copy(String column, List<Wording.Format> formats, int from, int to) {}

  Passage(Example example, Lexicon lexicon) {
    this.example = example;
    this.lexicon = lexicon;
    tokens = Token.split(example.text());
  }

  Example example() {
    return example;
  }

  int size() {
    return tokens.size();
  }

  String word(int at) {
    return tokens.get(at).word();
  }

  /** Where these words stand, in any letter case. */
  List<Copy> find(String column, List<Wording.Format> formats, String printed) {
    List<Token> wanted = Token.split(printed);
    List<Copy> found = new ArrayList<>();
    for (int at = 0; !wanted.isEmpty() && at + wanted.size() <= size(); at++) {
      int same = 0;
      while (same < wanted.size() && word(at + same).equals(wanted.get(same).word())) {
        same++;
      }
      if (same == wanted.size()
          && (at == 0 || !word(at - 1).equals("'") || same > 1 || printed.length() > 1)) {
        found.add(new Copy(column, formats, at, at + same));
      }
    }
    return found;
  }

  boolean isFree(Copy copy) {
    return !hasCopy(copy.from, copy.to);
  }

  boolean hasCopy(int from, int to) {
    return !copied.get(from, to).isEmpty();
  }

  void mark(Copy copy) {
    copies.put(copy.from, copy);
    copied.set(copy.from, copy.to);
  }

  boolean isStop(int at) {
    return STOPS.contains(word(at))
        && !copied.get(at)
        && (at + 1 == size() || tokens.get(at + 1).spaced() || !word(at).equals("."))
        && (at == 0 || !lexicon.isAbbreviation(word(at - 1)));
  }

  /** Whether it can part two members: a stop, a comma or "and". */
  boolean isJoiner(int at) {
    return isStop(at) || word(at).matches("[,;、，]") || lexicon.is(word(at), Lexicon.WordClass.AND);
  }

  /** The first token of the sentence that holds this one. */
  int sentenceStart(int at) {
    int start = at;
    while (start > 0 && !isStop(start - 1) && !space(start).contains("\n")) {
      start--;
    }
    return start;
  }

  /** The stop of the sentence that holds this token, or else the token after its last. */
  int sentenceEnd(int at) {
    int end = at + 1;
    while (end < size() && !isStop(end) && !space(end).contains("\n")) {
      end++;
    }
    return end;
  }

  private String space(int at) {
    return at == 0 ? "" : between(at, at);
  }

  /** The text from the end of the token before {@code from} to the start of token {@code to}. */
  String between(int from, int to) {
    String text = example.text();
    return text.substring(
        from == 0 ? 0 : tokens.get(from - 1).end(),
        to == size() ? text.length() : tokens.get(to).start());
  }

  String text(int from, int to) {
    return example.text().substring(tokens.get(from).start(), tokens.get(to - 1).end());
  }

  /** The tokens, with a slot for each copy that has been marked. */
  List<Term> terms(int from, int to) {
    List<Term> terms = new ArrayList<>();
    for (int at = from; at < to; ) {
      Copy copy = copies.get(at);
      terms.add(
          copy == null
              ? new Term(word(at), space(at), new Wording.Words(tokens.get(at).text()), null)
              : Term.copy(copy.column, copy.formats, space(at)));
      at = copy == null ? at + 1 : copy.to;
    }
    return terms;
  }
}
