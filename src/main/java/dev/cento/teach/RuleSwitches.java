package dev.cento.teach;

import dev.cento.learn.text.Token;
import dev.cento.revise.BookEdits;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.NameUse.Role;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The edits that need no new words: approving a proposal, widening or narrowing a condition, and
 * changing the order of sentences.
 */
final class RuleSwitches {
  private final Comparison texts;
  private final RecordFacts facts;
  private final Set<String> wantedWords;

  RuleSwitches(Comparison texts) {
    this.texts = texts;
    facts = texts.facts;
    wantedWords = texts.wanted.stream().map(Token::word).collect(Collectors.toSet());
  }

  /** Each proposal whose words are wanted, alone and then with the proposals that it picks from. */
  Stream<Edit.Candidate> approvals() {
    List<Host> proposals =
        Host.in(texts.book).stream().filter(host -> host.isProposed() && isWanted(host)).toList();
    Stream<List<Host>> withSets =
        proposals.stream()
            .flatMap(
                rule ->
                    proposals.stream()
                        .filter(
                            set ->
                                set.statement() instanceof FragmentSet
                                    && Contents.of(rule.body().wording())
                                        .used(Role.SET)
                                        .contains(set.name()))
                        .map(set -> List.of(rule, set)));
    return Stream.concat(proposals.stream().map(List::of), withSets)
        .flatMap(
            hosts ->
                Stream.of(
                    further -> Edit.guess(approved(hosts, further)),
                    further ->
                        Edit.guess(Needs.requiredBy(approved(hosts, further), hosts.get(0)))));
  }

  private Rulebook approved(List<Host> hosts, List<Condition> further) {
    Rulebook book = texts.book;
    for (Host host : hosts) {
      book = host.approve(book);
    }
    Fragment approved = hosts.get(0).body().withProposed(false);
    for (Host host : Host.in(book)) {
      if (host.name().equals(hosts.get(0).name()) && host.body().equals(approved)) {
        book =
            host.replace(book, approved.withWhen(RecordFacts.narrowed(approved.when(), further)));
      }
    }
    return book;
  }

  /** A wording that the book keeps to other values is shown with this record's too. */
  Stream<Edit.Candidate> widenings() {
    List<Edit.Candidate> found = new ArrayList<>();
    for (Host host : Host.in(texts.book)) {
      Condition when = host.body().when();
      List<Condition> last =
          RecordFacts.conjuncts(
              when instanceof Condition.Any any
                  ? any.conditions().get(any.conditions().size() - 1)
                  : when);
      List<Condition> failing = last.stream().filter(this::failsByValue).toList();
      if (failing.isEmpty() || host.isProposed() || !isWanted(host)) {
        continue;
      }
      List<String> warnings =
          failing.stream()
              .filter(
                  condition ->
                      host.says().contains(name(condition))
                          && !Contents.of(host.body().wording())
                              .used(Role.VALUE)
                              .contains(name(condition)))
              .map(
                  condition ->
                      DslPrinter.print(host.body().wording())
                          + " said "
                          + DslPrinter.print(condition)
                          + ", and now also says "
                          + DslPrinter.print(facts.sameValue(name(condition))))
              .toList();
      if (failing.size() == 1
          && !(when instanceof Condition.Any)
          && !facts.is(name(failing.get(0)), Attribute.Type.NUMBER)) {
        Condition wider =
            Condition.all(
                last.stream().map(c -> failing.contains(c) ? withOwnValue(c) : c).toList());
        found.add(
            further ->
                further.isEmpty()
                    ? new Edit(
                        host.replace(texts.book, host.body().withWhen(wider)), true, warnings, null)
                    : Edit.guess(texts.book));
      }
      Condition own =
          Condition.all(
              last.stream().map(c -> failing.contains(c) ? facts.sameValue(name(c)) : c).toList());
      found.add(
          further ->
              new Edit(
                  host.replace(
                      texts.book,
                      host.body()
                          .withWhen(
                              Condition.any(List.of(when, RecordFacts.narrowed(own, further))))),
                  true,
                  warnings,
                  null));
    }
    return found.stream();
  }

  /**
   * A threshold or a list of values in a rule that is used gives way, just enough for this record.
   */
  Stream<Edit.Candidate> narrowings() {
    List<Edit.Candidate> found = new ArrayList<>();
    for (Span span :
        texts.derivation.rules().stream().flatMap(Span::all).filter(Span::isWhole).toList()) {
      Fragment body = span.host.body();
      List<Condition> conjuncts = RecordFacts.conjuncts(body.when());
      for (Condition old : conjuncts) {
        without(old)
            .map(
                now -> Condition.all(conjuncts.stream().map(c -> c.equals(old) ? now : c).toList()))
            .ifPresent(
                when ->
                    found.add(
                        further -> Edit.guess(span.host.replace(texts.book, body.withWhen(when)))));
      }
    }
    return found.stream();
  }

  /** Moves the facts of one sentence to where the wanted text has it. */
  Stream<Edit.Candidate> reorderings(List<SentencePair> pairs) {
    List<List<String>> said =
        pairs.stream()
            .map(
                pair ->
                    facts.among(pair.rules().stream().flatMap(Span::names)).stream()
                        .filter(name -> !facts.isSubject(name))
                        .toList())
            .toList();
    List<Edit.Candidate> found = new ArrayList<>();
    for (int i = 1; i < pairs.size(); i++) {
      Set<String> moved = new LinkedHashSet<>(said.get(i));
      pairs
          .get(i)
          .rules()
          .forEach(
              rule ->
                  texts.sayable(rule.host.body().wording()).stream()
                      .filter(name -> !facts.holds(name))
                      .forEach(moved::add));

      if (i + 1 < pairs.size()) {
        List<String> next = said.get(i + 1);
        found.add(further -> Edit.guess(reordered(moved, next, false)));
      }
      List<String> previous = said.get(i - 1);
      found.add(further -> Edit.guess(reordered(moved, previous, true)));
    }
    return found.stream();
  }

  private Rulebook reordered(Set<String> moved, List<String> neighbours, boolean after) {
    Rulebook book = texts.book;
    if (texts.whole.all(Statement.Order.class).isEmpty()) {
      List<String> byName =
          texts.whole.all(Attribute.class).stream().map(Attribute::name).sorted().toList();
      book =
          BookEdits.addAfter(
              book,
              Attribute.class::isInstance,
              Commented.bare(new Statement.Order("usual", byName, Condition.ALWAYS, Weight.ONE)));
    }
    for (Statement.Order order : book.all(Statement.Order.class)) {
      List<String> names =
          new ArrayList<>(
              Stream.of(order.attributes(), neighbours, moved)
                  .flatMap(Collection::stream)
                  .distinct()
                  .toList());
      List<String> block = names.stream().filter(moved::contains).toList();
      names.removeAll(block);
      int[] places =
          neighbours.stream()
              .mapToInt(names::indexOf)
              .filter(place -> place >= 0)
              .sorted()
              .toArray();
      names.addAll(
          places.length == 0 ? 0 : after ? places[places.length - 1] + 1 : places[0], block);
      book =
          BookEdits.replace(
              book, order, new Statement.Order(order.name(), names, order.when(), order.weight()));
    }
    return book;
  }

  /** Whether the wanted text has all the content words that the wording cannot do without. */
  private boolean isWanted(Host host) {
    return host.body().wording().parts().stream()
        .flatMap(
            part ->
                part instanceof Wording.Words words
                    ? Token.split(words.text()).stream()
                    : Stream.empty())
        .filter(texts::isContent)
        .allMatch(token -> wantedWords.contains(token.word()));
  }

  private boolean failsByValue(Condition condition) {
    return RecordFacts.tested(condition)
        .filter(facts::holds)
        .filter(
            name ->
                facts.isClosed(name)
                    || RecordFacts.allowed(condition).stream()
                        .noneMatch(value -> facts.attribute(value) != null))
        .filter(name -> !RecordFacts.allowed(condition).containsAll(facts.items(name)))
        .isPresent();
  }

  private Condition withOwnValue(Condition condition) {
    List<String> values =
        Stream.concat(
                RecordFacts.allowed(condition).stream(), facts.items(name(condition)).stream())
            .toList();
    return new Condition.In(new Operand.Name(name(condition)), false, values);
  }

  private Optional<Condition> without(Condition condition) {
    if (condition instanceof Condition.In in
        && RecordFacts.tested(in).isPresent()
        && in.values().size() > 1) {
      List<String> own = facts.items(name(in));
      return Optional.of(
          new Condition.In(
              in.value(), false, in.values().stream().filter(v -> !own.contains(v)).toList()));
    } else if (condition instanceof Condition.Compare compare
        && compare.left() instanceof Operand.Name name
        && compare.right() instanceof Operand.Numeral
        && compare.relation().holds(1) != compare.relation().holds(-1)) {
      Condition.Relation relation =
          compare.relation().holds(1) ? Condition.Relation.MORE : Condition.Relation.LESS;
      return facts.items(name.name()).stream()
          .filter(Spelling::isNumber)
          .findFirst()
          .map(value -> new Condition.Compare(name, relation, new Operand.Numeral(value)));
    }
    return Optional.empty();
  }

  private static String name(Condition condition) {
    return RecordFacts.tested(condition).orElseThrow();
  }
}
