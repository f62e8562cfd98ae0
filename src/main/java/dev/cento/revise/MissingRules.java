package dev.cento.revise;

import dev.cento.check.Checker;
import dev.cento.check.Declarations;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.NameUse.Role;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds the rules of a fresh training that say facts which the book leaves unsaid.
 *
 * <p>They weigh less than any rule of the book. Selection takes the text that says most, and then
 * the one whose lowest weight is highest, so they change a text only by making it say more. That
 * holds for records outside the corpus too. The book is offered the smallest additions first, and
 * keeps those that selection uses.
 */
final class MissingRules {
  /** The step below the book's lowest weight, for each fact that an added rule can say. */
  private static final int STEP = Weight.SCALE / 100;

  private final List<Map<String, Object>> records;
  private final Rulebook fresh;
  private final int floor;
  private BookPair books;
  private List<BookRunner.Outcome> outcomes;

  /** A fresh rule, a fresh fragment for a set that the book has, or a row for one of its tables. */
  private record Offer(@Nullable Unit unit, Statement source, UnaryOperator<BookPair> add) {}

  MissingRules(BookPair books, Rulebook fresh, List<Map<String, Object>> records) {
    this.books = books;
    this.records = records;
    BookRunner runner = books.runner();
    Rulebook whole = runner.checked().book();
    this.fresh = FreshNames.apart(fresh, whole, books.learned());
    outcomes = run(runner);
    floor =
        Contents.of(whole).all(Weight.class).stream()
            .mapToInt(
                w -> w.base() + w.terms().stream().mapToInt(t -> Math.min(0, t.amount())).sum())
            .min()
            .orElse(Weight.SCALE);
  }

  BookPair add() {
    offer(rows());
    offer(fragments());
    offer(withFragments(rule -> rule instanceof Rule.Schema && !rule.opens()));
    offer(withFragments(rule -> !rule.opens()));
    offer(withFragments(rule -> true));
    addParts();
    addProposals();
    return books;
  }

  private List<Offer> withFragments(Predicate<Rule> kind) {
    Stream<Offer> rules = rules(rule -> rule.part() == null && !rule.proposed() && kind.test(rule));
    return Stream.concat(fragments().stream(), rules).toList();
  }

  /** Keeps the offers that make some text say more, and that change no other text. */
  private void offer(List<Offer> offers) {
    if (outcomes.stream().allMatch(outcome -> outcome.missed() == 0)) {
      return;
    }
    List<Offer> kept =
        with(offers).isPresent()
            ? offers
            : offers.stream()
                .filter(
                    offer -> with(List.of(offer)).isPresent() || offer.source instanceof Rule.Link)
                .toList();
    while (!kept.isEmpty()) {
      BookPair trial = with(kept).orElse(null);
      if (trial == null) {
        return;
      }
      BookRunner runner = trial.runner();
      List<BookRunner.Outcome> now = run(runner);
      Set<Unit> helping = new HashSet<>();
      Set<Unit> disturbing = new HashSet<>();
      for (int i = 0; i < now.size(); i++) {
        if (now.get(i).missed() < outcomes.get(i).missed()) {
          helping.addAll(runner.units(now.get(i)));
        } else if (!now.get(i).text().equals(outcomes.get(i).text())) {
          disturbing.addAll(runner.units(now.get(i)));
        }
      }
      List<Offer> useful =
          kept.stream()
              .filter(
                  o ->
                      o.unit == null
                          ? !helping.isEmpty()
                          : helping.contains(o.unit) && !disturbing.contains(o.unit))
              .toList();
      if (useful.size() == kept.size()) {
        if (disturbing.isEmpty()) {
          books = trial;
          outcomes = now;
        }
        return;
      }
      kept = useful;
    }
  }

  /** The books with these additions, and with the sets, definitions and tables that they need. */
  private Optional<BookPair> with(List<Offer> offers) {
    BookPair trial = books;
    for (Offer offer : offers) {
      trial = offer.add.apply(trial);
    }
    DeclaredNames known = DeclaredNames.by(Checker.check(books.file(), books.book()).book());
    DeclaredNames offered = DeclaredNames.by(fresh);
    Deque<Statement> waiting = new ArrayDeque<>(offers.stream().map(Offer::source).toList());
    Set<Commented<Statement>> needed = new HashSet<>();
    List<Commented<Statement>> supports =
        fresh.items().stream()
            .filter(i -> !(i.value() instanceof Rule || i.value() instanceof Attribute))
            .toList();
    while (!waiting.isEmpty()) {
      for (Reference reference : Reference.in(waiting.remove())) {
        if (!known.has(reference) && offered.has(reference)) {
          supports.stream()
              .filter(item -> offered.declares(item.value(), reference) && needed.add(item))
              .forEach(item -> waiting.add(item.value()));
        }
      }
    }
    for (Commented<Statement> item : supports.stream().filter(needed::contains).toList()) {
      trial = trial.map(book -> BookEdits.add(book, item));
    }
    return trial
        .map(book -> ReferenceTrimmer.trim(book, r -> offered.has(r) && !known.has(r)))
        .valid();
  }

  private Stream<Offer> rules(Predicate<Rule> kind) {
    return fresh.items().stream()
        .filter(item -> item.value() instanceof Rule rule && kind.test(rule) && isNew(rule))
        .map(
            item -> {
              Rule rule = (Rule) item.value();
              Rule added = rule.part() != null ? rule : rule.withWeight(light(rule.wording()));
              return new Offer(
                  Unit.of(rule),
                  rule,
                  pair -> pair.map(book -> BookEdits.add(book, item.map(s -> added))));
            });
  }

  /** A learned rule that someone removed, reworded or narrowed does not come back. */
  private boolean isNew(Rule rule) {
    List<Rule> own = books.book().all(Rule.class);
    return own.stream().noneMatch(other -> other.name().equals(rule.name()))
        && books.learned().all(Rule.class).stream()
            .filter(last -> last.wording().equals(rule.wording()) && last.opens() == rule.opens())
            .allMatch(
                last ->
                    own.contains(last)
                        && !(rule.proposed()
                            || (rule instanceof Rule.Schema
                                && last.withWeight(rule.weight()).equals(rule))));
  }

  private List<Offer> fragments() {
    List<Offer> offers = new ArrayList<>();
    Declarations own = new Declarations(books.book());
    Declarations last = new Declarations(books.learned());
    for (FragmentSet set : fresh.all(FragmentSet.class)) {
      if (own.find(Declarations.Space.SET, set.name()) instanceof FragmentSet ours
          && !set.proposed()) {
        List<Fragment> present = Contents.of(ours).all(Fragment.class);
        Statement learned = last.find(Declarations.Space.SET, set.name());
        List<Fragment> before =
            learned == null ? List.of() : Contents.of(learned).all(Fragment.class);
        for (Commented<Fragment> item : set.fragments()) {
          Fragment fragment = item.value();
          boolean edited =
              before.stream()
                  .anyMatch(f -> f.wording().equals(fragment.wording()) && !present.contains(f));
          boolean there =
              present.stream().anyMatch(f -> f.withWeight(fragment.weight()).equals(fragment));
          if (!edited && !there && !fragment.proposed()) {
            Commented<Fragment> added = item.map(f -> f.withWeight(light(Wording.of())));
            offers.add(
                new Offer(
                    Unit.of(set, fragment),
                    set.withFragments(List.of(item)),
                    pair ->
                        pair.change(
                            set,
                            FragmentSet.class,
                            s -> s.withFragments(append(s.fragments(), added)))));
          }
        }
      }
    }
    return offers;
  }

  /** The rows for values that records with an unsaid fact hold. */
  private List<Offer> rows() {
    List<Offer> offers = new ArrayList<>();
    for (Table table : fresh.all(Table.class)) {
      Predicate<Table> same =
          other -> other.columns().equals(table.columns()) && other.file() == null;
      Set<String> keys = new HashSet<>();
      for (int i = 0; i < records.size(); i++) {
        Object value = outcomes.get(i).missed() > 0 ? records.get(i).get(table.attribute()) : null;
        (value instanceof List<?> items ? items.stream() : Stream.ofNullable(value))
            .forEach(key -> keys.add(key.toString()));
      }
      Stream.of(books.book(), books.learned())
          .flatMap(book -> book.all(Table.class).stream().filter(same))
          .forEach(other -> other.rows().forEach(row -> keys.remove(row.value().key())));
      for (Commented<Table.Row> row : table.rows()) {
        if (keys.contains(row.value().key())
            && books.book().all(Table.class).stream().anyMatch(same)) {
          offers.add(
              new Offer(
                  null,
                  table,
                  pair ->
                      pair.change(
                          table,
                          Table.class,
                          t -> same.test(t) ? BookEdits.withRows(t, append(t.rows(), row)) : t)));
        }
      }
    }
    return offers;
  }

  /** A new part has no texts yet to keep. */
  private void addParts() {
    DeclaredNames known = DeclaredNames.by(Checker.check(books.file(), books.book()).book());
    DeclaredNames learned = DeclaredNames.by(books.learned());
    Predicate<Reference> isNew = part -> !known.has(part) && !learned.has(part);
    with(rules(
                rule ->
                    rule.part() != null
                        && isNew.test(Reference.to(Reference.Kind.PART, rule.part())))
            .toList())
        .ifPresent(pair -> books = pair);
  }

  /**
   * The proposals for facts that are still unsaid, which change no text until they are approved.
   */
  private void addProposals() {
    Set<String> unsaid = new HashSet<>();
    outcomes.stream().filter(o -> o.failure() == null).forEach(o -> unsaid.addAll(o.unsaid()));
    rules(
            rule ->
                rule.proposed()
                    && rule.part() == null
                    && !Collections.disjoint(Contents.of(rule).used(Role.VALUE), unsaid))
        .toList()
        .forEach(
            offer ->
                with(List.of(offer))
                    .filter(pair -> texts(run(pair.runner())).equals(texts(outcomes)))
                    .ifPresent(pair -> books = pair));
  }

  /** A rule with fewer slots is heavier, so that the least is taken from the fresh training. */
  private Weight light(Wording wording) {
    return Weight.of(floor - STEP * Math.max(1, Contents.of(wording).names().size()));
  }

  private List<BookRunner.Outcome> run(BookRunner runner) {
    return records.parallelStream().map(runner::run).toList();
  }

  private static List<String> texts(List<BookRunner.Outcome> outcomes) {
    return outcomes.stream().map(BookRunner.Outcome::text).toList();
  }

  private static <T> List<T> append(List<T> list, T item) {
    return Stream.concat(list.stream(), Stream.of(item)).toList();
  }
}
