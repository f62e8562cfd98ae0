package dev.cento.cli;

import dev.cento.emit.Engine;
import dev.cento.emit.JunitXml;
import dev.cento.emit.TestRunner;
import dev.cento.files.SafeWrite;
import dev.cento.syntax.Books;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code cento test}. */
@Command(name = "test", description = "Run a rulebook's tests in all three engines.")
final class TestCommand extends Subcommand {
  @Mixin private BookArgument bookFile;

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      split = ",",
      description = "Use only these of interpreter, java and freemarker.")
  private List<Engine> engines = new ArrayList<>(List.of(Engine.values()));

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the results as JUnit XML.")
  private @Nullable Path junit;

  @Override
  public Integer call() {
    if (junit != null && Books.isBook(junit.toString())) {
      throw misuse("`" + junit + "` names a rulebook; a report's name ends in .xml");
    }
    List<Engine> chosen = engines.stream().distinct().toList();
    List<TestRunner.Outcome> outcomes = TestRunner.run(bookFile.load(), chosen);
    if (junit != null) {
      SafeWrite.write(
          junit, JunitXml.print(String.valueOf(bookFile.path().getFileName()), outcomes));
    }
    Messages.print(TestRunner.diagnostics(outcomes), err());
    long failed =
        outcomes.stream()
            .filter(outcome -> !outcome.passed())
            .map(TestRunner.Outcome::test)
            .distinct()
            .count();
    String tests = Messages.count(outcomes.size() / chosen.size(), "test");
    PrintWriter out = out();
    if (outcomes.isEmpty()) {
      out.println(bookFile.path() + " has no tests.");
    } else if (failed > 0) {
      out.println(failed + " of " + tests + " failed.");
    } else {
      out.println(
          tests
              + " passed in "
              + chosen.stream().map(Engine::toString).collect(Collectors.joining(", "))
              + ".");
    }
    return failed > 0 ? Status.FAILED : Status.OK;
  }
}
