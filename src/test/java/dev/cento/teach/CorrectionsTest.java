package dev.cento.teach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.revise.Diff;
import dev.cento.rulebook.Test;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each kind of correction gives its text, and does for other records what its case says. */
class CorrectionsTest {
  static Stream<Named<List<String[]>>> cases() throws IOException {
    return Stream.of(Files.readString(Boats.FILE.resolveSibling("corrections.txt")).split("\\R\\R"))
        .skip(1)
        .map(block -> block.lines().map(line -> line.split(" \\| ", 2)).toList())
        .map(lines -> Named.of(lines.get(0)[0], lines));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void carriesOver(List<String[]> lines) {
    Lesson lesson = Boats.teach(Boats.book(), Boats.correction(lines.get(1)[0], lines.get(1)[1]));

    assertThat(lesson.refusals()).isEmpty();
    String changes =
        lesson.changes().stream().map(Diff.Change::after).collect(Collectors.joining("\n"));
    for (String[] line : lines.subList(1, lines.size())) {
      assertThat(Boats.text(lesson.book(), line[0])).as(changes).isEqualTo(line[1]);
    }
    assertThat(lesson.changes().size()).as(changes).isBetween(1, Integer.parseInt(lines.get(0)[1]));
    assertThat(lesson.book().all(Test.class))
        .singleElement()
        .matches(Boats.runner(lesson.book())::passes);
  }
}
