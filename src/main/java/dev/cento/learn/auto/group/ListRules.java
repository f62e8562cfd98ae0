package dev.cento.learn.auto.group;

import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.auto.write.ConditionWriter;
import dev.cento.learn.text.Names;
import dev.cento.learn.text.Tally;
import dev.cento.program.Renderer;
import dev.cento.record.Example;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.ForEach;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set with {@code for each}: a sentence for each member of a list, or a list in one sentence. */
final class ListRules extends MemberRules {
  /** The share of neighbouring members that a field must put in their texts' order. */
  private static final double SORTED = 0.9;

  private final List<List<Mention>> runs;
  private final MemberSheet members;
  private final Condition where;
  private final List<RivalWords.Option> written = new ArrayList<>();

  ListRules(Family family, List<Example> rows, Lexicon lexicon, Renderer renderer) {
    super(family, rows, lexicon, renderer);
    runs = found.values().stream().filter(run -> !run.isEmpty()).toList();
    members = new MemberSheet(family, runs, search.copied());
    Sheet all = family.sheet(rows);
    Rows said = all.none();
    int row = 0;
    for (Map.Entry<Passage, List<Mention>> text : found.entrySet()) {
      for (Mention member : text.getValue()) {
        said.add(row + member.index());
      }
      row += family.members(text.getKey().example()).size();
    }
    List<Requirement> taken =
        said.isEmpty()
            ? List.of()
            : new Proof(all, null, column -> new BitSet())
                .conditions(said, all.all(), List.of(), r -> true, 2 * Proof.SIGNIFICANT);
    where = ConditionWriter.of(taken);
    if (2 * said.count() < RivalWords.meeting(all.all(), taken).count()) {
      found.replaceAll((text, run) -> List.of());
    }
  }

  @Override
  Optional<String> learn(Names names) {
    if (found.values().stream().allMatch(List::isEmpty)) {
      return Optional.empty();
    }
    List<List<Mention>> pairs = new ArrayList<>();
    runs.forEach(
        run -> IntStream.range(1, run.size()).forEach(i -> pairs.add(run.subList(i - 1, i + 1))));
    Map<Integer, List<Term>> seen = new TreeMap<>();
    boolean inline = 2 * pairs.stream().filter(ListRules::shareSentence).count() > pairs.size();
    String joined = inline ? items(pairs, seen) : sentences(seen);
    seen.values().removeIf(terms -> !isGeneral(terms));
    Map<String, List<RivalWords.Option>> standIns = standIns(seen);
    RivalWords rivals = new RivalWords(members, seen, lexicon);
    written.addAll(rivals.chosen());
    // A set says all of its members or none, so the last wording should fit any member.
    if (written.stream()
        .noneMatch(o -> o.requirements().isEmpty() && members.sheet().all().isWithin(able(o)))) {
      rivals.general(o -> members.sheet().all().isWithin(able(o))).ifPresent(written::add);
    }
    if (written.isEmpty()) {
      return Optional.empty();
    }
    Map<String, String> sets = new LinkedHashMap<>();
    standIns.keySet().stream()
        .filter(field -> written.stream().anyMatch(o -> Term.columns(o.terms()).contains(field)))
        .forEach(field -> sets.put(field, name(names, field, "words")));
    Function<RivalWords.Option, Wording> wording =
        o -> spelled(Term.wording(o.terms(), false), names);
    String name = name(names, "each", "of", family.name());
    add(
        name,
        each(pairs, joined),
        RivalWords.fragments(written, wording.andThen(w -> picking(w, sets)), members));
    sets.forEach(
        (field, set) ->
            add(
                set,
                null,
                RivalWords.fragments(standIns.getOrDefault(field, List.of()), wording, members)));
    return Optional.of(name);
  }

  private Rows able(RivalWords.Option option) {
    return Term.columns(option.terms()).stream()
        .map(members::having)
        .reduce(members.sheet().all(), Rows::and);
  }

  private static Wording picking(Wording wording, Map<String, String> sets) {
    return new Wording(
        wording.parts().stream()
            .map(
                p ->
                    p instanceof Wording.Copy c && sets.containsKey(c.name())
                        ? new Wording.Pick(sets.get(c.name()))
                        : p)
            .toList());
  }

  private static boolean shareSentence(List<Mention> pair) {
    return pair.get(0).text().sentenceEnd(pair.get(0).to() - 1) > pair.get(1).from();
  }

  /** Takes each sentence that has one member, and returns the usual words between two. */
  private String sentences(Map<Integer, List<Term>> seen) {
    Tally<String> joiners = new Tally<>();
    int row = 0;
    for (List<Mention> run : runs) {
      Passage text = run.get(0).text();
      StringBuilder after = new StringBuilder();
      int end = 0;
      for (Mention member : run) {
        int start = text.sentenceStart(member.from());
        if (end > 0 && start >= end) {
          joiners.add(text.between(end, start), start <= end + 1 ? 1 : 0);
          // Other sentences between two members are learned as if they came after the last.
          after.append(start > end + 1 ? text.between(end, start - 1).stripTrailing() : "");
        }
        end = text.sentenceEnd(member.to() - 1);
        if (run.stream().filter(other -> text.sentenceStart(other.from()) == start).count() == 1) {
          seen.put(row, text.terms(start, end));
        }
        row++;
      }
      surround(
          text,
          text.between(0, text.sentenceStart(run.get(0).from())),
          after + text.between(end, text.size()));
    }
    return joiners.top().filter(top -> joiners.count(top) > 0).orElse(". ");
  }

  /** Takes the items between commas; returns their joiner, or null if it is the language's. */
  private @Nullable String items(List<List<Mention>> pairs, Map<Integer, List<Term>> seen) {
    Map<Mention, Integer> starts = new HashMap<>();
    Map<Mention, Integer> ends = new HashMap<>();
    Set<List<String>> leads = new HashSet<>();
    Set<List<String>> tails = new HashSet<>();
    Tally<String> joiners = new Tally<>();
    for (List<Mention> pair : pairs.stream().filter(ListRules::shareSentence).toList()) {
      Passage text = pair.get(0).text();
      int next = pair.get(1).from();
      int cut =
          IntStream.range(pair.get(0).to(), next).filter(text::isJoiner).findFirst().orElse(next);
      int start =
          IntStream.range(cut, next).filter(at -> !text.isJoiner(at)).findFirst().orElse(next);
      ends.put(pair.get(0), cut);
      starts.put(pair.get(1), start);
      tails.add(words(text, pair.get(0).to(), cut));
      leads.add(words(text, start, next));
      joiners.add(text.between(cut, start));
    }
    int row = 0;
    for (List<Mention> run : runs) {
      Passage text = run.get(0).text();
      for (Mention member : run) {
        int from = member.from();
        starts.putIfAbsent(
            member,
            IntStream.range(text.sentenceStart(from), from)
                .filter(at -> leads.contains(words(text, at, from)))
                .findFirst()
                .orElse(from));
        ends.putIfAbsent(
            member, member.to() + Stretch.known(words(text, member.to(), text.size()), tails));
        seen.put(
            row++, text.terms(starts.getOrDefault(member, from), ends.getOrDefault(member, from)));
      }
      Mention last = run.get(run.size() - 1);
      if (shareSentence(List.of(run.get(0), last))) {
        surround(
            text,
            text.between(0, starts.getOrDefault(run.get(0), 0)),
            text.between(ends.getOrDefault(last, 0), text.size()));
      }
    }
    return joiners.keys().stream().anyMatch(joiner -> joiner.matches(".*\\p{L}.*"))
        ? null
        : joiners.top().orElse(null);
  }

  private static List<String> words(Passage text, int from, int to) {
    return IntStream.range(from, to).mapToObj(text::word).toList();
  }

  /**
   * Where each value of a field goes with one of the record's attributes, as a side does with its
   * name, puts the field in their place, so that one wording serves all its values.
   */
  private Map<String, List<RivalWords.Option>> standIns(Map<Integer, List<Term>> seen) {
    Map<Integer, List<Term>> outer = new TreeMap<>();
    seen.forEach(
        (row, terms) ->
            outer.put(
                row,
                terms.stream()
                    .filter(t -> t.column() != null && !family.fields().containsKey(t.column()))
                    .toList()));
    outer.values().removeIf(terms -> terms.size() != 1);
    Map<String, List<RivalWords.Option>> standIns = new LinkedHashMap<>();
    for (RivalWords.Option option : new RivalWords(members, outer, lexicon).chosen()) {
      List<String> says = members.says(option.requirements());
      if (says.size() == 1 && option.requirements().size() == 1) {
        standIns.computeIfAbsent(says.get(0), field -> new ArrayList<>()).add(option);
      }
    }
    standIns.values().removeIf(options -> options.size() < 2);
    standIns.forEach(
        (field, options) ->
            options.forEach(
                option ->
                    option.used().and(option.fits()).stream()
                        .forEach(
                            row ->
                                seen.computeIfPresent(
                                    row,
                                    (r, terms) -> replaced(terms, option.terms().get(0), field)))));
    return standIns;
  }

  private static List<Term> replaced(List<Term> terms, Term old, String field) {
    return terms.stream()
        .map(t -> t.key().equals(old.key()) ? Term.copy(field, List.of(), t.space()) : t)
        .toList();
  }

  /** Sorts by a number, date or time that gives the texts' order beyond chance. */
  private ForEach each(List<List<Mention>> pairs, @Nullable String joined) {
    Map<Mention, Integer> rows = new HashMap<>();
    members.mentions().forEach(member -> rows.put(member, rows.size()));
    for (Column field : members.sheet().attributes()) {
      Tally<Integer> steps = new Tally<>();
      for (List<Mention> pair : pairs) {
        int row = rows.getOrDefault(pair.get(1), 1);
        steps.add(Integer.signum(field.code(row) - field.code(row - 1)));
      }
      int most = Math.max(steps.count(1), steps.count(-1));
      if (field.type() != Column.Type.LIST
          && field.present().count() == members.sheet().size()
          && most >= SORTED * (steps.total() - steps.count(0))
          && most * StrictMath.log(2) > 2 * Proof.SIGNIFICANT) {
        return new ForEach(family.name(), where, field.name(), most > steps.count(1), null, joined);
      }
    }
    return new ForEach(family.name(), where, null, false, null, joined);
  }

  @Override
  Condition hasMembers() {
    return where.equals(Condition.ALWAYS)
        ? new Condition.Has(new Operand.Name(family.name()))
        : new Condition.Compare(
            new Operand.Aggregate(Operand.Total.COUNT, null, family.name(), where),
            Condition.Relation.MORE,
            new Operand.Numeral("0"));
  }

  @Override
  Attribute withNeed(Attribute attribute) {
    String field = attribute.name();
    Attribute.Need need = needOf(field, members, written);
    boolean unsaid = need == Attribute.Need.SILENT && search.copied().contains(field);
    return need == Attribute.Need.REQUIRED && !where.equals(Condition.ALWAYS)
        ? attribute.withNeed(Attribute.Need.SILENT, new Condition.Not(where))
        : attribute.withNeed(unsaid ? Attribute.Need.OPTIONAL : need, Condition.ALWAYS);
  }
}
