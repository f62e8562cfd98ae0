package dev.cento.revise;

import static dev.cento.cli.Run.cento;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.cli.Run;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rewriter;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Applies random edits to a learned book, and retrains it twice on corpora that have drifted. */
class NoEditIsLostTest {
  private static final List<String> MOORINGS = List.of("moored at", "lying in", "berthed at");

  private final List<Consumer<Rulebook>> promises = new ArrayList<>();
  private final Set<String> edited = new HashSet<>();
  private List<Commented<Statement>> items;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("cento.seeds", 8));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void everyEditSurvives(int seed, @TempDir Path folder) throws IOException {
    Random random = new Random(seed * 7919L);
    Path corpus = Files.writeString(folder.resolve("fleet.jsonl"), Fleet.first());
    Path book = folder.resolve(seed % 4 == 3 ? "fleet.yaml" : "fleet.cento");
    cento("train", corpus, "-o", book, "--method", seed % 3 == 2 ? "links" : "auto");

    for (int month = 1; month <= 2; month++) {
      items = new ArrayList<>(Books.read(book).book().items());
      for (int count = 0; count < 4; count++) {
        edit(random, "e" + month + count);
      }
      Files.writeString(book, Books.print(new Rulebook(items), book));
      Files.writeString(
          corpus,
          (random.nextBoolean() ? Fleet.first() : "")
              + Fleet.rows(
                  random.nextLong(),
                  30 + random.nextInt(200),
                  MOORINGS.get(random.nextInt(3)),
                  random.nextBoolean()));

      Run run = cento("train", corpus, "--update", book, "--relearn=" + (seed % 2 == 1));

      assertThat(run.out()).as(run.err()).containsAnyOf("Updated", "up to date");
      Rulebook updated = Checker.load(book).book();
      promises.forEach(promise -> promise.accept(updated));
    }
  }

  /**
   * One edit to a rule that has none yet. An edit that would leave the book invalid is not made.
   */
  private void edit(Random random, String mark) {
    List<Integer> free =
        IntStream.range(0, items.size())
            .filter(i -> items.get(i).value() instanceof Rule rule && !edited.contains(rule.name()))
            .boxed()
            .toList();
    if (free.isEmpty()) {
      return;
    }
    int at = free.get(random.nextInt(free.size()));
    List<Commented<Statement>> before = new ArrayList<>(items);
    edited.add(((Rule) items.get(at).value()).name());
    edited.add(mark);
    Consumer<Rulebook> promise = change(random.nextInt(8), at, mark);
    if (BookRunner.attempt("fleet.cento", new Rulebook(items)).isPresent()) {
      promises.add(promise);
    } else {
      items = before;
    }
  }

  private Consumer<Rulebook> change(int kind, int at, String mark) {
    Commented<Statement> item = items.get(at);
    Rule rule = (Rule) item.value();
    Wording reworded =
        new Wording(
            Stream.concat(rule.wording().parts().stream(), Stream.of(new Wording.Words(" " + mark)))
                .toList());
    Condition when = new Condition.Has(new Operand.Name("ship"));
    switch (kind) {
      case 0 -> {
        replace(at, rule.withWording(reworded));
        return book -> assertThat(find(book, rule.name())).map(Rule::wording).contains(reworded);
      }
      case 1 -> {
        replace(at, rule.withWeight(Weight.of(1234)));
        return book ->
            assertThat(find(book, rule.name())).map(Rule::weight).contains(Weight.of(1234));
      }
      case 2 -> {
        replace(at, rule.withWhen(when));
        return book -> assertThat(find(book, rule.name())).map(Rule::when).contains(when);
      }
      case 3 -> {
        items.remove(at);
        long namesakes = withWording(new Rulebook(items), rule);
        return book -> {
          assertThat(find(book, rule.name())).isEmpty();
          assertThat(withWording(book, rule)).isLessThanOrEqualTo(namesakes);
        };
      }
      case 4 -> {
        items.set(at, new Commented<>(List.of("above " + mark), rule, "beside " + mark));
        return book ->
            assertThat(DslPrinter.print(book)).contains("# above " + mark, "# beside " + mark);
      }
      case 5 -> {
        items =
            new ArrayList<>(
                new Renaming(Map.of(Identity.ruleName(rule), mark))
                    .apply(new Rulebook(items))
                    .items());
        return book -> assertThat(find(book, mark)).isPresent();
      }
      case 6 -> {
        return add(at, new Control.NeverUse(rule.name(), null, when));
      }
      default -> {
        return add(
            at,
            Rewriter.ofNames(
                    use -> use.declares() && use.role() == NameUse.Role.RULE ? mark : use.name())
                .statement(rule.withWording(reworded).withWeight(Weight.ONE)));
      }
    }
  }

  private void replace(int at, Statement statement) {
    items.set(at, items.get(at).map(old -> statement));
  }

  /** Later renames may change the names in it, so it is found again by its comment. */
  private Consumer<Rulebook> add(int at, Statement statement) {
    String comment = "added " + promises.size();
    items.add(at, Commented.beside(statement, comment));
    return book ->
        assertThat(book.items())
            .anyMatch(
                item ->
                    comment.equals(item.beside())
                        && Identity.title(item.value()).equals(Identity.title(statement)));
  }

  private static long withWording(Rulebook book, Rule rule) {
    return book.all(Rule.class).stream()
        .filter(other -> other.wording().equals(rule.wording()) && other.opens() == rule.opens())
        .filter(
            other ->
                !(other instanceof Rule.Link link && rule instanceof Rule.Link own)
                    || link.after().equals(own.after()))
        .count();
  }

  private static Optional<Rule> find(Rulebook book, String name) {
    return book.all(Rule.class).stream().filter(rule -> rule.name().equals(name)).findFirst();
  }
}
