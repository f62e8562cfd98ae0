package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Symbol;
import java.util.ArrayList;
import java.util.List;

/**
 * A clause of a text, cut into pieces.
 *
 * @param before all that the sentence has before it, joining words included
 * @param lead whether what comes before says no fact and is no clause: "In the summer,"
 * @param subject empty where there is none, or the verb is not known
 * @param elided whether the subject is an earlier clause's
 * @param pieces the first holds the verb; the subject is no part of it
 */
record Clause(
    List<Symbol> before, boolean lead, List<Symbol> subject, boolean elided, List<Piece> pieces) {
  /**
   * The words for one fact, or for several that cannot be parted.
   *
   * @param shared how many of its first symbols it takes over from the first item of a list
   * @param tails the places from which the rest says no fact and could be left out
   */
  record Piece(Kind kind, List<Symbol> symbols, int shared, List<Integer> tails, boolean or) {
    boolean hasFact() {
      return symbols.stream().anyMatch(Symbol::isAnchor);
    }

    Symbol last() {
      return symbols.get(symbols.size() - 1);
    }

    /** This piece with another run on. */
    Piece then(Piece next) {
      List<Symbol> both = new ArrayList<>(symbols);
      both.addAll(next.symbols.subList(next.shared, next.symbols.size()));
      List<Integer> places = new ArrayList<>();
      if (!next.hasFact()) {
        places.addAll(tails);
        places.add(symbols.size());
      }
      next.tails.forEach(place -> places.add(symbols.size() + place - next.shared));
      return new Piece(kind, both, shared, places, or);
    }
  }

  /** What a piece does in its clause. */
  enum Kind {
    /** It holds the verb, or is a further item of a list after the verb. */
    CORE,
    /** It adds to the core, wherever it stands after it. */
    ADDED,
    /** It adds to the piece right before it. */
    ATTACHED
  }
}
