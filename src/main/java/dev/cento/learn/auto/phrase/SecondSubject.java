package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Where a record holds a second thing of the subject's kind, as {@code name_2} and {@code price_2},
 * lets the verb phrases that are proven for the first be said of the second.
 */
final class SecondSubject {
  private static final String SITE = "second";

  private final AlignedCorpus corpus;
  private final Column name;

  private SecondSubject(AlignedCorpus corpus, Column name) {
    this.corpus = corpus;
    this.name = name;
  }

  /** A sentence about the second thing for each such phrase. The new phrases join the others. */
  static List<Sighting> sightings(
      AlignedCorpus corpus, List<Sentence> sentences, List<CorpusPhrase> phrases) {
    Column name = corpus.secondSubject();
    if (name == null) {
      return List.of();
    }
    SecondSubject second = new SecondSubject(corpus, name);
    Sentence place =
        sentences.stream().filter(s -> corpus.copied(name).has(s.row())).findFirst().orElse(null);
    List<CorpusPhrase> firsts =
        phrases.stream()
            .filter(
                p ->
                    p.fault() == null
                        && p.facts().size() == 1
                        && p.noun() < 0
                        && p.sites().count(CorpusPhrase.NAME) > 1)
            .sorted(Comparator.comparingInt(phrase -> -phrase.rows().count()))
            .toList();
    CorpusPhrase subject =
        firsts.stream()
            .filter(p -> p.role() == CorpusPhrase.Role.SUBJECT && p.copies(corpus.subject()))
            .findFirst()
            .flatMap(p -> second.echo(p, phrases))
            .orElse(null);
    List<Sighting> sightings = new ArrayList<>();
    for (CorpusPhrase first : firsts) {
      if (first.role() == CorpusPhrase.Role.VERB && subject != null && place != null) {
        second
            .echo(first, phrases)
            .ifPresent(
                verb ->
                    sightings.add(
                        new Sighting(
                            place, subject, List.of(new Sighting.Core(verb, List.of())), false)));
      }
    }
    return sightings;
  }

  private Optional<CorpusPhrase> echo(CorpusPhrase first, List<CorpusPhrase> phrases) {
    Column own = first.facts().get(0);
    Column twin = corpus.second(own);
    List<Requirement> conditions =
        first.requirements().stream().filter(r -> !r.column().equals(corpus.mode())).toList();
    if (twin == null
        || conditions.stream().anyMatch(r -> !r.column().equals(own) || !r.isListed())
        || first.symbols().stream().anyMatch(symbol -> symbol.forms() != null)) {
      return Optional.empty();
    }
    List<Symbol> symbols = first.symbols().stream().map(symbol -> symbol.about(twin)).toList();
    CorpusPhrase echo = first.echo(phrases.size(), symbols, twin, SITE, corpus.sheet());
    List<Requirement> required =
        new ArrayList<>(
            conditions.stream()
                .map(
                    r ->
                        r.kind() == Requirement.Kind.AMONG
                            ? Requirement.among(twin, code -> r.values().contains(twin.text(code)))
                            : Requirement.except(
                                twin, code -> r.values().contains(twin.text(code))))
                .toList());
    required.removeIf(r -> r.kind() == Requirement.Kind.EXCEPT && r.values().isEmpty());
    if (first.role() == CorpusPhrase.Role.SUBJECT) {
      required.clear();
    }
    echo.prove(required, corpus.sheet());
    phrases.add(echo);
    return echo.truth().countBoth(name.present()) > 0 ? Optional.of(echo) : Optional.empty();
  }
}
