package dev.cento.learn.auto.align;

import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.proof.Support;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Marks the words that say a fact which their text does not copy. */
final class CueWords {
  /** A second fact needs this share of the evidence that the word's first one has. */
  private static final double COMPARABLE = 0.5;

  /** Words so many places apart can be one name. */
  private static final int NEAR = 3;

  private final AlignedCorpus corpus;
  private final Sheet sheet;
  private final Set<String> compounded;
  private final Map<String, Rows> uses = new TreeMap<>();

  /** For each column, the rows whose value texts say in other words, if they say it. */
  private final Map<Column, Rows> unsaid = new LinkedHashMap<>();

  private record Tie(Column column, Support finding) {}

  CueWords(AlignedCorpus corpus) {
    this.corpus = corpus;
    sheet = corpus.sheet();
    compounded = findCompounded();
    for (int row = 0; row < sheet.size(); row++) {
      List<Symbol> text = corpus.text(row);
      for (int at = 0; at < text.size(); at++) {
        if (corpus.lexicon().isContent(text.get(at))
            && !corpus.lexicon().is(text.get(at).word(), Lexicon.WordClass.LIGHT)) {
          uses.computeIfAbsent(sense(text, at), word -> sheet.none()).add(row);
        }
      }
    }
    for (Column column : sheet.attributes()) {
      Rows rows = column.present().without(corpus.copied(column));
      if (!rows.isEmpty()
          && !column.equals(corpus.mode())
          && !column.equals(corpus.gender())
          && !column.equals(corpus.subject())) {
        unsaid.put(column, rows);
      }
    }
  }

  void mark() {
    double least =
        StrictMath.log(1.0 + uses.values().stream().filter(rows -> rows.count() > 1).count()) + 1;
    Map<String, List<Tie>> ties = new ConcurrentHashMap<>();
    uses.keySet().parallelStream().forEach(word -> ties.put(word, ties(word, least)));
    IntStream.range(0, sheet.size()).parallel().forEach(row -> mark(row, ties));
  }

  private void mark(int row, Map<String, List<Tie>> ties) {
    List<Symbol> text = corpus.text(row);
    for (int at = 0; at < text.size(); at++) {
      Symbol symbol = text.get(at);
      String sense = sense(text, at);
      if (corpus.lexicon().isContent(symbol)) {
        boolean alone = sense.equals(symbol.word()) && compounded.contains(sense);
        text.set(
            at,
            symbol.withCues(
                cues(alone ? "" : symbol.word(), row, ties.getOrDefault(sense, List.of()))));
      }
    }
    List<Symbol> marked = List.copyOf(text);
    for (int at = 0; at < text.size(); at++) {
      int place = at;
      if (!marked.get(at).cues().isEmpty()) {
        text.set(
            at,
            marked
                .get(at)
                .withCues(
                    marked.get(at).cues().stream()
                        .filter(column -> !isForNeighbour(marked, place, column))
                        .toList()));
      }
    }
  }

  /**
   * Whether the word has only part of a column's name, and goes with a word for another column:
   * "cover" in "fire cover", beside flood_cover.
   */
  private boolean isForNeighbour(List<Symbol> text, int at, Column column) {
    if (column.nameParts().size() < 2 || !Pointers.names(text.get(at).word(), column)) {
      return false;
    }
    int next =
        at + 2 < text.size()
                && corpus.lexicon().is(text.get(at + 1).word(), Lexicon.WordClass.PREPOSITION)
            ? at + 2
            : at;
    boolean shared =
        sheet.attributes().stream()
                .filter(other -> Pointers.names(text.get(at).word(), other))
                .count()
            > 1;
    return IntStream.of(shared ? at - 1 : at, next)
            .filter(near -> near >= 0 && near != at)
            .mapToObj(text::get)
            .anyMatch(
                word ->
                    word.cues().stream()
                        .anyMatch(
                            other -> !other.equals(column) && Pointers.names(word.word(), other)))
        && IntStream.rangeClosed(Math.max(0, at - NEAR), Math.min(text.size() - 1, at + NEAR))
            .noneMatch(near -> near != at && text.get(near).cues().contains(column));
  }

  /** The "free" of "step-free" is another word than the one that stands alone. */
  private String sense(List<Symbol> text, int at) {
    String word = text.get(at).word();
    return compounded.contains(word) && isInCompound(text, at) ? "-" + word : word;
  }

  private static boolean isInCompound(List<Symbol> text, int at) {
    return at > 1
        && text.get(at - 1).is("-")
        && !text.get(at).spaced()
        && !text.get(at - 2).isSlot();
  }

  /** The words that end a compound, and that also stand alone without its first word. */
  private Set<String> findCompounded() {
    Map<String, Set<String>> firsts = new HashMap<>();
    for (int row = 0; row < sheet.size(); row++) {
      List<Symbol> text = corpus.text(row);
      IntStream.range(0, text.size())
          .filter(at -> isInCompound(text, at))
          .forEach(
              at ->
                  firsts
                      .computeIfAbsent(text.get(at).word(), w -> new HashSet<>())
                      .add(text.get(at - 2).word()));
    }
    Tally<String> apart = new Tally<>();
    Tally<String> all = new Tally<>();
    for (int row = 0; row < sheet.size(); row++) {
      List<Symbol> text = corpus.text(row);
      for (int at = 1; at < text.size(); at++) {
        Set<String> own = firsts.get(text.get(at).word());
        if (own != null) {
          all.add(text.get(at).word());
          apart.add(
              text.get(at).word(),
              isInCompound(text, at) || own.contains(text.get(at - 1).word()) ? 0 : 1);
        }
      }
    }
    return all.keys().stream()
        .filter(word -> 8 * apart.count(word) > all.count(word))
        .collect(Collectors.toSet());
  }

  private List<Column> cues(String word, int row, List<Tie> ties) {
    List<Column> tied =
        ties.stream()
            .filter(
                tie ->
                    tie.finding.requirement().rows().has(row)
                        && !corpus.copied(tie.column).has(row)
                        && tie.column.present().has(row))
            .map(Tie::column)
            .toList();
    List<Column> pointed = new ArrayList<>();
    for (Column column : sheet.attributes()) {
      if (column.present().has(row)
          && Pointers.names(word, column)
          && corpus.copied(column).has(row)) {
        // It is the label of a copy.
        return tied.stream()
                .filter(other -> Pointers.names(word, other) && !corpus.isCopied(other, row))
                .toList()
                .isEmpty()
            ? List.of()
            : tied;
      }
    }
    unsaid.forEach(
        (column, rows) -> {
          if (rows.has(row)
              && ((column.isClosed() && !column.isNumber()) || !corpus.isCopied(column, row))
              && column.type() != Column.Type.DATE
              && (Pointers.names(word, column)
                  || (column.isClosed()
                      && !corpus
                          .lexicon()
                          .is(word, Lexicon.WordClass.ADVERB, Lexicon.WordClass.LIGHT)
                      && Pointers.shows(word, column.text(column.code(row)))))) {
            pointed.add(column);
          }
        });
    List<Column> both = tied.stream().filter(pointed::contains).toList();
    if (pointed.size() == 2
        && pointed.get(1).equals(corpus.second(pointed.get(0)))
        && corpus.owner(pointed.get(1)) == null) {
      return pointed;
    }
    return !both.isEmpty()
        ? both
        : pointed.size() == 1 ? pointed : pointed.isEmpty() ? tied : List.of();
  }

  /** The facts that the word goes with beyond chance, in the texts that do not copy them. */
  private List<Tie> ties(String word, double least) {
    Rows used = Objects.requireNonNull(uses.get(word));
    List<Tie> ties = new ArrayList<>();
    unsaid.forEach(
        (column, rows) -> {
          Rows texts = used.without(corpus.copied(column));
          // A word that mostly comes with a copy of the column is its label, and says nothing
          // alone.
          boolean copies = !column.isClosed() && corpus.copyRate(column) > Evidence.SIGMA / 2;
          if (texts.countBoth(rows) < 2
              || (!column.isClosed() && 2 * texts.count() < used.count())) {
            return;
          }
          Rows base = corpus.sameMode(texts).without(corpus.copied(column));
          sheet.columns().stream()
              .filter(
                  tested ->
                      tested.equals(column)
                          || (tested.origin() == Column.Origin.COMPARISON
                              && tested.sources().contains(column)))
              .flatMap(
                  tested ->
                      corpus
                          .proof()
                          .findings(
                              tested,
                              tested.equals(column) ? texts : used,
                              tested.equals(column) ? base : sheet.all(),
                              least)
                          .stream())
              .filter(finding -> finding.requirement().kind() != Requirement.Kind.ABSENT)
              .filter(
                  finding ->
                      (!copies
                              && !(column.isNumber()
                                  && corpus.copyRate(column) > Evidence.SIGMA / 2))
                          || isApart(finding.requirement(), column)
                          || (isEquality(finding.requirement())
                              && 2 * texts.count() > finding.requirement().rows().count()))
              .max(Comparator.comparingDouble(Support::strength))
              .ifPresent(finding -> ties.add(new Tie(column, finding)));
        });
    ties.sort(Comparator.comparingDouble(tie -> -tie.finding.strength()));
    if (ties.isEmpty() || isBetterExplained(used, ties.get(0))) {
      return List.of();
    }
    Tie first = ties.get(0);
    Rows fitting = first.finding.requirement().rows();
    return ties.stream()
        .filter(
            tie -> {
              Rows both = fitting.and(tie.finding.requirement().rows());
              return tie.equals(first)
                  || (tie.finding.strength() >= COMPARABLE * first.finding.strength()
                      && used.isWithin(both)
                      && used.count() >= (1 - COMPARABLE / 2) * both.count()
                      && tie.finding.requirement().kind() != Requirement.Kind.PRESENT);
            })
        .toList();
  }

  /** Of a column that texts copy, words say only the values that they do not, or a likeness. */
  private boolean isApart(Requirement requirement, Column column) {
    return requirement.rows().and(column.present()).stream()
            .allMatch(row -> corpus.apart(column).get(column.code(row)))
        || (requirement.kind() == Requirement.Kind.PRESENT && column.type() == Column.Type.TEXT);
  }

  private static boolean isEquality(Requirement requirement) {
    return requirement.column().origin() == Column.Origin.COMPARISON
        && requirement.kind() == Requirement.Kind.AMONG;
  }

  /** Whether the word has more to do with some other column, as the label of a copy has. */
  private boolean isBetterExplained(Rows used, Tie tie) {
    Rows base = corpus.sameMode(used);
    double own = tie.finding.strength();
    return sheet.attributes().stream()
        .filter(column -> !tie.finding.requirement().concerns(column))
        .anyMatch(
            column -> {
              Rows copied = corpus.copied(column);
              return Chance.surprise(
                          used.countBoth(copied),
                          used.count(),
                          base.countBoth(copied),
                          base.count())
                      > own + Proof.SIGNIFICANT
                  || (column.isNumber()
                      && !copied.isEmpty()
                      && !corpus.copied(tie.column).isEmpty()
                      && !corpus.proof().findings(column, used, base, own).isEmpty());
            });
  }
}
