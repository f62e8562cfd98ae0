package dev.cento.learn.auto.group;

import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Names;
import dev.cento.program.Renderer;
import dev.cento.record.Example;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.ForEach;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is learned about one family from one column of texts. */
abstract class MemberRules {
  final Family family;
  final Lexicon lexicon;
  final ValueSearch search;
  final Map<Passage, List<Mention>> found = new LinkedHashMap<>();

  private final List<Commented<Statement>> statements = new ArrayList<>();
  private final Map<Passage, List<String>> surroundings = new HashMap<>();
  private final Map<String, String> valueSets = new HashMap<>();

  /** Finds the members in each text, and then the record's other values. */
  MemberRules(Family family, List<Example> rows, Lexicon lexicon, Renderer renderer) {
    this.family = family;
    this.lexicon = lexicon;
    List<Passage> texts = rows.stream().map(row -> new Passage(row, lexicon)).toList();
    List<Passage> byMember =
        texts.stream().flatMap(t -> family.members(t.example()).stream().map(m -> t)).toList();
    search = new ValueSearch(family.sheet(rows), byMember, renderer);
    List<Example> others =
        rows.stream().map(row -> new Example(family.others(row), "", row.position())).toList();
    ValueSearch outer = new ValueSearch(new Sheet(others, Map.of()), texts, renderer);
    for (Passage text : texts) {
      found.put(text, Mention.find(family, text, search));
      for (Passage.Copy copy : outer.find(family.others(text.example()), text)) {
        if (text.isFree(copy)) {
          text.mark(copy);
        }
      }
    }
  }

  /** Learns the members' wordings; returns the set that says them all, if texts show one. */
  abstract Optional<String> learn(Names names);

  /** Holds where the record has members to say. */
  abstract Condition hasMembers();

  /** The field, marked by whether rules say it for every member, for some or for none. */
  abstract Attribute withNeed(Attribute field);

  List<Commented<Statement>> statements() {
    return statements;
  }

  /** Notes the words before and after a text's members. */
  void surround(Passage text, String before, String after) {
    surroundings.put(text, List.of(before, after));
  }

  /** The words before and after the text's members; empty if they were not found in one run. */
  List<String> surroundings(Passage text) {
    return surroundings.getOrDefault(text, List.of());
  }

  /** Whether the words hold no number or name of one record. */
  static boolean isGeneral(List<Term> terms) {
    return terms.stream()
        .noneMatch(t -> t.column() == null && Character.isDigit(t.key().codePointAt(0)));
  }

  /** A name for a definition or set, which in a group stands for each member. */
  String name(Names names, String... words) {
    return names.next(List.of(words), "words") + (family.isList() ? "" : "_" + family.name());
  }

  String stem(String field) {
    return family.isList() ? field : family.fields().getOrDefault(field, field);
  }

  Wording.Pick add(
      String name, @Nullable ForEach each, List<Commented<FragmentSet.Fragment>> fragments) {
    statements.add(
        Commented.bare(new FragmentSet(name, List.of(), fragments, List.of(), each, false, false)));
    return new Wording.Pick(name);
  }

  /**
   * The wording with a set for each field that has values in other words, and another name for each
   * of the record's attributes, which may be said only once.
   */
  Wording spelled(Wording wording, Names names) {
    List<Wording.Part> parts = new ArrayList<>();
    for (Wording.Part part : wording.parts()) {
      if (part instanceof Wording.Optional optional) {
        parts.add(new Wording.Optional(spelled(optional.wording(), names)));
      } else if (part instanceof Wording.Copy copy && !family.fields().containsKey(copy.name())) {
        parts.add(new Wording.Copy(alias(copy.name(), names), copy.formats()));
      } else if (part instanceof Wording.Copy copy && !search.otherWords(copy.name()).isEmpty()) {
        parts.add(
            new Wording.Pick(valueSets.computeIfAbsent(copy.name(), c -> values(copy, names))));
      } else {
        parts.add(part);
      }
    }
    return new Wording(parts);
  }

  private String alias(String attribute, Names names) {
    return valueSets.computeIfAbsent(
        attribute,
        key -> {
          String alias = names.next(List.of("the", attribute), "the");
          statements.add(Commented.bare(new Statement.Define(alias, new Operand.Name(attribute))));
          return alias;
        });
  }

  private String values(Wording.Copy copy, Names names) {
    Operand field = new Operand.Name(copy.name());
    Map<String, String> others = search.otherWords(copy.name());
    List<FragmentSet.Fragment> fragments = new ArrayList<>();
    others.forEach(
        (value, words) ->
            fragments.add(
                new FragmentSet.Fragment(
                    Wording.of(new Wording.Words(words)),
                    List.of(copy.name()),
                    new Condition.Compare(
                        field, Condition.Relation.EQUAL, new Operand.Quoted(value)),
                    Weight.ONE)));
    Condition rest = new Condition.In(field, true, List.copyOf(others.keySet()));
    fragments.add(new FragmentSet.Fragment(Wording.of(copy), List.of(), rest, Weight.ONE));
    String name = name(names, stem(copy.name()), "words");
    return add(name, null, fragments.stream().map(Commented::bare).toList()).set();
  }

  /** Required where the options say it for nearly all members that have it. */
  static Attribute.Need needOf(String field, MemberSheet members, List<RivalWords.Option> options) {
    Rows saying = members.sheet().none();
    for (RivalWords.Option option : options) {
      if (Term.columns(option.terms()).contains(field)
          || members.says(option.requirements()).contains(field)) {
        saying = saying.or(option.fits());
      }
    }
    Rows having = members.having(field);
    if (saying.isEmpty() && !members.isWorded(field)) {
      return Attribute.Need.SILENT;
    }
    return having.isWithin(saying) ? Attribute.Need.REQUIRED : Attribute.Need.OPTIONAL;
  }
}
