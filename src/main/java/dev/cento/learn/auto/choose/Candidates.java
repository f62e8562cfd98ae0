package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.phrase.Sentence;
import dev.cento.learn.auto.phrase.Sighting;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sentences that one kind of text could use, and the changes that each can undergo. */
final class Candidates {
  /** The commonest sentences are tried, and beyond those the commonest for each group of facts. */
  private static final int COMMONEST = 40;

  private static final int MOST = 250;

  /** A pronoun, or an opening clause with no fact, is rare in under one text in this many. */
  private static final int IDLE = 10;

  private final AlignedCorpus corpus;
  private final Rows mode;
  private final PhrasePool pool;
  private final Arranger arranger;
  private final String stop;
  private final boolean coordinates;
  private final boolean oneSentence;
  private final boolean hasFacts;
  private final boolean aboutOthers;
  private final Map<Boolean, Tally<SentencePlan>> seen =
      Map.of(true, new Tally<>(), false, new Tally<>());
  private final Map<Boolean, Tally<CorpusPhrase>> subjects =
      Map.of(true, new Tally<>(), false, new Tally<>());

  Candidates(Phrasebook phrasebook, Rows mode, Arranger arranger) {
    corpus = phrasebook.corpus();
    this.mode = mode;
    this.arranger = arranger;
    oneSentence = Narrowing.isNarrow(mode, corpus);
    hasFacts =
        corpus.subject() != null
            && 2
                    * corpus.sheet().attributes().stream()
                        .map(phrasebook::saying)
                        .reduce(corpus.sheet().none(), Rows::or)
                        .countBoth(mode)
                > mode.count();
    pool = new PhrasePool(phrasebook, mode);
    Tally<String> stops = new Tally<>();
    phrasebook.sentences().stream()
        .map(Sentence::stop)
        .filter(s -> !s.isEmpty() && !Sentence.isQuestion(s))
        .forEach(stops::add);
    stop = stops.top().orElse(".");
    coordinates =
        phrasebook.sightings().stream()
            .anyMatch(sighting -> sighting.subject() != null && sighting.cores().size() > 1);
    List<Sighting> own =
        phrasebook.sightings().stream()
            .filter(sighting -> mode.has(sighting.sentence().row()))
            .toList();
    aboutOthers =
        corpus.mode() == null
            && 2 * own.stream().filter(sighting -> sighting.subject() == null).count() > own.size();
    for (Sighting sighting : own) {
      CorpusPhrase subject = sighting.subject();
      if (subject != null
          && pool.has(subject)
          && (sighting.opens()
              || !subject.copies(corpus.subject())
              || sighting.sentence().index() > 0)) {
        subjects(sighting.opens()).add(subject);
      }
    }
    // What is said of a named thing in one kind of text is as true in another.
    Column name = corpus.subject();
    if (name != null
        && subjects(false).keys().isEmpty()
        && 2 * name.present().countBoth(mode) > mode.count()) {
      phrasebook.sightings().stream()
          .map(Sighting::subject)
          .filter(
              subject -> subject != null && subject.fault() == null && subject.facts().isEmpty())
          .forEach(subjects(false)::add);
    }
    own.forEach(this::note);
  }

  private Tally<SentencePlan> seen(boolean opening) {
    return Objects.requireNonNull(seen.get(opening));
  }

  private Tally<CorpusPhrase> subjects(boolean opening) {
    return Objects.requireNonNull(subjects.get(opening));
  }

  private void note(Sighting sighting) {
    CorpusPhrase subject = sighting.subject();
    if (subject != null && !pool.has(subject)) {
      return;
    }
    String site = subject == null ? "" : site(subject);
    List<SentencePlan.Core> cores = new ArrayList<>();
    for (Sighting.Core core : sighting.cores()) {
      CorpusPhrase phrase = core.phrase();
      String own = subject == null ? phrase.sites().top().orElse("") : site;
      if (pool.has(phrase) && pool.fits(phrase, own)) {
        cores.add(
            withParts(
                SentencePlan.Core.bare(
                    pool.complete(
                        phrase,
                        own,
                        sighting.cores().size() > 1
                            && !arranger.head(new PhraseSet(List.of(phrase))).isEmpty())),
                core.parts()));
      }
    }
    if (cores.isEmpty()) {
      return;
    }
    CorpusPhrase lead = cores.get(0).set().lead();
    SentencePlan plan =
        new SentencePlan(
            subject == null ? null : new PhraseSet(List.of(subject)),
            cores,
            subject == null && Sentence.isQuestion(lead.stop()) ? lead.stop() : stop);
    for (boolean opening : new boolean[] {true, false}) {
      boolean named =
          subject == null && lead.copies(corpus.subject()) && !Sentence.isQuestion(plan.stop());
      boolean fits =
          opening
              ? sighting.opens() || named
              : !sighting.opens()
                  && (subject != null || 5 * lead.later().count() > lead.opening().count());
      if ((fits
              || (named
                  && lead.noun() < 0
                  && lead.symbols().stream()
                      .limit(lead.symbols().size() - 1L)
                      .anyMatch(s -> s.copies(corpus.subject()))
                  && lead.facts().size() == 2
                  && !hasPronoun()))
          && isValid(plan, opening)) {
        seen(opening).add(plan);
      }
    }
  }

  private boolean hasPronoun() {
    return subjects(false).keys().stream().anyMatch(subject -> !subject.copies(corpus.subject()));
  }

  private SentencePlan.Core withParts(SentencePlan.Core bare, List<CorpusPhrase> parts) {
    SentencePlan.Core core = bare;
    for (CorpusPhrase part : parts) {
      List<PhraseSet> offered = pool.has(part) ? pool.parts(core) : List.of();
      PhraseSet set =
          offered.stream()
              .filter(s -> s.lead().equals(part))
              .findFirst()
              .or(
                  () ->
                      offered.stream()
                          .filter(s -> s.role() == part.role() && s.facts().equals(part.facts()))
                          .findFirst())
              .orElse(null);
      core = set != null && canAdd(core, set) ? core.with(set) : core;
    }
    return core;
  }

  private static String site(CorpusPhrase subject) {
    return subject.sites().top().orElse(CorpusPhrase.NAME);
  }

  /** Whole sentences to try: as texts have them, and with every part that their cores can take. */
  List<SentencePlan> sentences(boolean opening) {
    Set<SentencePlan> plans = new LinkedHashSet<>();
    Set<Set<Column>> facts = new HashSet<>();
    Tally<SentencePlan> bare = new Tally<>();
    for (SentencePlan plan : seen(opening).ranked()) {
      Set<Column> own =
          plan.sets().flatMap(set -> set.facts().stream()).collect(Collectors.toSet());
      if ((facts.add(own) && plans.size() < MOST) || plans.size() < COMMONEST) {
        plans.add(plan);
      }
      bare.add(
          new SentencePlan(
              plan.subject(),
              List.of(SentencePlan.Core.bare(plan.cores().get(0).set())),
              plan.stop()),
          seen(opening).count(plan));
    }
    for (SentencePlan plan : bare.ranked().stream().limit(COMMONEST).toList()) {
      SentencePlan.Core core = plan.cores().get(0);
      for (PhraseSet part : pool.parts(core)) {
        core =
            part.facts().size() == 1
                    && core.parts().stream().noneMatch(other -> other.facts().equals(part.facts()))
                    && canAdd(core, part)
                ? core.with(part)
                : core;
      }
      plans.add(plan.with(0, core));
    }
    plans.addAll(single(opening));
    plans.removeIf(plan -> !isValid(plan, opening));
    return List.copyOf(plans);
  }

  /** The short sentences that say one group of facts each, best first. */
  List<SentencePlan> single(boolean opening) {
    List<SentencePlan> plans = new ArrayList<>();
    for (PhraseSet subject : subjectSets(opening)) {
      for (PhraseSet verb : pool.sets(CorpusPhrase.Role.VERB, site(subject.lead()))) {
        plans.add(new SentencePlan(subject, List.of(SentencePlan.Core.bare(verb)), stop));
      }
    }
    for (SentencePlan plan : seen(opening).ranked()) {
      if (plan.subject() == null) {
        plans.add(plan.with(0, SentencePlan.Core.bare(plan.cores().get(0).set())));
      }
    }
    return plans.stream().distinct().filter(plan -> isValid(plan, opening)).toList();
  }

  /** For each site of verbs, the subject that most texts use. A name can always be said again. */
  private List<PhraseSet> subjectSets(boolean opening) {
    Map<String, PhraseSet> bySite = new LinkedHashMap<>();
    for (CorpusPhrase subject :
        Stream.concat(subjects(opening).ranked().stream(), subjects(true).ranked().stream())
            .toList()) {
      if (opening
          ? !subject.copies(corpus.secondSubject())
          : subject.facts().stream().allMatch(corpus::isRepeatable)) {
        boolean narrow =
            2 * subject.truth().countBoth(mode) < mode.count()
                || subject.symbols().stream().anyMatch(s -> s.forms() != null)
                || subject.facts().size() > 1;
        bySite.putIfAbsent(site(subject) + narrow, new PhraseSet(List.of(subject)));
      }
    }
    return List.copyOf(bySite.values());
  }

  /** The plans that differ from this one by one phrase more, fewer or other. */
  List<UnaryOperator<SentencePlan>> changes(SentencePlan plan, boolean opening) {
    List<UnaryOperator<SentencePlan>> changes = new ArrayList<>();
    PhraseSet subject = plan.subject();
    for (SentencePlan.Core core : plan.cores()) {
      core.parts().forEach(part -> changes.add(p -> change(p, core.set(), c -> c.without(part))));
      for (PhraseSet part : pool.parts(core)) {
        changes.add(p -> change(p, core.set(), c -> canAdd(c, part) ? c.with(part) : c));
        changes.add(
            p ->
                change(
                    p,
                    core.set(),
                    c ->
                        c.parts().stream()
                            .filter(old -> old.facts().equals(part.facts()))
                            .findFirst()
                            .filter(old -> canAdd(c.without(old), part))
                            .map(old -> c.without(old).with(part))
                            .orElse(c)));
      }
      changes.add(p -> change(p, core.set(), c -> null));
    }
    if (subject != null) {
      for (PhraseSet verb : pool.sets(CorpusPhrase.Role.VERB, site(subject.lead()))) {
        changes.add(
            p ->
                p.cores().stream().anyMatch(c -> c.set().equals(verb))
                    ? p
                    : p.with(p.cores().size(), SentencePlan.Core.bare(verb)));
        changes.add(
            p ->
                p.cores().stream()
                    .filter(c -> c.set().facts().equals(verb.facts()) && c.parts().isEmpty())
                    .findFirst()
                    .map(c -> p.with(p.cores().indexOf(c), SentencePlan.Core.bare(verb)))
                    .orElse(p));
      }
      subjects(opening).ranked().stream()
          .filter(other -> site(other).equals(site(subject.lead())))
          .limit(3)
          .forEach(other -> changes.add(p -> p.withSubject(new PhraseSet(List.of(other)))));
    }
    return changes;
  }

  private static SentencePlan change(
      SentencePlan plan,
      PhraseSet set,
      Function<SentencePlan.Core, SentencePlan.@Nullable Core> change) {
    for (int i = 0; i < plan.cores().size(); i++) {
      if (plan.cores().get(i).set().equals(set)) {
        return plan.with(i, change.apply(plan.cores().get(i)));
      }
    }
    return plan;
  }

  /** Two parts that begin alike and form no list, or two clauses, would make a run-on sentence. */
  private boolean canAdd(SentencePlan.Core core, PhraseSet part) {
    for (PhraseSet other : core.parts()) {
      if (areParticiples(part, other)
          || (part.role() == CorpusPhrase.Role.BEFORE
              && other.role() == part.role()
              && (areTwins(part, other) || areTwins(other, part)))
          || closesBeforeBracket(part, other)
          || closesBeforeBracket(other, part)) {
        return false;
      }
      boolean meet =
          other.role() == part.role()
              && Collections.disjoint(other.facts(), part.facts())
              && other.truth().and(mode).countBoth(part.truth()) > 0;
      boolean listed =
          !arranger.head(part).isEmpty()
              && arranger.head(part).equals(arranger.head(other))
              && part.role() == CorpusPhrase.Role.AFTER;
      if (meet
          && !listed
          && part.role() != CorpusPhrase.Role.BEFORE
          && (!isSeenWith(part, other) || areTwins(part, other) || areTwins(other, part))
          && (beginsAlike(part, other)
              || (part.lead().isSubordinate()
                  && other.lead().isSubordinate()
                  && pool.isCondition(part.lead()) == pool.isCondition(other.lead()))
              || (part.role() == CorpusPhrase.Role.ATTACHED
                  && part.lead().sites().keys().stream()
                      .anyMatch(other.lead().sites().keys()::contains)))) {
        return false;
      }
    }
    return true;
  }

  /** Whether two verb phrases that form no list would say "is located" twice in one sentence. */
  private boolean repeats(PhraseSet one, PhraseSet other) {
    return (arranger.head(one).isEmpty() || !arranger.head(one).equals(arranger.head(other)))
        && Collections.disjoint(one.facts(), other.facts())
        && one.phrases().stream()
            .anyMatch(
                a -> other.phrases().stream().anyMatch(b -> shareVerb(a.symbols(), b.symbols())));
  }

  private boolean shareVerb(List<Symbol> a, List<Symbol> b) {
    int verb = corpus.lexicon().isContent(a.get(0)) ? 1 : 2;
    return a.size() > verb
        && b.size() > verb
        && corpus.lexicon().isContent(a.get(verb - 1))
        && Symbol.key(a.subList(0, verb)).equals(Symbol.key(b.subList(0, verb)));
  }

  /**
   * The second of two participles seems to be about the first one's noun, unless texts have both.
   */
  private boolean areParticiples(PhraseSet one, PhraseSet other) {
    return one.role() == CorpusPhrase.Role.AFTER
        && other.role() == one.role()
        && Collections.disjoint(one.facts(), other.facts())
        && one.lead().rows().countBoth(other.lead().rows()) < 2
        && Stream.of(one.lead(), other.lead())
            .allMatch(
                lead ->
                    lead.verb().equals(lead.firstWord())
                        && corpus.lexicon().looksFinite(lead.verb()));
  }

  private static boolean closesBeforeBracket(PhraseSet aside, PhraseSet other) {
    return aside.lead().isClosedByComma() && other.lead().firstWord().equals("(");
  }

  private boolean areTwins(PhraseSet one, PhraseSet other) {
    return one.facts().stream()
        .map(corpus::second)
        .filter(Objects::nonNull)
        .anyMatch(other.facts()::contains);
  }

  private static boolean beginsAlike(PhraseSet one, PhraseSet other) {
    return one.phrases().stream()
        .anyMatch(a -> other.phrases().stream().anyMatch(b -> a.firstWord().equals(b.firstWord())));
  }

  private static boolean isSeenWith(PhraseSet one, PhraseSet other) {
    Rows both = one.truth().and(other.truth());
    return one.lead().head() > 0
        && !one.lead().isSubordinate()
        && 5 * one.lead().rows().countBoth(other.lead().rows())
            > Math.min(one.lead().rows().countBoth(both), other.lead().rows().countBoth(both));
  }

  /** Whether this kind of text has no subject, though other kinds do. */
  boolean isAboutNoOne() {
    Column subject = corpus.subject();
    return subject != null && corpus.mode() != null && subject.present().countBoth(mode) == 0;
  }

  /** Whether the plan gives only whole sentences, with nothing in the scope of another's "not". */
  boolean isValid(SentencePlan plan, boolean opening) {
    List<SentencePlan.Core> cores = plan.cores();
    if (cores.isEmpty()
        || (opening ? saysNothing(plan) : oneSentence)
        || (cores.size() > 1 && (!coordinates || plan.subject() == null))) {
      return false;
    }
    if (namesTwice(plan) || hasStrayTag(plan) || hasRarePronoun(plan) || hasNounTwice(plan)) {
      return false;
    }
    boolean oneList = cores.stream().map(core -> arranger.head(core.set())).distinct().count() == 1;
    for (SentencePlan.Core core : cores) {
      boolean factless =
          core.set().phrases().stream()
              .anyMatch(phrase -> phrase.facts().stream().allMatch(corpus::isRepeatable));
      boolean negatedList =
          !arranger.head(core.set()).isEmpty()
              && core.set().lead().symbols().subList(0, core.set().lead().head()).stream()
                  .anyMatch(s -> corpus.lexicon().is(s.word(), Lexicon.WordClass.NEGATION));
      // A sentence that denies or counts things holds only with all that narrows them down.
      boolean narrows =
          plan.subject() == null
              && core.set().lead().symbols().stream()
                  .anyMatch(s -> corpus.lexicon().is(s.word(), Lexicon.WordClass.EXISTENTIAL))
              && isAboutNoOne();
      CorpusPhrase lead = core.set().lead();
      // A clause that says nothing but the subject's name must be how many texts begin.
      boolean idle =
          factless
              && plan.subject() == null
              && corpus.mode() == null
              && lead.noun() < 0
              && IDLE * lead.rows().count() < mode.count();
      boolean dangling =
          opening
              && plan.subject() == null
              && corpus.lexicon().is(lead.symbols().get(0).word(), Lexicon.WordClass.PRONOUN)
              && 2 * lead.opening().count() < lead.rows().count();

      boolean asksAgain =
          !opening
              && Sentence.isQuestion(plan.stop())
              && lead.copies(corpus.subject())
              && lead.opening().count() > lead.later().count();
      if (idle
          || asksAgain
          || dangling
          || (lead.needsRelative()
              && core.parts().stream().noneMatch(part -> part.lead().isSubordinate()))
          || cores.stream()
              .anyMatch(other -> !other.equals(core) && repeats(core.set(), other.set()))) {
        return false;
      }
      if ((narrows && !opening)
          || (factless
              && plan.subject() != null
              && core.set().lead().noun() < 0
              && 2 * core.set().lead().rows().countBoth(mode) <= mode.count())
          || (factless && !opening && (core.set().lead().noun() >= 0 || core.parts().isEmpty()))
          || (cores.size() > 1
              && ((negatedList && !oneList && core.set().lead().head() > 2)
                  || core.parts().stream().anyMatch(part -> part.lead().isSubordinate())))) {
        return false;
      }
    }
    return cores.stream()
                .map(core -> List.of(core.set().facts(), core.set().truth()))
                .distinct()
                .count()
            == cores.size()
        && cores.stream()
                .filter(core -> core.set().phrases().stream().anyMatch(this::saysWhatItIs))
                .count()
            < 2;
  }

  /** Where most clauses are about other things, a rare "it" would be taken for one of those. */
  private boolean hasRarePronoun(SentencePlan plan) {
    return aboutOthers
        && plan.subject() != null
        && plan.subject().phrases().stream()
            .allMatch(
                subject ->
                    corpus.lexicon().is(subject.firstWord(), Lexicon.WordClass.PRONOUN)
                        && IDLE * subject.rows().count() < mode.count());
  }

  /** Whether a part before a noun ends in that noun. */
  private static boolean hasNounTwice(SentencePlan plan) {
    return plan.cores().stream()
        .anyMatch(
            core ->
                core.parts().stream()
                    .filter(part -> part.role() == CorpusPhrase.Role.BEFORE)
                    .flatMap(part -> part.phrases().stream())
                    .map(part -> part.symbols().get(part.symbols().size() - 1))
                    .anyMatch(
                        last ->
                            !last.isSlot()
                                && core.set().phrases().stream()
                                    .anyMatch(
                                        own ->
                                            own.noun() >= 0
                                                && own.symbols().get(own.noun()).is(last.key()))));
  }

  /** A text must begin by saying something, if only what it is about. */
  private boolean saysNothing(SentencePlan plan) {
    return hasFacts && plan.sets().allMatch(set -> set.facts().isEmpty());
  }

  /** A tagged value suits a listing, and not a clause with a verb. */
  private static boolean hasStrayTag(SentencePlan plan) {
    return plan.cores().stream()
        .filter(core -> plan.subject() != null || !core.set().lead().verb().isEmpty())
        .flatMap(core -> core.parts().stream())
        .anyMatch(part -> part.lead().isTag());
  }

  private boolean namesTwice(SentencePlan plan) {
    List<Column> named =
        plan.sets().flatMap(set -> set.facts().stream()).filter(corpus::isRepeatable).toList();
    return new HashSet<>(named).size() < named.size()
        || (plan.subject() != null
            && plan.cores().stream()
                .flatMap(core -> core.parts().stream())
                .anyMatch(part -> part.lead().copies(corpus.subject())));
  }

  private boolean saysWhatItIs(CorpusPhrase verb) {
    List<Symbol> symbols = verb.symbols();
    return corpus.lexicon().is(verb.firstWord(), Lexicon.WordClass.COPULA)
        && (verb.noun() >= 0
            || (symbols.size() > 2
                && corpus.lexicon().is(symbols.get(1).word(), Lexicon.WordClass.INDEFINITE)));
  }
}
