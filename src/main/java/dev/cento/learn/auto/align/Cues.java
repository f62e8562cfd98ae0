package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Table;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Tally;
import dev.cento.learn.text.Token;
import dev.cento.record.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words, apart from copies, that tell something about their record. */
public final class Cues {
  /** Cues are short; a longer wording is a run of them. */
  private static final int MAX_WORDS = 3;

  /** Words state a second fact only if they hardly ever go without it. */
  private static final double IMPLIES = 0.9;

  /** An uncopied number with so few values is a code, which words name and do not compare. */
  private static final int FEW = 8;

  private final boolean grouped;
  private final Set<String> smallWords;
  private final Map<String, Reading> readings = new HashMap<>();

  /**
   * Cues found in a text.
   *
   * @param member the member of the group that the words are about; 1 where there is no group
   * @param minimal whether no part of the words tells as much
   * @param implied other facts that go with the words
   */
  public record Hit(int from, int to, int member, Cue cue, boolean minimal, List<Cue> implied) {}

  /** Between two members of a group, words can be about either: {@code side} says which. */
  private record Reading(int side, Cue cue, boolean minimal, List<Cue> implied) {}

  private record Place(Row row, int member) {}

  /** A growing list of places, with none twice in a row. */
  private static final class Places {
    private int[] all = new int[2];
    private int size;

    void add(int place) {
      if (size == 0 || all[size - 1] != place) {
        all = size == all.length ? Arrays.copyOf(all, 2 * size) : all;
        all[size++] = place;
      }
    }
  }

  private interface Visitor {
    void visit(int from, int to, String words);
  }

  Cues(Table table, List<Text> texts, Modes modes, Set<Stem> copied, Set<String> smallWords) {
    this.smallWords = smallWords;
    grouped = table.members() > 0;
    List<Place> places = new ArrayList<>();
    List<Map<String, Places>> uses = List.of(new HashMap<>(), new HashMap<>());
    for (Text text : texts) {
      int[][] members = members(text);
      int before = places.size() - 1;
      int last = Arrays.stream(members).flatMapToInt(Arrays::stream).max().orElse(1);
      IntStream.rangeClosed(1, Math.max(1, last))
          .forEach(member -> places.add(new Place(text.row(), member)));
      visit(
          text,
          (from, to, words) -> {
            for (int side = 0; side < members.length; side++) {
              if (members[side][from] > 0) {
                uses.get(side)
                    .computeIfAbsent(words, k -> new Places())
                    .add(before + members[side][from]);
              }
            }
          });
    }
    // A group's first member differs from the rest in every way, so it is judged as a mode apart.
    int[] modeOf =
        places.stream()
            .mapToInt(place -> 2 * modes.of(place.row) + Math.min(1, place.member - 1))
            .toArray();
    List<CueTest> tests = new ArrayList<>();
    for (Variable variable :
        Stream.concat(
                shared(table, texts),
                table.variables().stream()
                    .filter(variable -> !modes.stem().equals(Optional.of(variable)))
                    .filter(
                        variable ->
                            !(variable instanceof Variable.Comparison pair)
                                || pair.left().distinct() > FEW
                                || copied.contains(pair.left())
                                || copied.isEmpty()))
            .toList()) {
      int[] codeOf =
          places.stream().mapToInt(place -> variable.code(place.row, place.member)).toArray();
      tests.add(
          new CueTest(
              variable,
              variable instanceof Stem stem && copied.contains(stem),
              codeOf,
              modeOf,
              2 * modes.size()));
    }
    for (int side = 0; side < uses.size(); side++) {
      read(side, uses.get(side), tests);
    }
    readings.replaceAll(
        (words, r) -> new Reading(r.side, r.cue, isMinimal(words, r.cue), r.implied));
  }

  /**
   * The values that several attributes have and no text copies. The same words tend to say them.
   */
  private static Stream<Variable> shared(Table table, List<Text> texts) {
    Tally<Value> copies = new Tally<>();
    texts.forEach(
        text ->
            text.anchors()
                .forEach(a -> copies.add(a.column().stem().value(text.row().code(a.column())))));
    Map<Value, Map<Stem, Integer>> holders = new LinkedHashMap<>();
    for (Stem stem : table.stems()) {
      stem.codes()
          .filter(
              code ->
                  !stem.isNumeric() && !stem.isYesOrNo(code) && copies.count(stem.value(code)) == 0)
          .forEach(
              code ->
                  holders
                      .computeIfAbsent(stem.value(code), k -> new LinkedHashMap<>())
                      .put(stem, code));
    }
    return holders.values().stream().filter(stems -> stems.size() > 2).map(Variable.Shared::new);
  }

  /** The cues among a text's uncopied words. Ask before its other words are anchored. */
  List<Hit> in(Text text) {
    int[][] members = members(text);
    List<Hit> hits = new ArrayList<>();
    visit(
        text,
        (from, to, words) -> {
          Reading reading = readings.get(words);
          if (reading != null && members[reading.side][from] > 0) {
            hits.add(
                new Hit(
                    from,
                    to,
                    members[reading.side][from],
                    reading.cue,
                    reading.minimal,
                    reading.implied));
          }
        });
    return hits;
  }

  private void read(int side, Map<String, Places> uses, List<CueTest> tests) {
    uses.forEach(
        (words, at) -> {
          if (at.size < 2) {
            return;
          }
          int[] places = Arrays.copyOf(at.all, at.size);
          Comparator<Cue> best =
              Comparator.comparing((Cue cue) -> cue.isSpelledOutBy(words))
                  .thenComparingDouble(Cue::surprise)
                  .reversed();
          List<Cue> cues =
              tests.stream()
                  .map(test -> test.best(places))
                  .filter(Objects::nonNull)
                  .sorted(best)
                  .toList();
          if (!cues.isEmpty() && !isByNeighbour(words, cues.get(0))) {
            List<Cue> implied =
                cues.stream().skip(1).filter(cue -> isImplied(cue, cues.get(0))).toList();
            readings.merge(
                words,
                new Reading(side, cues.get(0), true, implied),
                (a, b) -> best.compare(a.cue, b.cue) <= 0 ? a : b);
          }
        });
  }

  private static boolean isImplied(Cue cue, Cue main) {
    Test test = cue.test();
    if (test.variable() instanceof Variable.Comparison pair) {
      boolean known =
          main.test().variable() instanceof Variable.Margin margin
              && margin.left().equals(pair.left())
              && margin.right().equals(pair.right());
      return cue.purity() == 1 && pair.left().kind() != Stem.Kind.GROUP && !known;
    }
    return cue.purity() >= IMPLIES
        && cue.claims() != null
        && (test.range() || test.codes().cardinality() <= 2);
  }

  /** Small words fall next to an attribute without naming it, as "and" does after a unit. */
  private boolean isByNeighbour(String words, Cue cue) {
    List<String> all = List.of(words.split(" ", -1));
    Test test = cue.test();
    boolean aboutPresence =
        test.variable() instanceof Stem && (test.isPresence() || test.codes().get(Variable.ABSENT));
    return smallWords.contains(all.get(all.size() - 1))
        && (aboutPresence || all.size() > 1 || (cue.claims() != null && cue.purity() < 1));
  }

  /**
   * A longer cue counts only if it narrows down what a part of it tells, or no part tells anything.
   */
  private boolean isMinimal(String words, Cue cue) {
    List<String> all = List.of(words.split(" ", -1));
    for (int from = 0; from < all.size(); from++) {
      for (int to = from + 1; to <= all.size() && to - from < all.size(); to++) {
        Reading part = readings.get(String.join(" ", all.subList(from, to)));
        if (part != null && !narrows(cue.test(), part.cue.test())) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean narrows(Test whole, Test part) {
    return whole.variable().equals(part.variable())
        && whole.codes().cardinality() < part.codes().cardinality();
  }

  private static void visit(Text text, Visitor visitor) {
    for (int from = 0; from < text.tokens().size(); from++) {
      String words = "";
      boolean lettered = false;
      for (int to = from + 1;
          to <= Math.min(from + MAX_WORDS, text.tokens().size()) && text.isFree(from, to);
          to++) {
        Token token = text.tokens().get(to - 1);
        boolean mark = !token.isWord() && !token.isNumber();
        if (text.isEnding(to - 1) || (mark && (!lettered || Punctuation.separates(token)))) {
          break;
        }
        lettered = true;
        words = to - from == 1 ? token.word() : words + " " + token.word();
        if (!mark) {
          visitor.visit(from, to, words);
        }
      }
    }
  }

  /** For each token, the member last copied before it, and the one first copied after it. */
  private int[][] members(Text text) {
    int size = text.tokens().size();
    int[] before = new int[size];
    if (!grouped) {
      Arrays.fill(before, 1);
      return new int[][] {before};
    }
    int[] after = new int[size];
    int done = 0;
    for (Anchor anchor : text.anchors()) {
      if (anchor.column().stem().kind() == Stem.Kind.GROUP) {
        Arrays.fill(before, anchor.from(), size, anchor.column().member());
        Arrays.fill(after, done, anchor.to(), anchor.column().member());
        done = anchor.to();
      }
    }
    return new int[][] {before, after};
  }
}
