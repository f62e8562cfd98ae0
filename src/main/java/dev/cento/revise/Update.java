package dev.cento.revise;

import dev.cento.check.Checker;
import dev.cento.learn.text.Token;
import dev.cento.record.Corpus;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.Parsed;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A retraining in place: what a fresh training has to add to the last one, merged into the book
 * that experts have edited since.
 *
 * @param book the edited book with those changes
 * @param learned the last training with those changes, which is the base of the next update
 */
public record Update(Rulebook book, Rulebook learned, List<Conflict> conflicts) {
  /**
   * Works out the update.
   *
   * @param learned what was last learned
   * @param fresh what the corpus teaches now
   */
  public static Update of(Rulebook learned, Parsed edited, Rulebook fresh, Corpus corpus) {
    List<Case> cases = Case.of(corpus);
    Edits edits = new Edits(learned, edited, Checker.check(edited), cases);
    Rulebook older = Quoting.between(learned, fresh).apply(learned);
    Rulebook newer =
        Namesakes.align(older, Quoting.between(learned, fresh).apply(fresh), edits.statements());
    Graft graft = new Graft(newer);
    Rulebook start = graft.declarations(older);
    start =
        graft.take(
            start, outworn(start, newer, corpus).filter(unit -> !edits.touch(unit)).toList());
    start = graft.take(start, bringingIn(newAttributes(learned, newer), newer).toList());
    Adoption adoption = new Adoption(edited.file(), start, newer, cases, edits);
    Rulebook relearned = adoption.settle();
    Merge merge = edits.merge(relearned);
    return new Update(
        merge.book(),
        relearned,
        Stream.concat(merge.conflicts().stream(), adoption.declined().stream()).toList());
  }

  private static Set<String> newAttributes(Rulebook learned, Rulebook fresh) {
    Set<String> names = new HashSet<>();
    fresh.all(Attribute.class).forEach(attribute -> names.add(attribute.name()));
    learned.all(Attribute.class).forEach(attribute -> names.remove(attribute.name()));
    return names;
  }

  /**
   * The links, later sentences and orders for new attributes. Schemas may do for all the corpus's
   * records, but other records, and schemas that the expert has reworded, need these.
   */
  private static Stream<Unit> bringingIn(Set<String> attributes, Rulebook fresh) {
    return fresh.all(Statement.class).stream()
        .filter(
            s ->
                s instanceof Statement.Order
                    || s instanceof Rule.Link
                    || (s instanceof Rule rule && rule.continues()))
        .filter(statement -> mentions(statement).anyMatch(attributes::contains))
        .map(Unit::of);
  }

  /** What a statement says or orders. A rule's conditions may test what it does not bring in. */
  private static Stream<String> mentions(Statement statement) {
    Statement bare =
        statement instanceof Rule rule
            ? new Rule.Schema(
                rule.name(), rule.wording(), true, false, rule.says(), Condition.ALWAYS, Weight.ONE)
            : statement;
    return Reference.in(bare).stream().map(Reference::name);
  }

  /** The units with a word that no text has any more, as after a misspelling is corrected. */
  private static Stream<Unit> outworn(Rulebook book, Rulebook fresh, Corpus corpus) {
    Set<String> known = new HashSet<>();
    corpus.examples().forEach(e -> Token.split(e.text()).forEach(token -> known.add(token.word())));
    Unit.in(fresh).values().forEach(versions -> words(versions).forEach(known::add));
    return Unit.in(book).entrySet().stream()
        .filter(unit -> !words(unit.getValue()).allMatch(known::contains))
        .map(Map.Entry::getKey);
  }

  private static Stream<String> words(List<Object> versions) {
    Object first = versions.get(0);
    Wording wording =
        first instanceof FragmentSet.Fragment fragment ? fragment.wording() : Wording.of();
    return (first instanceof Rule rule ? rule.wording() : wording)
        .leaves()
        .flatMap(
            part ->
                part instanceof Wording.Words w ? Token.split(w.text()).stream() : Stream.empty())
        .map(Token::word);
  }
}
