package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Tally;
import dev.cento.learn.text.Token;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Turns each text into symbols, with a slot for each value that it copies. Where a value stands
 * twice, or two columns hold it, the words round it decide.
 */
final class Copies {
  private static final int LEFT = 2;
  private static final int RIGHT = 3;

  /** A word that names the column beside a value counts as much as this, in nats. */
  private static final double NAMED = 2;

  private final Sheet sheet;
  private final Lexicon lexicon;
  private final List<List<Candidate>> candidates = new ArrayList<>();
  private final Map<Column, Rows> found = new HashMap<>();
  private final List<List<Symbol>> texts = new ArrayList<>();

  private record Candidate(Finder.Copy copy, List<String> context, boolean named) {}

  Copies(Sheet sheet, Lexicon lexicon, Printing printing) {
    this.sheet = sheet;
    this.lexicon = lexicon;
    List<Haystack> haystacks =
        IntStream.range(0, sheet.size())
            .mapToObj(row -> new Haystack(sheet.example(row).text()))
            .toList();
    Set<String> signs = Notation.signs(sheet);
    Function<Column, Finder> finder =
        column ->
            column.type() == Column.Type.TEXT || column.type() == Column.Type.LIST
                ? new TextFinder(column, haystacks, lexicon, printing)
                : new NumberFinder(column, haystacks, Notation.tried(column, signs), printing);
    List<List<Finder.Copy>> copies = new ArrayList<>();
    haystacks.forEach(text -> copies.add(new ArrayList<>()));
    find(sheet.attributes().stream().map(finder).toList(), haystacks, copies);
    List<List<BigDecimal>> stray =
        IntStream.range(0, sheet.size())
            .mapToObj(row -> stray(haystacks.get(row), copies.get(row), printing))
            .toList();
    find(Derivations.add(sheet, stray).stream().map(finder).toList(), haystacks, copies);

    candidates.addAll(
        IntStream.range(0, sheet.size())
            .parallel()
            .mapToObj(row -> candidates(haystacks.get(row), copies.get(row)))
            .toList());
    Map<Column, Tally<String>> contexts =
        contexts(candidates.stream().map(Copies::unrivalled).toList());
    Map<Column, Tally<String>> settled =
        contexts(candidates.parallelStream().map(all -> choose(all, contexts)).toList());
    Tokenizer tokenizer = new Tokenizer(lexicon);
    texts.addAll(
        IntStream.range(0, sheet.size())
            .parallel()
            .mapToObj(
                row ->
                    tokenizer.symbols(
                        sheet.example(row).text(),
                        choose(candidates.get(row), settled).stream()
                            .map(Candidate::copy)
                            .toList()))
            .toList());
  }

  /** The symbols of each row's text, in lists that later steps may change. */
  List<List<Symbol>> texts() {
    return texts;
  }

  /** The rows whose text holds the column's value, also where another column took the place. */
  Rows found(Column column) {
    return found.getOrDefault(column, sheet.none());
  }

  private void find(
      List<Finder> finders, List<Haystack> haystacks, List<List<Finder.Copy>> copies) {
    for (Finder finder : finders) {
      Rows rows = sheet.none();
      finder.column().present().stream()
          .forEach(
              row -> {
                if (copies.get(row).addAll(finder.find(row, haystacks.get(row)))) {
                  rows.add(row);
                }
              });
      found.put(finder.column(), rows);
    }
  }

  private static List<BigDecimal> stray(
      Haystack text, List<Finder.Copy> copies, Printing printing) {
    List<BigDecimal> numbers = new ArrayList<>();
    for (Token token : Token.split(text.text())) {
      Haystack.Span span = new Haystack.Span(token.start(), token.end());
      if (token.isNumber() && copies.stream().noneMatch(copy -> copy.span().overlaps(span))) {
        printing.read(token.text()).ifPresent(numbers::add);
      }
    }
    return numbers;
  }

  /** The copies that lie inside no longer one, each with the words round it. */
  private List<Candidate> candidates(Haystack text, List<Finder.Copy> copies) {
    List<Token> tokens = Token.split(text.text());
    List<Candidate> candidates = new ArrayList<>();
    for (Finder.Copy copy : copies) {
      Haystack.Span span = copy.span();
      if (copies.stream()
              .anyMatch(
                  other -> other.span().overlaps(span) && other.span().length() > span.length())
          || candidates.stream()
              .anyMatch(c -> c.copy.span().equals(span) && c.copy.column().equals(copy.column()))) {
        continue;
      }
      int first = (int) tokens.stream().filter(token -> token.end() <= span.start()).count();
      int next = (int) tokens.stream().filter(token -> token.end() <= span.end()).count();
      List<String> context = new ArrayList<>();
      boolean named = false;
      for (int i = -LEFT; i < RIGHT; i++) {
        int at = i < 0 ? first + i : next + i;
        Token token = at < 0 || at >= tokens.size() ? null : tokens.get(at);
        context.add(i + (token == null ? "" : token.isNumber() ? "#" : token.word()));
        named |=
            token != null
                && !lexicon.isFunctionWord(token.word())
                && Pointers.names(token.word(), copy.column());
      }
      candidates.add(new Candidate(copy, context, named));
    }
    return candidates;
  }

  private static List<Candidate> unrivalled(List<Candidate> all) {
    return all.stream()
        .filter(one -> all.stream().filter(other -> clash(one, other)).count() == 1)
        .toList();
  }

  private static boolean clash(Candidate one, Candidate other) {
    return one.copy.column().equals(other.copy.column())
        || one.copy.span().overlaps(other.copy.span());
  }

  private static Map<Column, Tally<String>> contexts(List<List<Candidate>> chosen) {
    Map<Column, Tally<String>> contexts = new HashMap<>();
    chosen.forEach(
        text ->
            text.forEach(
                c ->
                    c.context.forEach(
                        contexts.computeIfAbsent(c.copy.column(), k -> new Tally<>())::add)));
    return contexts;
  }

  private static Optional<Candidate> at(List<Candidate> all, Haystack.Span span, Column column) {
    return all.stream()
        .filter(one -> one.copy.span().equals(span) && one.copy.column().equals(column))
        .findFirst();
  }

  /** Each column's likeliest place; then a text may come again, and a number may not. */
  private static List<Candidate> choose(List<Candidate> all, Map<Column, Tally<String>> contexts) {
    IdentityHashMap<Candidate, Double> scores = new IdentityHashMap<>();
    for (Candidate candidate : all) {
      Tally<String> seen = contexts.getOrDefault(candidate.copy.column(), new Tally<>());
      double texts = 1.0 + seen.total() / (double) (LEFT + RIGHT);
      double likelihood =
          candidate.context.stream()
              .mapToDouble(word -> StrictMath.log(seen.count(word) / texts + 0.01))
              .sum();
      scores.put(candidate, likelihood + (candidate.named ? NAMED : 0));
    }
    List<Candidate> ranked = new ArrayList<>(all);
    ranked.sort(Comparator.comparingDouble(candidate -> -scores.getOrDefault(candidate, 0.0)));
    List<Candidate> chosen = new ArrayList<>();
    for (Candidate candidate : ranked) {
      if (chosen.stream().noneMatch(other -> clash(candidate, other))) {
        chosen.add(candidate);
      }
    }
    for (Candidate candidate : ranked) {
      if (candidate.copy.column().type() == Column.Type.TEXT
          && candidate.copy.span().length() > 1
          && chosen.stream()
              .noneMatch(other -> other.copy.span().overlaps(candidate.copy.span()))) {
        chosen.add(candidate);
      }
    }
    chosen.sort(Comparator.comparingInt(candidate -> candidate.copy.span().start()));
    // Nothing tells apart the halves of "2-2", so they come in the order of their columns.
    for (int i = 1; i < chosen.size(); i++) {
      Finder.Copy left = chosen.get(i - 1).copy;
      Finder.Copy right = chosen.get(i).copy;
      if (right.span().start() - left.span().end() == 1
          && left.column().index() > right.column().index()) {
        Optional<Candidate> first = at(all, left.span(), right.column());
        Optional<Candidate> second = at(all, right.span(), left.column());
        if (first.isPresent() && second.isPresent()) {
          chosen.set(i - 1, first.get());
          chosen.set(i, second.get());
        }
      }
    }
    return chosen;
  }
}
