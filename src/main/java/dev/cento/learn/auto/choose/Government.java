package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.phrase.Phrasebook;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps a part with the verbs that texts have it after: "gained … from", but not "held … from". */
final class Government {
  /** In a small corpus, a part that follows more verbs than this goes with any, as a date does. */
  private static final int FEW_VERBS = 3;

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
    return owner.phrases().stream()
        .allMatch(
            phrase ->
                phrase.noun() >= 0
                    || verbs.contains(phrase.verb())
                    || (phrasebook.isLarge()
                        ? phrase.verb().isEmpty() && phrase.isPart() : !phrase.verb().isEmpty() && verbs.size() > FEW_VERBS && !takesOther(phrase.verb(), lead))); }

/** Whether texts bring in the same facts with another word after this verb: "leaves … for". */
private boolean takesOther(String verb, CorpusPhrase part) {
 return phrasebook.phrases().stream().anyMatch(other -> other.role() == part.role() && other.facts().equals(part.facts()) && !other.firstWord().equals(part.firstWord()) && other.governors().count(verb) > 1);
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
