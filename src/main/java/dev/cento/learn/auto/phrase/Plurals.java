package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Anchor;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.text.Tally;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the words near a copied number that change when it is one. */
final class Plurals {
  /** A verb comes just before its number, and a noun after at most two adjectives. */
  private static final int[] OFFSETS = {-2, -1, 1, 2, 3};

  /** Each form must be this sure to go with its own kind of number. */
  private static final double SURE = 0.9;

  private final Map<Form, Piece.Plural> plurals = new HashMap<>();

  private record Place(Stem stem, int offset, String between) {}

  private record Form(Place place, String word) {}

  Plurals(List<Text> texts) {
    Map<Place, Tally<String>> ones = new LinkedHashMap<>();
    Map<Place, Tally<String>> manys = new HashMap<>();
    for (Text text : texts) {
      visit(
          text,
          (anchor, at, place) -> {
            boolean one =
                place.stem.number(text.row().code(anchor.column())).compareTo(BigDecimal.ONE) == 0;
            (one ? ones : manys)
                .computeIfAbsent(place, k -> new Tally<>())
                .add(text.tokens().get(at).text());
          });
    }
    ones.forEach(
        (place, singulars) -> pair(place, singulars, manys.getOrDefault(place, new Tally<>())));
  }

  /** The agreeing words of a text, by position. */
  Map<Integer, Piece.Plural> in(Text text) {
    Map<Integer, Piece.Plural> found = new HashMap<>();
    if (!plurals.isEmpty()) {
      visit(
          text,
          (anchor, at, place) ->
              found.computeIfAbsent(
                  at, k -> plurals.get(new Form(place, text.tokens().get(at).text()))));
    }
    return found;
  }

  private void pair(Place place, Tally<String> singulars, Tally<String> others) {
    for (String one : singulars.ranked()) {
      for (String many : others.ranked()) {
        boolean apart =
            singulars.count(one) >= SURE * (singulars.count(one) + others.count(one))
                && others.count(many) >= SURE * (others.count(many) + singulars.count(many))
                && singulars.count(many) < singulars.count(one);
        int shared = Arrays.mismatch(one.toCharArray(), many.toCharArray());
        boolean alike = place.offset > 0 && shared >= Math.max(2, one.length() - 2);
        boolean usual =
            singulars.share(one) > SURE && others.share(many) > SURE && others.count(many) > 1;
        if (apart && (alike || usual)) {
          Piece.Plural plural = new Piece.Plural(place.stem, one, many);
          plurals.putIfAbsent(new Form(place, one), plural);
          plurals.putIfAbsent(new Form(place, many), plural);
        }
      }
    }
  }

  private interface Visitor {
    void visit(Anchor anchor, int at, Place place);
  }

  private static void visit(Text text, Visitor visitor) {
    for (Anchor anchor : text.anchors()) {
      Stem stem = anchor.column().stem();
      if (anchor.kind() != Anchor.Kind.SLOT || anchor.cue() != null || !stem.isQuantity()) {
        continue;
      }
      for (int offset : OFFSETS) {
        int at = offset < 0 ? anchor.from() + offset : anchor.to() + offset - 1;
        if (at >= 0
            && at < text.tokens().size()
            && text.isFree(at, at + 1)
            && text.tokens().get(at).isWord()) {
          int from = offset < 0 ? at + 1 : anchor.to();
          int to = offset < 0 ? anchor.from() : at;
          String between =
              IntStream.range(from, to)
                  .mapToObj(i -> text.isFree(i, i + 1) ? text.word(i) : "_")
                  .collect(Collectors.joining(" "));
          visitor.visit(anchor, at, new Place(stem, offset, between));
        }
      }
    }
  }
}
