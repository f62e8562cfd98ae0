package dev.cento.teach;

import dev.cento.learn.text.Token;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some sentences of the current text, and those of the wanted text that take their place.
 *
 * @param rules empty for a new sentence
 * @param wanted empty for a sentence that goes
 */
record SentencePair(List<Span> rules, Range wanted) {
  /** All pairs in the order of the wanted text, and then the sentences that go. */
  static List<SentencePair> in(Comparison texts) {
    return new SentenceMatcher(texts).pairs();
  }

  boolean isUnchanged(Comparison texts) {
    return !rules.isEmpty() && isSame(texts, rules, wanted);
  }

  SentencePair with(SentencePair next) {
    return new SentencePair(
        Stream.concat(rules.stream(), next.rules.stream())
            .sorted(Comparator.comparingInt(rule -> rule.from))
            .toList(),
        wanted.with(next.wanted));
  }

  private static boolean isSame(Comparison texts, List<Span> rules, Range range) {
    List<Token> tokens = tokens(texts, rules);
    return tokens.size() == range.to() - range.from() && texts.hasAt(range.from(), tokens, false);
  }

  private static List<Token> tokens(Comparison texts, List<Span> rules) {
    return rules.stream()
        .flatMap(rule -> texts.current.subList(rule.from, rule.to).stream())
        .toList();
  }

  /** Joins sentences that are equal, then those that share a value, words or a place. */
  private static final class SentenceMatcher {
    private final Comparison texts;
    private final List<List<Span>> old = new ArrayList<>();
    private final List<Range> sentences = new ArrayList<>();

    /** For each current sentence, the wanted ones that it turns into. */
    private final List<TreeSet<Integer>> partners = new ArrayList<>();

    SentenceMatcher(Comparison texts) {
      this.texts = texts;
      boolean inChain = false;
      for (Span rule : texts.derivation.rules()) {
        if (!inChain) {
          old.add(new ArrayList<>());
          partners.add(new TreeSet<>());
        }
        old.get(old.size() - 1).add(rule);
        inChain = rule.host.statement() instanceof Rule.Link link && !link.ends();
      }
      int from = 0;
      for (int place = 1; place <= texts.wanted.size(); place++) {
        if (place == texts.wanted.size() || (texts.beginsSentence(place) && !isInsideRule(place))) {
          sentences.add(new Range(from, place));
          from = place;
        }
      }
    }

    /** A full stop in a value, or between the sentences of one schema, divides nothing. */
    private boolean isInsideRule(int place) {
      List<String> around = words(texts.wanted.subList(Math.max(0, place - 2), place + 1));
      return old.stream()
          .anyMatch(rules -> Collections.indexOfSubList(words(tokens(texts, rules)), around) >= 0);
    }

    List<SentencePair> pairs() {
      joinSingles((i, j) -> isSame(texts, old.get(i), sentences.get(j)));
      List<Integer> changed =
          IntStream.range(0, sentences.size()).filter(this::isSingle).boxed().toList();
      for (int i = 0; i < old.size(); i++) {
        if (partners.get(i).isEmpty()) {
          joinByValues(i, changed);
        }
      }
      joinByWords(changed);
      joinSingles(this::followTheSame);
      List<SentencePair> pairs = new ArrayList<>();
      int end = -1;
      for (int j = 0; j < sentences.size(); j++) {
        List<Span> rules = new ArrayList<>();
        boolean goesOn = j <= end;
        for (int i = 0; i < old.size(); i++) {
          if (!partners.get(i).isEmpty() && partners.get(i).first() == j) {
            rules.addAll(old.get(i));
            end = Math.max(end, partners.get(i).last());
          }
        }
        SentencePair pair = new SentencePair(rules, sentences.get(j));
        pairs.add(goesOn ? pairs.remove(pairs.size() - 1).with(pair) : pair);
      }
      IntStream.range(0, old.size())
          .filter(i -> partners.get(i).isEmpty())
          .forEach(i -> pairs.add(new SentencePair(old.get(i), new Range(0, 0))));
      return pairs;
    }

    private void joinSingles(BiPredicate<Integer, Integer> fit) {
      for (int i = 0; i < old.size(); i++) {
        for (int j = 0; j < sentences.size() && partners.get(i).isEmpty(); j++) {
          if (isSingle(j) && fit.test(i, j)) {
            partners.get(i).add(j);
          }
        }
      }
    }

    private void joinByValues(int i, List<Integer> changed) {
      for (Span span : old.get(i).stream().flatMap(Span::all).toList()) {
        if (span.part instanceof Wording.Copy copy
            && span.isShown()
            && (i == 0 || !texts.facts.isSubject(copy.name()))) {
          List<Integer> holding =
              changed.stream()
                  .filter(
                      j -> sentences.get(j).places().anyMatch(place -> texts.hasAt(place, span)))
                  .toList();
          if (holding.size() == 1) {
            partners.get(i).addAll(holding);
          }
        }
      }
    }

    /** Joins a sentence that is still single to one that has at least half of its words. */
    private void joinByWords(List<Integer> changed) {
      for (int i = 0; i < old.size(); i++) {
        Set<String> was = content(tokens(texts, old.get(i)));
        boolean unchanged = !partners.get(i).isEmpty() && !changed.containsAll(partners.get(i));
        for (int j : unchanged ? List.<Integer>of() : changed) {
          Set<String> now =
              content(texts.wanted.subList(sentences.get(j).from(), sentences.get(j).to()));
          long shared = now.stream().filter(was::contains).count();
          if (shared > 0
              && ((isSingle(j) && 2 * shared >= now.size())
                  || (partners.get(i).isEmpty() && 2 * shared >= was.size()))) {
            partners.get(i).add(j);
          }
        }
      }
    }

    private boolean followTheSame(int i, int j) {
      return (i == 0 || j == 0) ? i == j : partners.get(i - 1).contains(j - 1);
    }

    private boolean isSingle(int sentence) {
      return partners.stream().noneMatch(set -> set.contains(sentence));
    }

    private Set<String> content(List<Token> tokens) {
      return new HashSet<>(words(tokens.stream().filter(texts::isContent).toList()));
    }

    private static List<String> words(List<Token> tokens) {
      return tokens.stream().map(Token::word).toList();
    }
  }
}
