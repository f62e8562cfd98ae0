package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.table.Column;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps a part with the verbs that texts have it after: "gained … from", but not "held … from". */
final class Government {
  /** In a small corpus, a part that follows more verbs than this goes with any, as a date does. */
  private static final int FEW_VERBS = 3;

  /** A part seldom follows a verb that it has in under one text in this many. */
  private static final int SELDOM = 5;

  /** In a large corpus, fewer texts than this are slips. */
  private static final int ATTESTED = 3;

  private final Phrasebook phrasebook;

  Government(Phrasebook phrasebook) {
    this.phrasebook = phrasebook;
  }

  boolean allows(PhraseSet owner, PhraseSet part) {
    CorpusPhrase lead = part.lead();
    boolean aside =
        lead.symbols().get(0).isMark()
            || phrasebook.corpus().lexicon().is(lead.firstWord(), Lexicon.WordClass.RELATIVE);
    if (aside && part.role() == CorpusPhrase.Role.ATTACHED) {
      return true;
    }
    Set<String> verbs = verbs(part);
    if (datesAnEvent(part, verbs)
        && owner.phrases().stream()
            .anyMatch(
                phrase ->
                    (isLight(phrase) || changesTense(phrase.verb(), verbs))
                        && SELDOM * lead.governors().count(phrase.verb())
                            < lead.governors().total())) {
      return false;
    }
    return owner.phrases().stream()
        .allMatch(
            phrase ->
                (endsInThing(phrase)
                        && !phrasebook
                            .corpus()
                            .lexicon()
                            .is(lead.firstWord(), Lexicon.WordClass.INFINITIVE))
                    || (verbs.contains(phrase.verb())
                        && (phrasebook.isLarge()
                            || !(isLight(phrase) || takesOther(phrase.verb(), lead))
                            || part.phrases().stream()
                                .anyMatch(own -> own.isSeenAfter(phrase.end(), phrase.verb()))))
                    || (phrasebook.isLarge()
                        ? phrase.verb().isEmpty() && phrase.isPart()
                        : !phrase.verb().isEmpty()
                            && verbs.size() > FEW_VERBS
                            && isFree(lead)
                            && !hasOwnVerb(lead)
                            && !hasRivalPreposition(lead)
                            && !hasLike(lead)
                            && !takesOther(phrase.verb(), lead)));
  }

  /** Whether it tells when many verbs happened, and so needs one: not "is a statue in 1905". */
  private boolean datesAnEvent(PhraseSet part, Set<String> verbs) {
    return !phrasebook.isLarge()
        && verbs.size() > FEW_VERBS
        && phrasebook.corpus().lexicon().is(part.lead().firstWord(), Lexicon.WordClass.CIRCUMSTANCE)
        && part.facts().stream().allMatch(fact -> fact.type() != Column.Type.TEXT);
  }

  /** Whether the verb is in the present, and most of the others are in the past. */
  private boolean changesTense(String verb, Set<String> others) {
    Lexicon lexicon = phrasebook.corpus().lexicon();
    return lexicon.looksPlural(verb)
        && 2
                * others.stream()
                    .filter(
                        other ->
                            !lexicon.looksPlural(other)
                                && (lexicon.looksFinite(other)
                                    || lexicon.looksLikeParticiple(other)))
                    .count()
            > others.size();
  }

  /** Whether it ends in a noun that any part can describe, and not in a place: "is at the desk". */
  private boolean endsInThing(CorpusPhrase phrase) {
    return phrase.noun() >= 0
        && (phrasebook.isLarge()
            || phrase.noun() < 2
            || !phrasebook
                .corpus()
                .lexicon()
                .is(phrase.symbols().get(phrase.noun() - 2).word(), Lexicon.WordClass.CIRCUMSTANCE)
            || phrase.verb().isEmpty());
  }

  /** A form of "be" or "have" tells little of what can follow, without the words after it. */
  private boolean isLight(CorpusPhrase phrase) {
    return phrasebook.corpus().lexicon().isFunctionWord(phrase.verb());
  }

  /** Whether it is an aside or tells a place or time, as far as the language's data show. */
  private boolean isFree(CorpusPhrase part) {
    Lexicon lexicon = phrasebook.corpus().lexicon();
    return lexicon.first(Lexicon.WordClass.CIRCUMSTANCE).isEmpty()
        || part.symbols().get(0).isMark()
        || !lexicon.is(part.firstWord(), Lexicon.WordClass.PREPOSITION)
        || lexicon.is(part.firstWord(), Lexicon.WordClass.CIRCUMSTANCE)
        || part.facts().stream().allMatch(fact -> fact.type() != Column.Type.TEXT);
  }

  /** Whether the column is named for a verb, which then tells what it is: "joined … in 2019". */
  private static boolean hasOwnVerb(CorpusPhrase part) {
    return part.governors().keys().stream()
        .anyMatch(
            verb ->
                !verb.isEmpty()
                    && part.facts().stream().anyMatch(fact -> Pointers.names(verb, fact)));
  }

  /**
   * Whether texts also bring in the same fact with a word that a verb calls for: "from" or "in"
   * Peru.
   */
  private boolean hasRivalPreposition(CorpusPhrase part) {
    Lexicon lexicon = phrasebook.corpus().lexicon();
    return lexicon.is(part.symbols().get(0).word(), Lexicon.WordClass.PREPOSITION)
        && phrasebook.phrases().stream()
            .anyMatch(
                other ->
                    other.role() == part.role()
                        && other.facts().equals(part.facts())
                        && other.rows().count()
                            > (isGoverned(part, lexicon) ? 1 : part.rows().count())
                        && !other.firstWord().equals(part.firstWord())
                        && isGoverned(other, lexicon));
  }

  private static boolean isGoverned(CorpusPhrase part, Lexicon lexicon) {
    return lexicon.is(part.symbols().get(0).word(), Lexicon.WordClass.PREPOSITION)
        && !lexicon.is(part.firstWord(), Lexicon.WordClass.CIRCUMSTANCE);
  }

  /** Whether its date or time is one of several, so that only the verb tells which. */
  private boolean hasLike(CorpusPhrase part) {
    return part.facts().stream()
        .filter(fact -> fact.type() == Column.Type.TIME || fact.type() == Column.Type.DATE)
        .anyMatch(
            fact ->
                phrasebook.corpus().sheet().attributes().stream()
                    .anyMatch(
                        other -> other.type() == fact.type() && !part.facts().contains(other)));
  }

  /** Whether texts bring in the same facts with another word after this verb: "leaves … for". */
  private boolean takesOther(String verb, CorpusPhrase part) {
    return phrasebook.phrases().stream()
        .anyMatch(
            other ->
                other.role() == part.role()
                    && other.facts().equals(part.facts())
                    && !other.firstWord().equals(part.firstWord())
                    && other.governors().count(verb) > 1);
  }

  private Set<String> verbs(PhraseSet part) {
    int least = phrasebook.isLarge() ? ATTESTED : 1;
    return part.phrases().stream()
        .filter(phrase -> phrase.firstWord().equals(part.lead().firstWord()))
        .map(CorpusPhrase::governors)
        .flatMap(
            seen ->
                seen.keys().stream()
                    .filter(verb -> seen.count(verb) >= Math.min(least, seen.total())))
        .collect(Collectors.toSet());
  }
}
