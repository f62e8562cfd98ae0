package dev.cento.explain;

import dev.cento.inspect.FactsRead;
import dev.cento.inspect.SourceMap;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Plan;
import dev.cento.program.Result;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Cuts a text into the pieces of its explanation. */
final class Pieces {
  /** After each mark that ends a clause. */
  private static final Pattern CLAUSE = Pattern.compile("(?<=[.,;:!?])(?= )");

  private final SourceMap book;
  private final FactWords factWords;
  private final OtherWordings alternatives;

  Pieces(SourceMap book, FactWords factWords, OtherWordings alternatives) {
    this.book = book;
    this.factWords = factWords;
    this.alternatives = alternatives;
  }

  List<Explanation.Piece> of(Result result) {
    List<Explanation.Piece> pieces = new ArrayList<>();
    Map<List<Integer>, List<FactWords.FactWord>> open = new HashMap<>();
    for (Result.Piece piece : result.pieces()) {
      Plan.Item item = piece.item();
      Phrase phrase = item.phrase();
      Phrase rule = item.rule();
      if (phrase == null || rule == null || item.source() == null) {
        pieces.add(piece(piece.text(), null, item));
      } else if (item.part() instanceof Part.Copy copy) {
        pieces.add(
            piece(
                piece.text(),
                item.attribute() == null ? derived(copy, phrase) : item.attribute(),
                item));
      } else if (phrase.source() instanceof Rule written) {
        cut(
            piece,
            open.computeIfAbsent(
                List.of(rule.id(), item.member()), unseen -> unmarked(written, rule)),
            pieces);
      } else {
        // Between the copies of several facts, no one can tell whose the words are.
        boolean shared = phrase.says().size() > 1 && phrase.declared().isEmpty();
        pieces.add(piece(piece.text(), shared ? null : item.attribute(), item));
      }
    }
    return pieces;
  }

  /** The declared fact, if any, that a copied value is worked out from. */
  private @Nullable String derived(Part.Copy copy, Phrase phrase) {
    return new FactsRead(book.program())
        .inSlots(List.of(copy.slot())).stream()
            .filter(phrase.declared()::contains)
            .mapToObj(fact -> book.program().facts().get(fact).name())
            .findFirst()
            .orElse(null);
  }

  /** The words for those of a rule's declared facts that none of its copies stands for. */
  private List<FactWords.FactWord> unmarked(Rule written, Phrase rule) {
    List<FactWords.FactWord> words = new ArrayList<>(factWords.of(written));
    for (Part part : rule.parts()) {
      if (part instanceof Part.Copy copy && copy.says().isEmpty()) {
        String fact = derived(copy, rule);
        words.removeIf(word -> word.attribute().equals(fact));
      }
    }
    return words;
  }

  private String role(@Nullable String attribute, Plan.Item item) {
    String member = item.member() > 0 ? " of member " + item.member() : "";
    if (item.source() instanceof Wording.Copy copy) {
      // A member of a numbered group is its attribute's name with a number.
      return attribute == null || attribute.startsWith(copy.name())
          ? "copies " + Objects.requireNonNullElse(attribute, copy.name()) + member
          : "copies " + copy.name() + member + ", from " + attribute;
    }
    return Optional.ofNullable(item.phrase())
        .flatMap(book::chooser)
        .map(name -> "agrees with " + name)
        .orElse(attribute == null ? "" : "says " + attribute + member);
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
        role(attribute, item),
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
