package dev.cento.learn.links;

import dev.cento.learn.Learner;
import dev.cento.learn.Preamble;
import dev.cento.learn.text.Names;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes orders, schemas and links in the rulebook language. */
final class LinksBookWriter {
  /** Room for records with more members than any in the corpus. */
  private static final int SPARE_MEMBERS = 2;

  /** Above any chain's weakest link, and below a rule that an expert adds. */
  private static final Weight SCHEMA = Weight.of(Weights.rounded(0.99));

  private final Corpus corpus;
  private final Roles roles;
  private final List<String> copied;
  private final Names names;
  private final String last;
  private final Set<String> underscored = new HashSet<>();
  private final List<Commented<Statement>> items = new ArrayList<>();

  LinksBookWriter(Corpus corpus, Roles roles, List<String> copied) {
    this.corpus = corpus;
    this.roles = roles;
    this.copied = copied;
    names = new Names(corpus.headers().keySet());
    last = name("is last", "") + "_" + roles.letter();
    for (Example example : corpus.examples()) {
      example
          .data()
          .forEach(
              (attribute, value) -> {
                if (value.items().stream()
                    .anyMatch(v -> v.contains("_") && !example.text().contains(v))) {
                  underscored.add(roles.role(attribute));
                }
              });
    }
  }

  Rulebook write(
      Learner.Options options,
      List<Sequences.Order> orders,
      List<RecurringTexts.Recurring> schemas,
      List<Links.Draft> links) {
    items.addAll(Preamble.of(corpus, options));
    if (roles.members() > 0) {
      items.add(
          Commented.bare(new Statement.Group(roles.letter(), roles.members() + SPARE_MEMBERS)));
    }
    roles.types().forEach(this::attribute);
    if (!grouped().isEmpty()) {
      items.add(Commented.bare(new Statement.DefineCondition(last, lastMember())));
    }
    section("Schemas: what the decoder chose for records that recur", schemas, this::schema);
    if (!copied.isEmpty()) {
      section("Orders: the sequences of attributes", orders, this::order);
    }
    section("Links: the word groups between attributes", links, this::link);
    return new Rulebook(items);
  }

  private <T> void section(String heading, List<T> parts, Function<T, Commented<Statement>> write) {
    if (!parts.isEmpty()) {
      items.add(Commented.bare(new Statement.Note(List.of(heading))));
      parts.forEach(part -> items.add(write.apply(part)));
    }
  }

  private void attribute(String role, Attribute.Type type) {
    String header = corpus.headers().getOrDefault(role, role);
    boolean said = copied.contains(role);
    Attribute attribute =
        new Attribute(
            role,
            type,
            List.of(),
            header.equals(role) ? null : header,
            false,
            null,
            said ? Attribute.Need.REQUIRED : Attribute.Need.SILENT,
            Condition.ALWAYS);
    items.add(
        new Commented<>(List.of(), attribute, said ? null : "seldom copied; it guides the words"));
  }

  private Commented<Statement> schema(RecurringTexts.Recurring recurring) {
    List<String> sequence = recurring.text().sequence();
    List<String> groups = recurring.text().wordGroups();
    List<Wording.Part> parts = new ArrayList<>(List.of(new Wording.Words(groups.get(0))));
    for (int i = 0; i < sequence.size(); i++) {
      parts.add(copy(sequence.get(i)));
      parts.add(new Wording.Words(groups.get(i + 1)));
    }
    String name = name(String.join(" ", groups), String.join(" ", sequence));
    return Commented.beside(
        new Rule.Schema(name, new Wording(parts), true, false, List.of(), recurring.when(), SCHEMA),
        "decoded for " + recurring.rows() + " rows");
  }

  private Commented<Statement> order(Sequences.Order order) {
    String name = name(order.roles().stream().map(this::stem).collect(Collectors.joining(" ")), "");
    return Commented.beside(
        new Statement.Order(name, order.roles(), Condition.ALWAYS, order.weight()),
        texts(order.texts()));
  }

  private Commented<Statement> link(Links.Draft draft) {
    String before = draft.before();
    boolean opens = Gap.EDGE.equals(before);
    boolean ends = draft.after().equals(Gap.EDGE);
    List<String> follows = List.of();
    Condition when = Condition.ALWAYS;
    if (Gap.MEMBER.equals(before)) {
      follows = grouped();
      when =
          roles.isGroup(draft.after()) ? firstInMember(draft.after()) : new Condition.Named(last);
    } else if (before != null && !opens) {
      follows = List.of(before);
      when = roles.isGroup(before) ? has(new Operand.Name(before)) : when;
    } else if (opens && roles.isGroup(draft.after())) {
      when = new Condition.Not(has(new Operand.Previous(draft.after())));
    }
    Wording.Words words = new Wording.Words(draft.words());
    return Commented.beside(
        new Rule.Link(
            name(
                before == null ? "any" : opens ? "first" : stem(before),
                draft.words() + " " + (ends ? "end" : stem(draft.after()))),
            ends ? Wording.of(words) : Wording.of(words, copy(draft.after())),
            opens,
            false,
            follows,
            null,
            ends,
            List.of(),
            when,
            draft.weight()),
        texts(draft.texts()));
  }

  private List<String> grouped() {
    return copied.stream().filter(roles::isGroup).toList();
  }

  /** {@code after} does not tell members apart, so conditions must. */
  private Condition firstInMember(String role) {
    return Condition.all(
        grouped().subList(0, grouped().indexOf(role)).stream()
            .<Condition>map(earlier -> new Condition.Not(has(new Operand.Name(earlier))))
            .toList());
  }

  private Condition lastMember() {
    return Condition.all(
        List.of(
            Condition.any(grouped().stream().map(role -> has(new Operand.Name(role))).toList()),
            new Condition.Not(
                Condition.any(
                    grouped().stream().map(role -> has(new Operand.Next(role))).toList()))));
  }

  private static Condition has(Operand value) {
    return new Condition.Has(value);
  }

  private Wording.Copy copy(String attribute) {
    boolean spaced = underscored.contains(roles.role(attribute));
    return new Wording.Copy(attribute, spaced ? List.of(Wording.Format.SPACED) : List.of());
  }

  private String stem(String role) {
    return roles.isGroup(role) ? role.substring(0, role.lastIndexOf('_')) : role;
  }

  private String name(String first, String rest) {
    return names.next(
        List.of(first.toLowerCase(Locale.ROOT), rest.toLowerCase(Locale.ROOT)), "text");
  }

  private static String texts(int count) {
    return count + (count == 1 ? " text" : " texts");
  }
}
