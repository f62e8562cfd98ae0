package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.phrase.Sighting;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Lays a plan out: puts its parts in the texts' order, and joins those that begin alike as a list.
 */
public final class Arranger {
  private final Phrasebook phrasebook;
  private final FactOrder order;
  private final Government government;
  private final Map<List<Object>, Integer> precedes = new HashMap<>();

  /**
   * A set with its parts, on its way to being a member of a list.
   *
   * @param last the parts that go after the whole list, if it joins one
   */
  private record Unit(PhraseSet set, List<Form> before, List<Form> after, List<Form> last) {
    Unit(PhraseSet set, List<Form> after) {
      this(set, List.of(), after, List.of());
    }
  }

  public Arranger(Phrasebook phrasebook, FactOrder order) {
    this.phrasebook = phrasebook;
    this.order = order;
    government = new Government(phrasebook);
    for (Sighting sighting : phrasebook.sightings()) {
      count(sighting.cores().stream().map(Sighting.Core::phrase).toList());
      sighting.cores().forEach(core -> count(core.parts()));
    }
  }

  private void count(List<CorpusPhrase> phrases) {
    for (int i = 0; i < phrases.size(); i++) {
      for (CorpusPhrase later : phrases.subList(i + 1, phrases.size())) {
        precedes.merge(pair(phrases.get(i), later), 1, Integer::sum);
      }
    }
  }

  private static List<Object> pair(CorpusPhrase first, CorpusPhrase second) {
    return List.of(
        first.role(), first.facts(), first.isSubordinate(), second.facts(), second.isSubordinate());
  }

  public Form arrange(SentencePlan plan) {
    List<Form> forms = new ArrayList<>();
    if (plan.subject() != null) {
      forms.add(new Form.Pick(plan.subject(), Form.Cut.WHOLE));
    }
    Map<PhraseSet, SentencePlan.Core> cores = new LinkedHashMap<>();
    plan.cores().forEach(core -> cores.put(core.set(), core));
    List<Form> members =
        lists(
            sorted(cores.keySet()).stream()
                .map(set -> unit(Objects.requireNonNull(cores.get(set))))
                .toList());
    forms.add(members.size() == 1 ? members.get(0) : new Form.Series(members, false));
    return new Form.Run(forms, false);
  }

  private Unit unit(SentencePlan.Core core) {
    List<PhraseSet> left = new ArrayList<>(sorted(core.parts()));
    List<Form> before = new ArrayList<>();
    left.stream()
        .filter(part -> part.role() == CorpusPhrase.Role.BEFORE)
        .forEach(part -> before.add(optional(new Form.Pick(part, Form.Cut.WHOLE))));
    List<PhraseSet> attached =
        new ArrayList<>(
            left.stream().filter(part -> part.role() == CorpusPhrase.Role.ATTACHED).toList());
    List<Form> after = attach(core.set(), attached);
    List<Unit> added = new ArrayList<>();
    left.stream()
        .filter(part -> part.role() == CorpusPhrase.Role.AFTER)
        .forEach(part -> added.add(new Unit(part, attach(part, attached))));
    List<Form> last = new ArrayList<>();
    boolean ending =
        added.stream().allMatch(unit -> unit.set.lead().endsList()) || head(core.set()).isEmpty();
    lists(added.stream().filter(unit -> !ending && !unit.set.lead().endsList()).toList())
        .forEach(form -> after.add(optional(form)));
    lists(added.stream().filter(unit -> ending || unit.set.lead().endsList()).toList())
        .forEach(form -> last.add(optional(form)));
    if (core.set().lead().needsRelative()
        && !last.isEmpty()
        && added.get(added.size() - 1).set.lead().isSubordinate()) {
      last.add(new Form.Run(((Form.Run) last.remove(last.size() - 1)).forms(), false));
    }
    return new Unit(core.set(), before, after, last);
  }

  /** Takes from the parts those that belong right after this set. */
  private List<Form> attach(PhraseSet owner, List<PhraseSet> parts) {
    List<String> ends = PhrasePool.ends(owner);
    List<PhraseSet> own =
        parts.stream()
            .filter(
                part ->
                    ends.stream().anyMatch(end -> part.lead().sites().count(end) > 0)
                        && government.allows(owner, part))
            .toList();
    parts.removeAll(own);
    List<Form> forms = new ArrayList<>();
    own.forEach(part -> forms.add(optional(whole(new Unit(part, attach(part, parts))))));
    return forms;
  }

  /** Each unit as a form, with those that share their first words as one list. */
  private List<Form> lists(List<Unit> units) {
    Map<Object, List<Unit>> byHead = new LinkedHashMap<>();
    for (Unit unit : units) {
      String head = head(unit.set);
      byHead
          .computeIfAbsent(
              head.isEmpty() || !unit.before.isEmpty() ? unit : head, key -> new ArrayList<>())
          .add(unit);
    }
    List<Form> forms = new ArrayList<>();
    for (List<Unit> alike : byHead.values()) {
      CorpusPhrase lead = alike.get(0).set.lead();
      if (alike.size() == 1) {
        forms.add(whole(alike.get(0)));
      } else {
        List<Form> items =
            alike.stream()
                .map(unit -> run(List.of(new Form.Pick(unit.set, Form.Cut.ITEM)), unit.after))
                .toList();
        Form series = new Form.Series(items, phrasebook.listsWithOr(head(alike.get(0).set)));
        forms.add(
            run(
                List.of(new Form.Shared(lead.symbols().subList(0, lead.head())), series),
                alike.stream().flatMap(unit -> unit.last.stream()).distinct().toList()));
      }
    }
    return forms;
  }

  /** The words that all of the set's phrases begin with, if texts have lists after them. */
  String head(PhraseSet set) {
    String head = phrasebook.listHead(set.lead());
    return set.phrases().stream()
                .allMatch(
                    p ->
                        phrasebook.listHead(p).equals(head)
                            && (p.noun() < 0 || p.head() < p.noun()))
            && set.lead().noun() < 0
            && !namesThing(set.lead())
        ? head
        : "";
  }

  /** "Is a hard cheese" makes no list with "is nutty", unless a large corpus shows it. */
  private boolean namesThing(CorpusPhrase verb) {
    Lexicon lexicon = phrasebook.corpus().lexicon();
    return !phrasebook.isLarge()
        && verb.symbols().size() > 2
        && lexicon.is(verb.firstWord(), Lexicon.WordClass.COPULA)
        && lexicon.is(verb.symbols().get(1).word(), Lexicon.WordClass.INDEFINITE);
  }

  private static Form whole(Unit unit) {
    CorpusPhrase lead = unit.set.lead();
    List<Form> after = Stream.concat(unit.after.stream(), unit.last.stream()).toList();
    if (lead.noun() < 0 || (unit.before.isEmpty() && unit.set.phrases().size() == 1)) {
      return run(List.of(new Form.Pick(unit.set, Form.Cut.WHOLE)), after);
    }
    List<Form> forms = new ArrayList<>();
    forms.add(new Form.Shared(lead.symbols().subList(0, lead.noun())));
    forms.addAll(unit.before);
    forms.add(new Form.Pick(unit.set, Form.Cut.NOUN));
    return run(forms, after);
  }

  private static Form run(List<Form> first, List<Form> rest) {
    List<Form> forms = Stream.concat(first.stream(), rest.stream()).toList();
    return forms.size() == 1 ? forms.get(0) : new Form.Run(forms, false);
  }

  private static Form optional(Form form) {
    return new Form.Run(List.of(form), true);
  }

  /**
   * In the order that texts have them; a clause comes last, so that nothing is taken to be in it.
   */
  private List<PhraseSet> sorted(Collection<PhraseSet> sets) {
    List<PhraseSet> byFacts = new ArrayList<>(sets);
    byFacts.sort(
        Comparator.comparingInt(this::rank)
            .thenComparingInt(set -> -set.facts().size())
            .thenComparingInt(set -> set.lead().id()));
    List<PhraseSet> sorted = new ArrayList<>();
    for (PhraseSet set : byFacts) {
      int best = sorted.size();
      int gain = 0;
      int most = 0;
      for (int at = sorted.size() - 1;
          at >= 0 && Collections.disjoint(set.facts(), sorted.get(at).facts());
          at--) {
        CorpusPhrase other = sorted.get(at).lead();
        gain +=
            precedes.getOrDefault(pair(set.lead(), other), 0)
                - precedes.getOrDefault(pair(other, set.lead()), 0);
        if (gain > most) {
          most = gain;
          best = at;
        }
      }
      sorted.add(best, set);
    }
    sorted.sort(Comparator.comparingInt(set -> lateness(set.lead())));
    return sorted;
  }

  /**
   * What nothing closes comes after the plain parts, which would otherwise seem to be inside it.
   */
  private int lateness(CorpusPhrase phrase) {
    Symbol first = phrase.symbols().get(0);
    if (phrase.noun() >= 0) {
      return -1;
    }
    if (phrase.isSubordinate()) {
      return phrasebook.corpus().lexicon().is(first.word(), Lexicon.WordClass.RELATIVE) ? 2 : 3;
    }
    return phrase.role() == CorpusPhrase.Role.AFTER && first.is(",") && !phrase.isClosedByComma()
        ? 1
        : 0;
  }

  private int rank(PhraseSet set) {
    return set.facts().stream().mapToInt(order::rank).min().orElse(-1);
  }
}
