package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.phrase.Sentence;
import dev.cento.learn.auto.phrase.Sighting;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.text.Evidence;
import dev.cento.rulebook.Attribute;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the wordings that a person could approve: for facts that have none, and frequent claims.
 */
public final class Proposals {
  /** A claim is worth a look from this share of the texts on, and so many are shown. */
  private static final double FREQUENT = 0.05;

  private static final int MOST_CLAIMS = 3;
  private static final int MOST_FOR_FACTS = 24;

  private final Phrasebook phrasebook;
  private final AlignedCorpus corpus;
  private final Set<CorpusPhrase> used = new HashSet<>();
  private final List<Proposal> found = new ArrayList<>();

  /**
   * A sentence that is not used until someone approves it.
   *
   * @param says a fact that it seems to say, though no word of it is known to
   */
  public record Proposal(
      SentencePlan plan,
      Sentence source,
      boolean opens,
      @Nullable Requirement says,
      String doubt) {}

  private Proposals(Phrasebook phrasebook) {
    this.phrasebook = phrasebook;
    corpus = phrasebook.corpus();
  }

  public static List<Proposal> of(Phrasebook phrasebook, List<Section> sections, FactNeeds needs) {
    Proposals proposals = new Proposals(phrasebook);
    sections.stream()
        .flatMap(Section::plans)
        .flatMap(SentencePlan::sets)
        .forEach(set -> proposals.used.addAll(set.phrases()));
    for (Column column : proposals.corpus.sheet().attributes()) {
      FactNeeds.Need need = needs.of(column);
      if (!column.equals(proposals.corpus.mode())
          && !proposals.corpus.isRepeatable(column)
          && (need.mark() != Attribute.Need.SILENT || need.when() != null)) {
        proposals.forFact(
            column,
            need.when() != null && need.mark() == Attribute.Need.SILENT
                ? need.required()
                : column.present());
      }
    }
    proposals.found.sort(
        Comparator.comparingInt(p -> -p.plan.cores().get(0).set().truth().count()));
    proposals
        .found
        .subList(Math.min(MOST_FOR_FACTS, proposals.found.size()), proposals.found.size())
        .clear();
    proposals.claims();
    return proposals.found;
  }

  private void forFact(Column column, Rows wanted) {
    Rows open = wanted;
    for (CorpusPhrase phrase : used) {
      open = phrase.facts().contains(column) ? open.without(phrase.truth()) : open;
    }
    if (open.isEmpty() || (!column.isClosed() && 2 * open.count() < wanted.count())) {
      return;
    }
    List<Proposal> offers = new ArrayList<>();
    for (Sighting sighting : phrasebook.sightings()) {
      for (Sighting.Core core :
          open.has(sighting.sentence().row()) ? sighting.cores() : List.<Sighting.Core>of()) {
        CorpusPhrase phrase = core.phrase();
        CorpusPhrase.Fault fault = phrase.fault();
        List<Column> facts =
            phrase.facts().stream().filter(fact -> !corpus.isRepeatable(fact)).toList();
        if ((fault == null || fault.proposable())
            && (facts.equals(List.of(column))
                || (facts.isEmpty() && seemsToSay(phrase, column, sighting.sentence().row())))) {
          int code = column.code(sighting.sentence().row());
          offers.add(
              proposal(
                  sighting,
                  phrase,
                  facts.isEmpty() ? Requirement.among(column, c -> c == code) : null,
                  fault == null ? "too few texts show where it fits" : fault.reason()));
        }
      }
    }
    offers.sort(
        Comparator.comparing((Proposal p) -> p.says != null)
            .thenComparingInt(p -> p.plan.cores().get(0).set().lead().symbols().size()));
    for (Proposal offer : offers) {
      Rows truth = offer.says == null ? offer.plan.cores().get(0).set().truth() : offer.says.rows();
      if (truth.countBoth(open) > 0) {
        found.add(offer);
        open = open.without(truth);
      }
    }
  }

  /**
   * Whether texts word the column's values, and another text for this one shares a word with it.
   */
  private boolean seemsToSay(CorpusPhrase phrase, Column column, int row) {
    if (!column.isClosed()
        || phrasebook.saying(column).has(row)
        || corpus.copyRate(column) > Evidence.SIGMA) {
      return false;
    }
    Rows alike = column.rows(code -> code == column.code(row));
    return phrase.symbols().stream()
        .filter(corpus.lexicon()::isContent)
        .map(
            symbol ->
                Rows.where(
                    corpus.sheet().size(),
                    other ->
                        corpus.text(other).stream().anyMatch(s -> s.word().equals(symbol.word()))))
        .anyMatch(
            texts ->
                texts.isWithin(alike)
                    && (texts.count() > 1 || alike.count() == 1)
                    && 2 * texts.count() >= alike.count());
  }

  private void claims() {
    Map<CorpusPhrase, Sighting> claims = new LinkedHashMap<>();
    Map<Sentence, Sighting> first = new HashMap<>();
    for (Sighting sighting : phrasebook.sightings()) {
      first.putIfAbsent(sighting.sentence(), sighting);
      sighting.cores().forEach(core -> claims.putIfAbsent(core.phrase(), sighting));
    }
    for (Phrasebook.Trim trim : phrasebook.trims()) {
      Sighting sighting = first.get(trim.sentence());
      if (sighting != null
          && trim.loaded().role()
              == (sighting.subject() == null ? CorpusPhrase.Role.CLAUSE : CorpusPhrase.Role.VERB)) {
        claims.putIfAbsent(trim.loaded(), sighting);
      }
    }
    Set<String> shown = new HashSet<>();
    Set<CorpusPhrase> offered =
        found.stream()
            .map(proposal -> proposal.plan.cores().get(0).set().lead())
            .collect(Collectors.toSet());
    claims.entrySet().stream()
        .filter(
            claim ->
                claim.getKey().rows().count() >= Math.max(3, FREQUENT * corpus.sheet().size())
                    && !offered.contains(claim.getKey()))
        .sorted(Comparator.comparingInt(claim -> -claim.getKey().rows().count()))
        .forEach(
            claim -> {
              CorpusPhrase.Fault fault = claim.getKey().fault();
              if (fault != null
                  && fault.proposable()
                  && shown.size() < MOST_CLAIMS
                  && shown.add(fault.words())) {
                found.add(
                    proposal(
                        claim.getValue(),
                        claim.getKey(),
                        null,
                        "no column holds “" + fault.words() + "”"));
              }
            });
  }

  private static Proposal proposal(
      Sighting sighting, CorpusPhrase phrase, @Nullable Requirement says, String doubt) {
    CorpusPhrase subject = sighting.subject();
    String stop = sighting.sentence().stop();
    SentencePlan plan =
        new SentencePlan(
            subject == null ? null : new PhraseSet(List.of(subject)),
            List.of(SentencePlan.Core.bare(new PhraseSet(List.of(phrase)))),
            stop.isEmpty() ? "." : stop);
    return new Proposal(plan, sighting.sentence(), sighting.opens(), says, doubt);
  }
}
