package dev.cento.explain;

import dev.cento.inspect.SourceMap;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Plan;
import dev.cento.program.Result;
import dev.cento.rulebook.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Cuts a text into the pieces of its explanation. */
final class Pieces {
  /** After each mark that ends a clause. */
  private static final Pattern CLAUSE = Pattern.compile("(?<=[.,;:!?])(?= )");

  private final SourceMap book;
  private final FactWords factWords;
  private final Alternatives alternatives;

  Pieces(SourceMap book, FactWords factWords, Alternatives alternatives) {
    this.book = book;
    this.factWords = factWords;
    this.alternatives = alternatives;
  }

  List<Explanation.Piece> of(Result result) {
    List<Explanation.Piece> pieces = new ArrayList<>();
    Map<Integer, List<FactWords.FactWord>> open = new HashMap<>();
    for (Result.Piece piece : result.pieces()) {
      Plan.Item item = piece.item();
      Phrase rule = item.rule();
      if (rule != null
          && item.part() instanceof Part.Words
          && Objects.requireNonNull(item.phrase()).source() instanceof Rule written) {
        List<FactWords.FactWord> left =
            open.computeIfAbsent(rule.id(), id -> new ArrayList<>(factWords.of(written)));
        cut(piece, left, pieces);
      } else {
        pieces.add(piece(piece.text(), item.attribute(), item));
      }
    }
    return pieces;
  }

  /** Of a rule's own words, the clause that holds a fact's word says that fact. */
  private void cut(
      Result.Piece piece, List<FactWords.FactWord> left, List<Explanation.Piece> pieces) {
    StringBuilder plain = new StringBuilder();
    for (String clause : CLAUSE.split(piece.text(), -1)) {
      List<FactWords.FactWord> found =
          left.stream()
              .filter(word -> FactWords.words(clause).anyMatch(word.word()::equals))
              .toList();
      if (found.isEmpty()) {
        plain.append(clause);
      } else {
        flush(plain, piece.item(), pieces);
        left.removeAll(found);
        pieces.add(
            piece(
                clause,
                found.stream()
                    .map(FactWords.FactWord::attribute)
                    .collect(Collectors.joining(" + ")),
                piece.item()));
      }
    }
    flush(plain, piece.item(), pieces);
  }

  private void flush(StringBuilder plain, Plan.Item item, List<Explanation.Piece> pieces) {
    if (!plain.isEmpty()) {
      pieces.add(piece(plain.toString(), null, item));
      plain.setLength(0);
    }
  }

  private Explanation.Piece piece(String text, @Nullable String attribute, Plan.Item item) {
    return new Explanation.Piece(
        text,
        attribute,
        item.part() instanceof Part.Copy,
        item.phrase() == null ? null : book.source(item.phrase()),
        item.rule() == null ? null : book.source(item.rule()),
        item.phrase() == null || item.rule() == null
            ? List.of()
            : alternatives.of(
                item.phrase(),
                item.rule(),
                attribute == null ? List.of() : List.of(attribute.split(" \\+ "))));
  }
}
