package dev.cento.learn.auto.group;

import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.text.Names;
import dev.cento.learn.text.Tally;
import dev.cento.program.Renderer;
import dev.cento.record.Example;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One pattern for a numbered group's first member, and one that is repeated for the later ones. */
final class GroupRules extends MemberRules {
  private final List<List<Mention>> runs = new ArrayList<>();
  private final List<RivalWords.Option> written = new ArrayList<>();
  private final List<RivalWords.Option> saidFirst = new ArrayList<>();
  private final MemberSheet members;

  GroupRules(Family family, List<Example> rows, Lexicon lexicon, Renderer renderer) {
    super(family, rows, lexicon, renderer);
    found.forEach(
        (text, run) -> {
          if (!run.isEmpty() && run.size() == family.members(text.example()).size()) {
            runs.add(run);
          }
        });
    members = new MemberSheet(family, runs, search.copied());
  }

  @Override
  Optional<String> learn(Names names) {
    long several =
        found.keySet().stream().filter(t -> family.members(t.example()).size() > 1).count();
    if (2 * runs.stream().filter(run -> run.size() > 1).count() <= several) {
      return Optional.empty();
    }
    List<Stretch> stretches = Stretch.widened(stretches(), lexicon);
    Rows first = members.first();
    Rows later = members.sheet().all().without(first);
    boolean alike = areAlike(stretches, first, later);
    Bodies opening = bodies(stretches, alike ? members.sheet().all() : first);
    Bodies following = alike ? opening : bodies(stretches, later);
    if (opening.options().isEmpty() || following.options().isEmpty()) {
      return Optional.empty();
    }
    Wording.Pick body = body(opening, names, alike ? "values" : "first_values");
    Wording.Pick one = pattern(stretches, first, body, names, "first");
    saidFirst.addAll(written);
    Wording.Pick next =
        pattern(
            stretches,
            later,
            alike ? body : body(following, names, "later_values"),
            names,
            "later");
    List<Wording.Part> parts = new ArrayList<>(List.of(member(one, 1)));
    for (int number = 2; number <= family.size(); number++) {
      parts.add(new Wording.Optional(Wording.of(member(next, number))));
    }
    return Optional.of(add(names.next(List.of("members"), ""), null, only(parts)).set());
  }

  private Wording.Pick member(Wording.Pick set, int number) {
    return new Wording.Pick(
        set.set().substring(0, set.set().length() - family.name().length()) + number);
  }

  private static List<Commented<FragmentSet.Fragment>> only(List<Wording.Part> parts) {
    return List.of(
        Commented.bare(
            new FragmentSet.Fragment(new Wording(parts), List.of(), Condition.ALWAYS, Weight.ONE)));
  }

  /** Each member's words. Those that share a clause with another attribute are left to it. */
  private List<Stretch> stretches() {
    Map<Mention, Integer> cuts = Stretch.cuts(runs, run -> end(run, Set.of()));
    Set<List<String>> tails = new HashSet<>();
    cuts.forEach((member, cut) -> tails.add(Term.keys(member.text().terms(member.to(), cut))));
    List<Stretch> stretches = new ArrayList<>();
    for (List<Mention> run : runs) {
      Passage text = run.get(0).text();
      int from = run.get(0).from();
      int start = text.hasCopy(text.sentenceStart(from), from) ? from : text.sentenceStart(from);
      int at = start;
      for (Mention member : run) {
        int cut = cuts.getOrDefault(member, end(run, tails));
        stretches.add(
            new Stretch(
                text.terms(at, member.from()),
                text.terms(member.from(), member.to()),
                text.terms(member.to(), cut)));
        at = cut;
      }
      surround(text, text.between(0, start), text.between(at, text.size()));
    }
    return stretches;
  }

  private static int end(List<Mention> run, Set<List<String>> tails) {
    Mention last = run.get(run.size() - 1);
    Passage text = last.text();
    int end = text.sentenceEnd(last.to() - 1);
    return text.hasCopy(last.to(), end)
        ? last.to() + Stretch.known(Term.keys(text.terms(last.to(), end)), tails)
        : end;
  }

  /** The fields that most of these members copy, of those that have them. */
  private Set<String> copied(List<Stretch> stretches, Rows rows) {
    Tally<String> copies = new Tally<>();
    rows.stream().forEach(row -> Term.columns(stretches.get(row).body()).forEach(copies::add));
    return search.copied().stream()
        .filter(field -> 2 * copies.count(field) >= rows.countBoth(members.having(field)))
        .collect(Collectors.toSet());
  }

  /** Whether first and later members copy the same fields, and in the same words. */
  private boolean areAlike(List<Stretch> stretches, Rows first, Rows later) {
    Map<Set<String>, List<String>> usual = usual(stretches, later);
    Tally<List<Term>> bodies = new Tally<>();
    first.stream().forEach(row -> bodies.add(stretches.get(row).body()));
    List<Term> top = bodies.top().orElseThrow();
    return copied(stretches, first).equals(copied(stretches, later))
        && Term.keys(top).equals(usual.getOrDefault(Set.copyOf(Term.columns(top)), Term.keys(top)));
  }

  private static Map<Set<String>, List<String>> usual(List<Stretch> stretches, Rows rows) {
    Tally<List<Term>> bodies = new Tally<>();
    rows.stream().forEach(row -> bodies.add(stretches.get(row).body()));
    Map<Set<String>, List<String>> usual = new HashMap<>();
    bodies
        .ranked()
        .forEach(body -> usual.putIfAbsent(Set.copyOf(Term.columns(body)), Term.keys(body)));
    return usual;
  }

  /** The bodies of the members that leave no value out. */
  private Bodies bodies(List<Stretch> stretches, Rows rows) {
    Set<String> copied = copied(stretches, rows);
    Map<Integer, List<Term>> seen = words(stretches, rows, Stretch::body);
    seen.entrySet()
        .removeIf(
            body ->
                copied.stream()
                    .filter(field -> members.having(field).has(body.getKey()))
                    .anyMatch(field -> !Term.columns(body.getValue()).contains(field)));
    return new Bodies(members, seen, lexicon);
  }

  private static Map<Integer, List<Term>> words(
      List<Stretch> stretches, Rows rows, Function<Stretch, List<Term>> place) {
    Map<Integer, List<Term>> seen = new TreeMap<>();
    rows.stream().forEach(row -> seen.put(row, place.apply(stretches.get(row))));
    seen.values().removeIf(terms -> !isGeneral(terms));
    return seen;
  }

  private Wording.Pick body(Bodies bodies, Names names, String name) {
    written.addAll(bodies.options());
    return add(
        name(names, name),
        null,
        RivalWords.fragments(bodies.options(), o -> spelled(bodies.wording(o), names), members));
  }

  private Wording.Pick pattern(
      List<Stretch> stretches, Rows rows, Wording.Pick body, Names names, String name) {
    boolean later = !rows.equals(members.first());
    Map<Integer, List<Term>> leads = words(stretches, rows, Stretch::lead);
    List<Wording.Part> parts =
        new ArrayList<>(place(leads(leads, rows, later), later, names, later ? "change" : "start"));
    Tally<String> spaces = new Tally<>();
    rows.stream().forEach(row -> spaces.add(stretches.get(row).body().get(0).space()));
    parts.add(new Wording.Words(later || !parts.isEmpty() ? spaces.top().orElseThrow() : ""));
    parts.add(body);
    List<RivalWords.Option> tails =
        new ArrayList<>(
            new RivalWords(members, words(stretches, rows, Stretch::tail), lexicon).chosen());
    // Words after the values can be left off, so they must say a fact or be the rule.
    tails.removeIf(o -> o.facts() == 0 && 2 * o.used().count() <= o.fits().count());
    parts.addAll(place(tails, true, names, name + "_end"));
    return new Wording(parts).equals(Wording.of(body))
        ? body
        : add(name(names, name), null, only(parts));
  }

  /** The words that bring in a member; where none is true, only the mark that parts members. */
  private List<RivalWords.Option> leads(Map<Integer, List<Term>> seen, Rows rows, boolean later) {
    RivalWords rivals = new RivalWords(members, seen, lexicon);
    Rows bare = Rows.where(members.sheet().size(), row -> List.of().equals(seen.get(row)));
    List<RivalWords.Option> leads = new ArrayList<>();
    for (RivalWords.Option lead : rivals.chosen()) {
      boolean unproven =
          lead.requirements().isEmpty() && lead.terms().stream().anyMatch(rivals::isClaim);
      List<Requirement> guards = later && unproven ? members.unvarying(rows) : lead.requirements();
      if (later || lead.facts() > 0 || lead.used().count() > bare.countBoth(lead.fits())) {
        leads.add(
            new RivalWords.Option(lead.terms(), guards, lead.used(), lead.fits(), lead.facts()));
      }
    }
    if (later && leads.stream().noneMatch(lead -> lead.requirements().isEmpty())) {
      Map<Integer, List<Term>> marks = new TreeMap<>();
      Predicate<Term> joins = t -> t.isMark() || lexicon.is(t.key(), Lexicon.WordClass.BACK);
      seen.forEach((row, terms) -> marks.put(row, terms.stream().takeWhile(joins).toList()));
      RivalWords joiners = new RivalWords(members, marks, lexicon);
      List<RivalWords.Option> bareJoiners = new ArrayList<>(joiners.chosen());
      joiners
          .general(mark -> true)
          .filter(o -> !bareJoiners.contains(o))
          .ifPresent(bareJoiners::add);
      bareJoiners.removeIf(
          o -> RivalWords.PLAIN * seen.size() > o.used().count() && o.requirements().isEmpty());
      leads.addAll(bareJoiners);
    }
    return leads;
  }

  /** The parts for one place in a pattern: plain words, or a set named after the fact it says. */
  private List<Wording.Part> place(
      List<RivalWords.Option> options, boolean spaced, Names names, String fallback) {
    written.addAll(options);
    if (options.isEmpty()) {
      return List.of();
    }
    if (options.size() == 1 && options.get(0).requirements().isEmpty()) {
      return spelled(Term.wording(options.get(0).terms(), spaced), names).parts();
    }
    boolean outside = options.stream().allMatch(o -> o.terms().get(0).space().equals(" "));
    List<List<String>> says =
        options.stream().map(o -> members.says(o.requirements())).distinct().toList();
    String name =
        says.size() == 1 && says.get(0).size() == 1
            ? name(names, stem(says.get(0).get(0)), "words")
            : name(names, fallback);
    Function<RivalWords.Option, Wording> wording =
        option -> spelled(Term.wording(option.terms(), spaced && !outside), names);
    Wording pick =
        Wording.of(
            new Wording.Words(spaced && outside ? " " : ""),
            add(name, null, RivalWords.fragments(options, wording, members)));
    return options.stream().anyMatch(option -> option.requirements().isEmpty())
        ? pick.parts()
        : List.of(new Wording.Optional(pick));
  }

  @Override
  Condition hasMembers() {
    return Condition.any(
        search.copied().stream()
            .<Condition>map(field -> new Condition.Has(new Operand.Name(stem(field) + "_1")))
            .toList());
  }

  @Override
  Attribute withNeed(Attribute field) {
    String name = field.name();
    if (search.copied().contains(name)) {
      return field;
    }
    Attribute.Need need = needOf(name, members, written);
    boolean onlyLater =
        need != Attribute.Need.SILENT
            && members.first().countBoth(members.having(name)) > 0
            && saidFirst.stream().noneMatch(o -> members.says(o.requirements()).contains(name));
    Condition first =
        new Condition.Compare(
            new Operand.Name(family.name()), Condition.Relation.EQUAL, new Operand.Numeral("1"));
    return onlyLater
        ? field.withNeed(Attribute.Need.SILENT, first)
        : field.withNeed(need, Condition.ALWAYS);
  }
}
