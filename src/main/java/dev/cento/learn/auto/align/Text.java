package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.text.Token;
import dev.cento.record.Example;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One example while it is being aligned: its tokens, and the anchors found so far. */
public final class Text {
  private final Example example;
  private final Row row;
  private final List<Token> tokens;
  private final List<Anchor> anchors = new ArrayList<>();
  private final BitSet taken = new BitSet();

  Text(Example example, Row row) {
    this.example = example;
    this.row = row;
    this.tokens = Token.split(example.text());
  }

  public Example example() {
    return example;
  }

  public Row row() {
    return row;
  }

  public List<Token> tokens() {
    return tokens;
  }

  /** In text order. */
  public List<Anchor> anchors() {
    return anchors;
  }

  /** The lower-case token at a position, or nothing beyond the text's ends. */
  public String word(int at) {
    return at < 0 || at >= tokens.size() ? "" : tokens.get(at).word();
  }

  /** A stretch of tokens as it was written. */
  public String source(int from, int to) {
    return example.text().substring(tokens.get(from).start(), tokens.get(to - 1).end());
  }

  public boolean isFree(int from, int to) {
    int next = taken.nextSetBit(from);
    return next < 0 || next >= to;
  }

  /** Whether a token is the ending of a copied word. */
  public boolean isEnding(int at) {
    Token token = tokens.get(at);
    return at > 0
        && !token.spaced()
        && token.isWord()
        && !token.isUnspacedScript()
        && tokens.get(at - 1).isWord();
  }

  public boolean says(Column column) {
    return anchorOf(column) != null;
  }

  @Nullable Anchor anchorOf(Column column) {
    for (Anchor anchor : anchors) {
      if (anchor.columns().contains(column)) {
        return anchor;
      }
    }
    return null;
  }

  void add(Anchor anchor) {
    anchors.add(anchor);
    anchors.sort(Comparator.comparingInt(Anchor::from));
    taken.set(anchor.from(), anchor.to());
  }

  void removeIf(Predicate<Anchor> unwanted) {
    anchors.stream().filter(unwanted).forEach(anchor -> taken.clear(anchor.from(), anchor.to()));
    anchors.removeIf(unwanted);
  }

  /** Cuts the ending off an anchor's last token, so that it becomes a word of its own. */
  void splitEnding(Anchor anchor, int letters) {
    Token whole = tokens.get(anchor.to() - 1);
    int cut = whole.text().length() - letters;
    tokens.set(
        anchor.to() - 1, Token.of(whole.text().substring(0, cut), whole.start(), whole.spaced()));
    tokens.add(anchor.to(), Token.of(whole.text().substring(cut), whole.start() + cut, false));
    anchors.replaceAll(
        a ->
            a.from() < anchor.to()
                ? a
                : new Anchor(
                    a.from() + 1,
                    a.to() + 1,
                    a.kind(),
                    a.columns(),
                    a.cue(),
                    a.express(),
                    a.core()));
    taken.clear();
    anchors.forEach(a -> taken.set(a.from(), a.to()));
  }
}
