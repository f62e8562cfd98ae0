package dev.cento.learn.auto.schema;

import dev.cento.learn.auto.chain.Agreement;
import dev.cento.learn.auto.chain.Decoder;
import dev.cento.learn.auto.phrase.Fact;
import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses one mode's schemas: whole texts where the same facts recur, and else whole sentences. */
public final class Schemas {
  /** An opening schema beats a chain, whose order weighs 0.5. */
  public static final double OPENING = 0.65;

  /** Later sentences weigh more, so that they never hold back an opening that an expert adds. */
  private static final double LATER = 0.85;

  /** The span of sentence weights, from facts seldom said together to those that always are. */
  private static final double TOGETHER = 0.08;

  /** Between schemas for the same facts: small enough for a seed to vary the choice. */
  private static final double RANK = 0.01;

  /** What a value adds to a runner-up that people prefer for it: enough to come first. */
  public static final double FAVOURED = 0.05;

  /** Facts this frequent get a schema even if links would do as well: it is easier to read. */
  private static final double FREQUENT = 0.015;

  /** The gain that such a schema may give away. */
  private static final double READABLE = 0.3;

  /** A runner-up this close to the best is kept too, for variety. */
  private static final double CLOSE = 2.5;

  /** Sentences are learned whole if texts have this many, and this share of them recur. */
  private static final double SEVERAL = 1.3;

  private static final double RECURRING = 0.75;

  /** With this many texts, links are well founded, and a wording that one text has is no better. */
  private static final int PLENTY = 500;

  /**
   * Among many texts for the same facts, a few repeat any slip; a wording needs this share more.
   */
  private static final double VOUCHED = 0.01;

  private final Phrased corpus;
  private final List<Passage> passages;
  private final Decoder chains;

  private record Said(Column column, Fact fact) {}

  public Schemas(Phrased corpus, List<Passage> passages, Decoder chains) {
    this.corpus = corpus;
    this.passages = passages;
    this.chains = chains;
  }

  /** Whole texts, for the sets of facts where one does better than links, or reads more easily. */
  public List<Choice> wholeTexts() {
    Map<Set<Said>, List<Contest.Entry>> shapes = new LinkedHashMap<>();
    for (Passage passage : passages) {
      Set<Said> facts = required(passage.row(), corpus.corpus().table().columns().stream());
      boolean grouped =
          passage.uses().anyMatch(use -> use.phrase().fact().stem().kind() == Stem.Kind.GROUP);
      if (!passage.sentences().isEmpty() && !grouped) {
        boolean sound =
            isSound(passage.uses()) && facts.equals(said(passage.row(), passage.uses()));
        shapes
            .computeIfAbsent(facts, k -> new ArrayList<>())
            .add(new Contest.Entry(passage.row(), Template.of(passage.sentences()), sound));
      }
    }
    List<Choice> choices = new ArrayList<>();
    shapes
        .values()
        .forEach(entries -> choices.addAll(choose(contest(entries), true, OPENING, this::benefit)));
    return choices;
  }

  /** Whole sentences, if texts have several and the same facts keep sharing one. */
  public List<Choice> sentences() {
    Map<Map.Entry<Boolean, Set<Said>>, List<Contest.Entry>> shapes = new LinkedHashMap<>();
    Tally<Said> mentions = new Tally<>();
    int all = 0;
    for (Passage passage : passages) {
      for (int s = 0; s < passage.sentences().size(); s++, all++) {
        Passage.Sentence sentence = passage.sentences().get(s);
        Set<Said> facts = said(passage.row(), sentence.uses().stream());
        facts.forEach(mentions::add);
        if (!facts.isEmpty()
            && facts.stream().noneMatch(said -> said.column.stem().kind() == Stem.Kind.GROUP)) {
          shapes
              .computeIfAbsent(Map.entry(s == 0, facts), k -> new ArrayList<>())
              .add(
                  new Contest.Entry(
                      passage.row(),
                      Template.of(List.of(sentence)),
                      isSound(sentence.uses().stream())));
        }
      }
    }
    shapes.values().removeIf(entries -> entries.size() < Math.max(2, FREQUENT * passages.size()));
    if (all < SEVERAL * passages.size()
        || shapes.values().stream().mapToInt(List::size).sum() < RECURRING * all) {
      return List.of();
    }
    List<Choice> choices = new ArrayList<>();
    shapes.forEach(
        (shape, entries) -> {
          double together =
              (double) entries.size()
                  / shape.getValue().stream().mapToInt(mentions::count).min().orElse(1);
          choices.addAll(
              choose(
                  contest(entries),
                  shape.getKey(),
                  (shape.getKey() ? OPENING : LATER) + TOGETHER * together,
                  winner -> winner.served().size()));
        });
    return choices;
  }

  private Contest contest(List<Contest.Entry> entries) {
    return new Contest(
        corpus, entries, passages.size() > PLENTY ? 2 + (int) (VOUCHED * entries.size()) : 1);
  }

  private List<Choice> choose(
      Contest contest, boolean opens, double weight, ToDoubleFunction<Contest.Winner> benefit) {
    List<Choice> choices = new ArrayList<>();
    int outOf = contest.entries().size();
    List<Contest.Winner> winners = contest.winners();
    for (Contest.Winner winner : winners) {
      double gained = benefit.applyAsDouble(winner);
      if (gained > 0) {
        List<Row> rows = winner.served().stream().map(Contest.Entry::row).toList();
        choices.add(
            new Choice(
                winner.template(),
                opens,
                weight - RANK * choices.size(),
                List.of(),
                rows,
                winner.written(),
                outOf,
                gained));
      }
    }
    if (!choices.isEmpty() && isFrequent(outOf)) {
      Choice first = choices.get(0);
      Contest.Winner best = winners.get(0);
      contest.ranked(best.served()).stream()
          .filter(other -> other.written() > 1 && other.gain() >= best.gain() - CLOSE)
          .filter(
              other ->
                  winners.stream().noneMatch(winner -> winner.template().equals(other.template())))
          .findFirst()
          .ifPresent(
              other -> {
                List<Test> favoured =
                    Preferences.favouring(
                        corpus.corpus().table(),
                        other.served(),
                        first.template(),
                        other.template());
                choices.add(
                    new Choice(
                        other.template(),
                        opens,
                        weight - RANK * choices.size(),
                        favoured,
                        List.of(),
                        other.written(),
                        outOf,
                        first.benefit() / 2));
              });
    }
    return choices;
  }

  /** How much better than links a whole text does, over all its records. */
  private double benefit(Contest.Winner winner) {
    int rows = winner.served().size();

    Decoder.Path chain = chains.decode(winner.served().get(0).row());
    if (chain == null || chain.unsaid() > 0) {
      return rows * Contest.DOUBT;
    }
    if (winner.written() == 1 || winner.template().lines().size() > 1) {
      return 0;
    }
    List<String> symbols = Agreement.symbols(chain.sentences());
    boolean own =
        winner.served().stream().anyMatch(entry -> entry.template().symbols().equals(symbols));
    double better = winner.gain() - winner.judges().gain(symbols, own);
    return rows
        * (better
            + (isFrequent(rows) && winner.written() > 1
                ? READABLE
                : -Contest.DOUBT / Math.sqrt(rows)));
  }

  private boolean isFrequent(int rows) {
    return rows >= FREQUENT * corpus.passages().size();
  }

  private static boolean isSound(Stream<Phrase.Use> uses) {
    return uses.allMatch(use -> use.anyFault() == null && use.phrase().rareWords() == 0);
  }

  private Set<Said> said(Row row, Stream<Phrase.Use> uses) {
    return required(row, uses.flatMap(use -> use.anchor().columns().stream()));
  }

  private Set<Said> required(Row row, Stream<Column> columns) {
    return columns
        .filter(column -> corpus.corpus().requires(row, column))
        .map(column -> new Said(column, corpus.fact(row, column)))
        .collect(Collectors.toSet());
  }
}
