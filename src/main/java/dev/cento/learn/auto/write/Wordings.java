package dev.cento.learn.auto.write;

import dev.cento.learn.auto.phrase.Fact;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.phrase.Piece;
import dev.cento.learn.auto.phrase.Slots;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Writes phrases as wordings, with their conditions, and the fragment sets that they pick from. */
final class Wordings {
  /** Below 1, so that an expert's fragment wins; a copy is further below, out of a seed's reach. */
  private static final Weight OWN_WORDS = Weight.of(9_900);

  private static final Weight COPY = Weight.of(9_000);

  private final Phrased corpus;
  private final Conditions conditions;
  private final SortedMap<String, Commented<Statement>> sets = new TreeMap<>();

  /** What a rule says, and when. */
  record Body(Wording wording, List<String> says, Condition when) {}

  Wordings(Phrased corpus, Conditions conditions) {
    this.corpus = corpus;
    this.conditions = conditions;
  }

  /** The sets that the wordings written so far need. */
  Collection<Commented<Statement>> sets() {
    return sets.values();
  }

  /** The condition of a mode's rules. */
  Condition inMode(int mode) {
    return corpus
        .corpus()
        .modes()
        .test(mode)
        .map(test -> conditions.of(test, Member.FIRST))
        .orElse(Condition.ALWAYS);
  }

  Wording of(List<Piece> pieces, Member member) {
    return new Wording(pieces.stream().map(piece -> part(piece, member)).toList());
  }

  /** The body of a rule with this wording, which is made of these phrases. */
  Body body(Wording wording, List<Map.Entry<Phrase, Member>> phrases, int mode) {
    Set<String> says = new LinkedHashSet<>();
    Set<String> filled = new HashSet<>();
    Map<Member, List<Test>> tests = new LinkedHashMap<>();
    for (Map.Entry<Phrase, Member> entry : phrases) {
      Phrase phrase = entry.getKey();
      Member member = entry.getValue();
      List<Test> own = tests.computeIfAbsent(member, k -> new ArrayList<>());
      for (Fact fact : phrase.facts()) {
        (phrase.isWorded() ? says : filled).add(member.name(fact.stem()));
        if (fact.code() != Fact.ANY) {
          own.add(Test.is(fact.stem(), fact.code()));
        }
      }
      phrase.mentions().stream().filter(member::has).forEach(stem -> says.add(member.name(stem)));
      own.addAll(phrase.tests());
    }
    says.removeAll(filled);
    filled.addAll(says);
    List<Condition> all = new ArrayList<>(List.of(inMode(mode)));
    tests.forEach(
        (member, own) ->
            Test.combined(own).stream()
                .filter(
                    test ->
                        !(test.variable() instanceof Stem stem
                            && (corpus.corpus().modes().stem().equals(Optional.of(stem))
                                || (test.isPresence() && filled.contains(member.name(stem))))))
                .forEach(test -> all.add(conditions.of(test, member))));
    return new Body(wording, List.copyOf(says), Condition.all(all.stream().distinct().toList()));
  }

  private Wording.Part part(Piece piece, Member member) {
    if (piece instanceof Piece.Plural plural) {
      return new Wording.Choice(member.name(plural.stem()), List.of(plural.one(), plural.many()));
    }
    if (!(piece instanceof Piece.Slot slot)) {
      return new Wording.Words(((Piece.Words) piece).text());
    }
    Slots.Filling filling = corpus.slots().filling(slot);
    String attribute = member.name(slot.stem());
    if (filling.isPlainCopy()) {
      return new Wording.Copy(attribute, filling.formats());
    }
    String name = slot.form() == 0 ? attribute : "form" + (slot.form() + 1) + "_" + attribute;
    sets.computeIfAbsent(name, k -> set(name, slot.stem(), filling, member));
    return new Wording.Pick(name);
  }

  private Commented<Statement> set(String name, Stem stem, Slots.Filling filling, Member member) {
    String attribute = member.name(stem);
    List<Commented<FragmentSet.Fragment>> fragments = new ArrayList<>();
    filling
        .words()
        .forEach(
            (code, words) ->
                fragments.add(
                    Commented.bare(
                        new FragmentSet.Fragment(
                            Wording.of(new Wording.Words(words)),
                            List.of(),
                            conditions.of(Test.is(stem, code), member),
                            OWN_WORDS))));
    Condition sayable =
        filling.never().isEmpty()
            ? Condition.ALWAYS
            : conditions.of(
                Test.of(
                    stem,
                    IntStream.range(Variable.UNSEEN, stem.size())
                        .filter(code -> !filling.never().get(code))),
                member);
    Wording copy = Wording.of(new Wording.Copy(attribute, filling.formats()));
    fragments.add(
        Commented.bare(
            new FragmentSet.Fragment(
                copy, List.of(), sayable, fragments.isEmpty() ? OWN_WORDS : COPY)));
    return Commented.bare(
        new FragmentSet(
            name, name.equals(attribute) ? List.of() : List.of(attribute), fragments, List.of()));
  }

  /**
   * The mark that closes a sentence. Where texts end bare, the rulebook joins sentences with it.
   */
  String stop(boolean asks) {
    if (!corpus.style().finalStop()) {
      return "";
    }
    return asks ? corpus.style().question() : corpus.style().stop();
  }

  String betweenSentences() {
    String space = corpus.style().language().sentenceBetween();
    return corpus.style().finalStop() ? space : corpus.style().stop() + space;
  }
}
