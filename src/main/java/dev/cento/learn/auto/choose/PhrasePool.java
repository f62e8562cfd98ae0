package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.phrase.Sentence;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The proven phrases that one kind of text can use, gathered into sets for each place. */
final class PhrasePool {
  /** How many different leading wordings are tried for the same facts in one place. */
  private static final int LEADS = 3;

  /** A joint needs one more text for so many rows, up to three: large corpora have more slips. */
  private static final int ROWS_PER_SLIP = 150;

  /** A wording is left out where another for the same facts is this many times commoner. */
  private static final int COMMONER = 4;

  private final Phrasebook phrasebook;
  private final Rows mode;
  private final Government government;
  private final int attested;

  private final Map<String, List<CorpusPhrase>> bySite = new HashMap<>();
  private final Map<String, List<PhraseSet>> sets = new HashMap<>();
  private final Map<String, PhraseSet> completed = new HashMap<>();
  private final Set<CorpusPhrase> allowed = new HashSet<>();

  PhrasePool(Phrasebook phrasebook, Rows mode) {
    this.phrasebook = phrasebook;
    this.mode = mode;
    government = new Government(phrasebook);
    attested = Math.min(3, 1 + phrasebook.corpus().sheet().size() / ROWS_PER_SLIP);
    Map<CorpusPhrase, Double> merit = new HashMap<>();
    for (CorpusPhrase phrase : phrasebook.phrases()) {
      boolean ownOnly = staysInItsKind(phrase);
      int own = phrase.fault() == null ? phrase.rows().countBoth(mode) : 0;
      if (phrase.fault() == null
          && phrase.truth().countBoth(mode) > 0
          && (!ownOnly
              || (!isStrayOpinion(phrase, own)
                  && 10 * own > Math.min(phrase.rows().count(), mode.count())))) {
        merit.put(phrase, own + 0.1 * phrase.rows().count() - 1e-3 * phrase.symbols().size());
      }
    }
    List<CorpusPhrase> usable =
        merit.keySet().stream()
            .sorted(
                Comparator.comparingDouble((CorpusPhrase p) -> -merit.getOrDefault(p, 0.0))
                    .thenComparingInt(CorpusPhrase::id))
            .toList();
    Map<List<Object>, List<CorpusPhrase>> rivals = new HashMap<>();
    Map<String, Integer> tenses = new HashMap<>();
    usable.forEach(phrase -> tenses.merge(withoutCopula(phrase), phrase.rows().count(), Math::max));
    for (CorpusPhrase phrase : usable) {
      List<CorpusPhrase> better =
          rivals.computeIfAbsent(
              List.of(
                  phrase.role(),
                  phrase.facts(),
                  phrase.role() == CorpusPhrase.Role.CLAUSE
                      && phrase.opening().count() > phrase.later().count()),
              key -> new ArrayList<>());
      Rows served =
          better.stream()
              .limit(LEADS * LEADS)
              .filter(
                  other ->
                      (phrase.role() == CorpusPhrase.Role.CLAUSE
                              || fits(other, phrase.sites().top().orElse("")))
                          && (other.noun() < 0) == (phrase.noun() < 0)
                          && (phrasebook.listHead(phrase).isEmpty()
                              || phrase.rows().count() < 2 * attested)
                          && merit.getOrDefault(other, 0.0)
                              > (differInNoun(phrase, other) ? 1 : COMMONER)
                                  * merit.getOrDefault(phrase, 0.0))
              .map(CorpusPhrase::truth)
              .reduce(phrasebook.corpus().sheet().none(), Rows::or);
      // Words that texts mostly add to a whole clause do not belong inside it.
      boolean misplaced =
          phrase.role() == CorpusPhrase.Role.ATTACHED
              && rivals
                  .getOrDefault(List.of(CorpusPhrase.Role.AFTER, phrase.facts(), false), List.of())
                  .stream()
                  .limit(1)
                  .anyMatch(
                      other ->
                          other.rows().count() > COMMONER * phrase.rows().count()
                              && other.end().equals(phrase.end()));
      if (!misplaced
          && !hasOddTense(phrase, tenses)
          && !phrase.truth().and(mode).isWithin(served)) {
        allowed.add(phrase);
      }
      better.add(phrase);
    }
    for (CorpusPhrase phrase : usable) {
      for (String site : phrase.sites().keys()) {
        if (has(phrase) && fits(phrase, site)) {
          bySite.computeIfAbsent(phrase.role() + site, key -> new ArrayList<>()).add(phrase);
        }
      }
    }
  }

  /** Whether the speaker gives a fact as their own view, as just one text of this kind does. */
  private boolean isStrayOpinion(CorpusPhrase phrase, int texts) {
    return texts == 1
        && phrase.rows().count() > 2
        && phrasebook.corpus().lexicon().is(phrase.firstWord(), Lexicon.WordClass.SPEAKER)
        && !Sentence.isQuestion(phrase.stop())
        && phrase.symbols().stream().anyMatch(symbol -> !symbol.cues().isEmpty());
  }

  private boolean staysInItsKind(CorpusPhrase phrase) {
    return phrase.role() == CorpusPhrase.Role.CLAUSE
        || (!phrasebook.isLarge() && hasClaim(phrase))
        || Narrowing.isNarrow(phrase.symbols(), phrasebook.corpus().lexicon())
        || (phrase.role() == CorpusPhrase.Role.SUBJECT
            && !phrase.copies(phrasebook.corpus().secondSubject()));
  }

  private boolean hasClaim(CorpusPhrase phrase) {
    return phrase.symbols().stream()
        .anyMatch(
            s ->
                phrasebook.corpus().lexicon().isContent(s)
                    && !s.isAnchor()
                    && phrase.facts().stream().noneMatch(fact -> Pointers.names(s.word(), fact)));
  }

  /** Whether texts mostly have the same words after another form of "be": "is built in 1901". */
  private boolean hasOddTense(CorpusPhrase phrase, Map<String, Integer> commonest) {
    return commonest.getOrDefault(withoutCopula(phrase), 0) > COMMONER * phrase.rows().count();
  }

  private String withoutCopula(CorpusPhrase phrase) {
    List<Symbol> symbols = phrase.symbols();
    return phrase.role() == CorpusPhrase.Role.VERB
            && phrasebook.corpus().lexicon().is(phrase.firstWord(), Lexicon.WordClass.COPULA)
        ? phrase.sites().top().orElse("")
            + phrase.requirements().stream().map(Requirement::values).toList()
            + Symbol.key(symbols.subList(1, symbols.size()))
        : String.valueOf(phrase.id());
  }

  /** Whether two phrases differ only in what they call the thing, which no column holds. */
  private boolean differInNoun(CorpusPhrase one, CorpusPhrase other) {
    int last = one.symbols().size() - 1;
    return last > 1
        && last + 1 == other.symbols().size()
        && !one.symbols().get(last).isAnchor()
        && phrasebook.corpus().lexicon().is(one.firstWord(), Lexicon.WordClass.COPULA)
        && Symbol.key(one.symbols().subList(0, last))
            .equals(Symbol.key(other.symbols().subList(0, last)));
  }

  boolean has(CorpusPhrase phrase) {
    return allowed.contains(phrase);
  }

  /** Whether enough texts have the phrase at this site. */
  boolean fits(CorpusPhrase phrase, String site) {
    int count = phrase.sites().count(site);
    return count >= Math.min(attested, phrase.sites().total())
        && (count > 1 || attested == 1 || phrase.facts().stream().anyMatch(this::isScarce));
  }

  private boolean isScarce(Column fact) {
    return fact.present().countBoth(mode) < ROWS_PER_SLIP
        || (fact.isClosed()
            && phrasebook.saying(fact).countBoth(mode) < ROWS_PER_SLIP * fact.distinct() / 4);
  }

  List<CorpusPhrase> at(CorpusPhrase.Role role, String site) {
    return bySite.getOrDefault(role + site, List.of());
  }

  /** The sets worth trying at a site: for each group of facts, a few with different leads. */
  List<PhraseSet> sets(CorpusPhrase.Role role, String site) {
    return sets.computeIfAbsent(
        role + site,
        key -> {
          Set<PhraseSet> found = new LinkedHashSet<>();
          Map<List<Column>, List<PhraseSet>> byFacts = new LinkedHashMap<>();
          Set<String> heads = new HashSet<>();
          for (CorpusPhrase phrase : at(role, site)) {
            List<PhraseSet> own =
                byFacts.computeIfAbsent(phrase.facts(), facts -> new ArrayList<>());
            String head = phrasebook.listHead(phrase);
            boolean common = phrase.facts().size() < 2 || phrase.sites().count(site) >= attested;
            if (own.size() < (phrase.facts().size() < 2 ? LEADS : 1)
                && common
                && found.add(complete(phrase, site, false))) {
              own.add(complete(phrase, site, false));
            }
            if (!head.isEmpty()
                && common
                && phrase.noun() < 0
                && phrase.sites().count(site) >= attested
                && heads.add(head + phrase.facts())
                && 20 * phrase.rows().count()
                    >= own.stream()
                        .filter(s -> s.lead().truth().countBoth(phrase.truth()) > 0)
                        .mapToInt(s -> s.lead().rows().count())
                        .max()
                        .orElse(0)) {
              found.add(complete(phrase, site, true));
            }
          }
          found.removeIf(set -> set.facts().isEmpty());
          return List.copyOf(found);
        });
  }

  /**
   * The phrase, and after it the others that say the same where it is not true.
   *
   * @param sameHead whether all must begin with the same words, so that the set can join a list
   */
  PhraseSet complete(CorpusPhrase lead, String site, boolean sameHead) {
    return completed.computeIfAbsent(
        lead.id() + site + sameHead,
        key -> {
          List<CorpusPhrase> phrases = new ArrayList<>(List.of(lead));
          Rows covered = lead.truth();
          for (CorpusPhrase other : at(lead.role(), site)) {
            if (canSwap(lead, other, sameHead)
                && (lead.role() != CorpusPhrase.Role.BEFORE || COMMONER * rate(other) > rate(lead))
                && !other.truth().and(mode).isWithin(covered)) {
              phrases.add(other);
              covered = covered.or(other.truth());
            }
          }
          // A copy of the noun goes before a word that stands in for it.
          phrases.sort(
              Comparator.comparingInt(phrase -> lead.noun() < 0 ? 0 : -phrase.facts().size()));
          return new PhraseSet(phrases);
        });
  }

  /** The share of the rows that it is true of whose texts use it. */
  private static double rate(CorpusPhrase phrase) {
    return (double) phrase.rows().count() / phrase.truth().count();
  }

  /** Whether it begins with "if" or the like. */
  boolean isCondition(CorpusPhrase phrase) {
    return phrasebook.corpus().lexicon().is(phrase.firstWord(), Lexicon.WordClass.SUBORDINATOR);
  }

  private boolean canSwap(CorpusPhrase lead, CorpusPhrase other, boolean sameHead) {
    if (lead.role() == CorpusPhrase.Role.SUBJECT || lead.role() == CorpusPhrase.Role.CLAUSE) {
      boolean opens = lead.opening().count() > lead.later().count();
      if ((opens ? other.opening() : other.later()).isEmpty()
          || Sentence.isQuestion(lead.stop()) != Sentence.isQuestion(other.stop())
          || (lead.facts().isEmpty() && lead.noun() < 0)) {
        return false;
      }
    }
    if (lead.noun() >= 0 || other.noun() >= 0) {
      return lead.noun() == other.noun()
          && Symbol.key(lead.symbols().subList(0, lead.noun()))
              .equals(Symbol.key(other.symbols().subList(0, other.noun())))
          && (lead.facts().containsAll(other.facts()) || other.facts().containsAll(lead.facts()))
          && 10 * other.rows().count() >= lead.rows().count();
    }
    // A clause that ends in a noun keeps that noun, and with it the parts that can follow.
    Symbol last = lead.symbols().get(lead.symbols().size() - 1);
    boolean keepsEnd =
        lead.role() == CorpusPhrase.Role.CLAUSE
            && !last.isAnchor()
            && at(CorpusPhrase.Role.AFTER, lead.end()).size() > LEADS;
    return lead.facts().equals(other.facts())
        && (!keepsEnd || lead.end().equals(other.end()))
        && lead.symbols().get(0).is(",") == other.symbols().get(0).is(",")
        && (!other.isSubordinate()
            || (lead.isSubordinate() && isCondition(lead) == isCondition(other)))
        && (!sameHead || phrasebook.listHead(lead).equals(phrasebook.listHead(other)));
  }

  /** The optional parts that could be added to a core that has these. */
  List<PhraseSet> parts(SentencePlan.Core core) {
    Set<PhraseSet> parts = new LinkedHashSet<>();
    for (CorpusPhrase phrase : core.set().phrases()) {
      if (phrase.noun() >= 0) {
        parts.addAll(sets(CorpusPhrase.Role.BEFORE, phrase.symbols().get(phrase.noun()).word()));
      }
    }
    for (String end : ends(core.set())) {
      parts.addAll(after(core.set(), CorpusPhrase.Role.AFTER, end));
      parts.addAll(after(core.set(), CorpusPhrase.Role.ATTACHED, end));
    }
    core.parts()
        .forEach(
            part ->
                ends(part)
                    .forEach(end -> parts.addAll(after(part, CorpusPhrase.Role.ATTACHED, end))));
    parts.removeIf(
        part ->
            core.parts().contains(part)
                || part.facts().stream().anyMatch(core.set().facts()::contains));
    return List.copyOf(parts);
  }

  private List<PhraseSet> after(PhraseSet owner, CorpusPhrase.Role role, String end) {
    return sets(role, end).stream().filter(part -> government.allows(owner, part)).toList();
  }

  /** The sites after a set. Nouns can stand for each other; other phrases must all end alike. */
  static List<String> ends(PhraseSet set) {
    List<String> ends = set.phrases().stream().map(CorpusPhrase::end).distinct().toList();
    return ends.size() == 1 || set.lead().noun() >= 0 ? ends : List.of();
  }
}
