package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Anchor;
import dev.cento.learn.auto.align.Cues;
import dev.cento.learn.auto.align.Punctuation;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Token;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words with which texts bring in one fact: what leads up to it, the fact, and its tail. */
public final class Phrase {
  private final List<Piece> pieces;
  private final List<Fact> facts;
  private final boolean worded;
  private final List<String> symbols = new ArrayList<>();
  private final List<Use> uses = new ArrayList<>();
  private final BitSet members = new BitSet();
  private final String lead;
  private List<Test> tests = List.of();
  private List<Stem> mentions = List.of();
  private @Nullable Fault fault;
  private int rareWords;
  private double reach = 1;

  /**
   * One occurrence, over tokens {@code from} to {@code to} of a text.
   *
   * @param hits the cues within it
   * @param fault what is wrong with this occurrence itself, if anything
   */
  public record Use(
      Phrase phrase,
      Text text,
      int member,
      int from,
      int to,
      Anchor anchor,
      List<Cues.Hit> hits,
      @Nullable Fault fault) {
    /** Why nothing is learned from it, whether the occurrence or its phrase is to blame. */
    public @Nullable Fault anyFault() {
      if (fault != null || phrase.fault != null) {
        return fault != null ? fault : phrase.fault;
      }
      return Test.allHold(phrase.tests, text.row(), member) ? null : Fault.UNUSUAL;
    }
  }

  Phrase(List<Piece> pieces, List<Fact> facts, boolean worded) {
    this.pieces = pieces;
    this.facts = facts;
    this.worded = worded;
    for (Piece piece : pieces) {
      if (piece instanceof Piece.Words words) {
        Token.split(words.text()).forEach(token -> symbols.add(token.word()));
      } else if (piece instanceof Piece.Plural plural) {
        symbols.add(plural.many().toLowerCase(Locale.ROOT));
      } else if (piece instanceof Piece.Slot slot) {
        symbols.add(symbol(slot.stem()));
      }
    }
    lead =
        String.join(
            " ", symbols.subList(0, isSlot(symbols.get(0)) ? 1 : Math.min(2, symbols.size())));
  }

  /**
   * The same phrase with other words in place of its first piece, or before it if that is a slot.
   */
  public Phrase startingWith(String words) {
    List<Piece> changed =
        new ArrayList<>(
            pieces.subList(pieces.get(0) instanceof Piece.Words ? 1 : 0, pieces.size()));
    changed.add(0, new Piece.Words(words));
    Phrase other = new Phrase(changed, facts, worded);
    uses.forEach(other::add);
    other.tests = tests;
    other.mentions = mentions;
    other.rate(rareWords, reach);
    return other;
  }

  /** The words before its first slot, as written. */
  public String firstWords() {
    return pieces.get(0) instanceof Piece.Words words ? words.text() : "";
  }

  /** What stands for a slot among the words; no token can be the same. */
  static String symbol(Stem stem) {
    return "{" + stem.name() + "}";
  }

  public static boolean isSlot(String symbol) {
    return symbol.length() > 1 && symbol.startsWith("{");
  }

  public List<Piece> pieces() {
    return pieces;
  }

  /** The facts that it brings in; a subject that it names again is not among them. */
  public List<Fact> facts() {
    return facts;
  }

  public Fact fact() {
    return facts.get(0);
  }

  /** Whether its facts are said in words, and not through a slot. */
  public boolean isWorded() {
    return worded;
  }

  /** Its lower-case tokens and slots. */
  public List<String> symbols() {
    return symbols;
  }

  /** Its first two symbols, which show how it attaches: "and has", "with a". */
  public String lead() {
    return lead;
  }

  /** Whether it is a subject's name, with at most one word before it. */
  public boolean isBareName(Set<Stem> subjects) {
    return subjects.contains(fact().stem())
        && symbols.size() <= 2
        && isSlot(symbols.get(symbols.size() - 1));
  }

  /** Whether words of its own lead up to the fact, so that it does not lean on what precedes. */
  public boolean isDetachable() {
    if (!(pieces.get(0) instanceof Piece.Words words) || Token.split(words.text()).isEmpty()) {
      return false;
    }
    Token first = Token.split(words.text()).get(0);
    return first.spaced() || Punctuation.separates(first) || first.isUnspacedScript();
  }

  /**
   * Its fact and the words round it, from which one can tell whether a sentence may end here. They
   * reach back to a small word, since "is open" can end one and "is an open" cannot.
   */
  public String ending(Set<String> smallWords) {
    int at = symbols.indexOf(symbol(fact().stem()));
    Use use = uses.get(0);
    int from = (worded || at < 0 ? symbols.size() - (use.to - use.anchor.from()) : at) - 1;
    while (worded && from > 0 && !smallWords.contains(symbols.get(from)) && !smallWords.isEmpty()) {
      from--;
    }
    return fact().stem().name()
        + " "
        + String.join(" ", symbols.subList(Math.max(0, from), symbols.size()));
  }

  public List<Use> uses() {
    return uses;
  }

  /** What must hold for it to be true and idiomatic, beyond its facts. */
  public List<Test> tests() {
    return tests;
  }

  /** The optional facts that its words say in passing. */
  public List<Stem> mentions() {
    return mentions;
  }

  public boolean isSound() {
    return fault == null;
  }

  /** How many of its words few other texts use. Such words may claim something. */
  public int rareWords() {
    return rareWords;
  }

  /** The share of the records with its fact that pass its tests. */
  public double reach() {
    return reach;
  }

  /** Whether it can be filled for one member of a record, and is true of it. */
  public boolean suits(Row row, int member) {
    for (Fact fact : facts) {
      if (!fact.holds(row, member)) {
        return false;
      }
    }
    for (Piece piece : pieces) {
      if ((piece instanceof Piece.Slot slot && slot.stem().code(row, member) == Variable.ABSENT)
          || (piece instanceof Piece.Plural plural
              && plural.stem().code(row, member) == Variable.ABSENT)) {
        return false;
      }
    }
    return (fact().stem().kind() != Stem.Kind.REPEATED || suitsRepeat(member))
        && Test.allHold(tests, row, member);
  }

  /** What brings in a first value can bring in a second, but "or …" cannot bring in a first. */
  private boolean suitsRepeat(int member) {
    return members.get(member)
        || (member > 1 && pieces.stream().filter(Piece.Slot.class::isInstance).count() <= 1);
  }

  void add(Use use) {
    uses.add(use);
    members.set(use.member());
  }

  void reject(Fault why) {
    fault = fault == null ? why : fault;
  }

  void require(Test test) {
    tests = Test.combined(Stream.concat(tests.stream(), Stream.of(test)).toList());
  }

  void mention(Stem stem) {
    mentions = Stream.concat(mentions.stream(), Stream.of(stem)).distinct().toList();
  }

  void rate(int rare, double share) {
    rareWords = rare;
    reach = share;
  }

  @Override
  public String toString() {
    return String.join(" ", symbols);
  }
}
