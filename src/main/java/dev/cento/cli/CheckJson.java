package dev.cento.cli;

import dev.cento.corpus.Json;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import dev.cento.lint.Coverage;
import dev.cento.lint.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JSON form of {@code cento check}. Other programs rely on these fields' names. */
final class CheckJson {
  private CheckJson() {}

  record Whole(List<Problem> diagnostics, long hidden, @Nullable Covered coverage) {}

  record Problem(
      String severity,
      String kind,
      String file,
      int line,
      int column,
      String message,
      @Nullable Map<String, Object> record) {}

  record Covered(long records, long complete, long failed, List<Unsaid> unsaid, List<Use> rules) {}

  record Unsaid(String attribute, long records, String file, int line) {}

  record Use(String kind, String name, String wording, String file, int line, long texts) {}

  static String print(
      List<Diagnostic> errors, List<Finding> findings, long hidden, @Nullable Coverage coverage) {
    List<Problem> problems =
        Stream.concat(
                errors.stream().map(error -> problem(error, "invalid", null)),
                findings.stream().map(f -> problem(f.diagnostic(), word(f.kind()), f.record())))
            .toList();
    return Json.print(new Whole(problems, hidden, coverage == null ? null : covered(coverage)));
  }

  private static Problem problem(
      Diagnostic diagnostic, String kind, @Nullable Map<String, Object> record) {
    Position at = diagnostic.position();
    return new Problem(
        word(diagnostic.severity()),
        kind,
        at.file(),
        at.line(),
        at.column(),
        diagnostic.message(),
        record);
  }

  private static Covered covered(Coverage coverage) {
    List<Unsaid> unsaid =
        coverage.unsaid().stream()
            .map(u -> new Unsaid(u.attribute(), u.records(), u.first().file(), u.first().line()))
            .toList();
    List<Use> rules = new ArrayList<>();
    coverage
        .uses()
        .forEach(
            (rule, texts) ->
                rules.add(
                    new Use(
                        rule.kind(),
                        rule.name(),
                        rule.wording(),
                        rule.position().file(),
                        rule.position().line(),
                        texts)));
    return new Covered(coverage.records(), coverage.complete(), coverage.failed(), unsaid, rules);
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
