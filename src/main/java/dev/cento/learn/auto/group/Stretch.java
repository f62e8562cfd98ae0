package dev.cento.learn.auto.group;

import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A member's share of a text.
 *
 * @param lead the words before its first copy
 * @param body the words from its first copy to its last
 * @param tail the words after that
 */
record Stretch(List<Term> lead, List<Term> body, List<Term> tail) {
  /** The share of a body's members that must have a word beside it for the word to be its own. */
  private static final double NEARLY_ALL = 0.7;

  /** Enough members to measure that share. */
  private static final int SAMPLE = 200;

  /**
   * Cuts the words between two members of a group: at a comma, a stop or "and", and otherwise after
   * the words that elsewhere end a sentence.
   *
   * @param ends for each run, the token at which its last member's words end
   * @return for each member but the last of a run, the token at which the next one's words start
   */
  static Map<Mention, Integer> cuts(
      List<List<Mention>> runs, Function<List<Mention>, Integer> ends) {
    Set<List<String>> closing = new HashSet<>();
    Tally<String> tails = new Tally<>();
    for (List<Mention> run : runs) {
      Mention last = run.get(run.size() - 1);
      List<String> words = Term.keys(last.text().terms(last.to(), ends.apply(run)));
      closing.add(words);
      words.forEach(tails::add);
    }
    Map<Mention, Integer> cuts = new HashMap<>();
    Tally<String> leads = new Tally<>();
    for (boolean voting : new boolean[] {false, true}) {
      for (List<Mention> run : runs) {
        for (int i = 1; i < run.size(); i++) {
          Mention before = run.get(i - 1);
          Passage text = before.text();
          List<String> gap =
              IntStream.range(before.to(), run.get(i).from()).mapToObj(text::word).toList();
          int cut =
              IntStream.range(0, gap.size())
                  .filter(at -> text.isJoiner(before.to() + at) && !gap.get(at).matches("\\p{L}+"))
                  .findFirst()
                  .orElseGet(() -> voting ? vote(gap, tails, leads) : known(gap, closing));
          cuts.put(before, before.to() + cut);
          if (!voting) {
            gap.subList(0, cut).forEach(tails::add);
            gap.subList(cut, gap.size()).forEach(leads::add);
          }
        }
      }
    }
    return cuts;
  }

  /** The length of the longest start of the words that is one of those known. */
  static int known(List<String> words, Set<List<String>> known) {
    return IntStream.rangeClosed(0, words.size())
        .filter(length -> known.contains(words.subList(0, length)))
        .max()
        .orElse(0);
  }

  /** The cut that puts most words on the side where they usually are. */
  private static int vote(List<String> gap, Tally<String> tails, Tally<String> leads) {
    int best = 0;
    double most = 0;
    double sum = 0;
    for (int at = 0; at < gap.size(); at++) {
      sum += StrictMath.log((tails.count(gap.get(at)) + 0.5) / (leads.count(gap.get(at)) + 0.5));
      if (sum > most) {
        most = sum;
        best = at + 1;
      }
    }
    return best;
  }

  /** Moves into each body the words that nearly always go with it, such as a unit. */
  static List<Stretch> widened(List<Stretch> all, Lexicon lexicon) {
    Map<List<String>, List<Stretch>> shapes =
        all.stream().collect(Collectors.groupingBy(one -> Term.columns(one.body)));
    Map<String, List<Stretch>> endings = all.stream().collect(Collectors.groupingBy(Stretch::last));
    List<Stretch> widened = new ArrayList<>();
    for (Stretch one : all) {
      List<Stretch> alike = Objects.requireNonNull(shapes.get(Term.columns(one.body)));
      List<Stretch> ending = Objects.requireNonNull(endings.get(one.last()));
      int after = 0;
      for (int length = 1; length <= one.tail.size(); length++) {
        int size = length;
        boolean open = lexicon.isFunctionWord(one.tail.get(size - 1).key());
        after = !open && share(ending, s -> s.start(size), one) >= NEARLY_ALL ? size : after;
      }
      int before = 0;
      for (int length = 1; length <= one.lead.size(); length++) {
        int size = length;
        Term word = one.lead.get(one.lead.size() - size);
        // A sign touches its number; other words are the body's if other bodies do without them.
        boolean sign =
            size == 1 && one.body.get(0).space().isEmpty() && word.key().matches("\\p{Sc}");
        boolean own =
            share(alike, s -> s.end(size), one) >= NEARLY_ALL
                && (sign
                    || all.stream()
                        .filter(s -> s.end(size).equals(one.end(size)))
                        .allMatch(s -> Term.columns(s.body).equals(Term.columns(one.body))))
                && (sign || alike.size() < (1 - NEARLY_ALL) * all.size());
        before = own ? size : before;
      }
      int cut = one.lead.size() - before;
      List<Term> body = new ArrayList<>(one.lead.subList(cut, one.lead.size()));
      body.addAll(one.body);
      body.addAll(one.tail.subList(0, after));
      widened.add(
          new Stretch(one.lead.subList(0, cut), body, one.tail.subList(after, one.tail.size())));
    }
    return widened;
  }

  private static double share(
      List<Stretch> all, Function<Stretch, List<String>> words, Stretch one) {
    List<String> own = words.apply(one);
    return all.stream().limit(SAMPLE).map(words).filter(own::equals).count()
        / (double) Math.min(SAMPLE, all.size());
  }

  private String last() {
    return String.valueOf(body.get(body.size() - 1).column());
  }

  private List<String> start(int size) {
    return Term.keys(tail.subList(0, Math.min(size, tail.size())));
  }

  private List<String> end(int size) {
    return Term.keys(lead.subList(Math.max(0, lead.size() - size), lead.size()));
  }
}
