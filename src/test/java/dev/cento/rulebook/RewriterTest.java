package dev.cento.rulebook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RewriterTest {
  private static final Path FOLDER = Path.of("src/test/resources/dev/cento/syntax");

  @Test
  void anUnchangedBookKeepsEveryNodeAndSoItsPositions() {
    Rulebook book = Books.read(FOLDER.resolve("format-2.cento")).book();
    assertThat(Rewriter.ofNames(NameUse::name).book(book).all(Statement.class))
        .usingElementComparator((one, other) -> one == other ? 0 : 1)
        .containsExactlyElementsOf(book.all(Statement.class));
  }

  @Test
  void renamingReachesEveryUseOfEveryName() {
    Rulebook book = Checker.load(FOLDER.resolve("format-2.cento")).book();
    Set<String> listedValues = Set.of("fair", "yes", "small");
    Rulebook renamed =
        Rewriter.ofNames(use -> listedValues.contains(use.name()) ? use.name() : "x" + use.name())
            .book(book);
    assertThat(Checker.check("renamed.cento", renamed).book())
        .isEqualTo(renamed)
        .isNotEqualTo(book);
    assertThat(Rewriter.ofNames(use -> use.name().replaceFirst("^x", "")).book(renamed))
        .isEqualTo(book);
  }

  @Test
  void contentsFindConditionsWhereverTheyStand() {
    Rulebook book =
        Books.parse(
                "b.cento",
                """
        attribute a: text silent when has p1
        attribute b: list { c: text optional when has p2 }
        define d = count(b where not has p3)
        order e: a when has p4 weight 1, +1 if has p5
        fragment f for each b where has p6 { "x" when has p7 }
        never say "x" when has p8 or has p9
        """)
            .book();
    assertThat(Contents.of(book).all(Condition.Has.class))
        .map(has -> DslPrinter.print(has.value()))
        .containsExactlyInAnyOrder("p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8", "p9");
  }
}
