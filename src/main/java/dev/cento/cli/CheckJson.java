package dev.cento.cli;

import dev.cento.corpus.Json;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.Position;
import dev.cento.lint.Coverage;
import dev.cento.lint.Finding;
import dev.cento.lint.FixedPhrases;
import dev.cento.lint.MissingRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JSON form of {@code cento check}. Other programs rely on these fields' names. */
final class CheckJson {
  private CheckJson() {}

  record Whole(
      List<Problem> diagnostics,
      long hidden,
      @Nullable Covered coverage,
      long proposals,
      @Nullable List<Said> phrases) {}

  record Said(
      String kind,
      String name,
      String wording,
      String when,
      String evidence,
      boolean proposed,
      String file,
      int line) {}

  record Missing(String attribute, String value, long records) {}

  record Problem(
      String severity,
      String kind,
      String file,
      int line,
      int column,
      String message,
      @Nullable Map<String, Object> record) {}

  record Covered(
      long records,
      long complete,
      long failed,
      List<Unsaid> unsaid,
      List<Use> rules,
      List<Missing> missingRows) {}

  record Unsaid(String attribute, long records, String file, int line) {}

  record Use(String kind, String name, String wording, String file, int line, long texts) {}

  static String print(
      List<Diagnostic> errors,
      List<Finding> findings,
      long hidden,
      @Nullable Coverage coverage,
      List<FixedPhrases.Entry> phrases,
      boolean listPhrases) {
    List<Problem> problems =
        Stream.concat(
                errors.stream().map(error -> problem(error, "invalid", null)),
                findings.stream().map(f -> problem(f.diagnostic(), word(f.kind()), f.record())))
            .toList();
    List<Said> said =
        phrases.stream()
            .map(
                p ->
                    new Said(
                        p.kind(),
                        p.name(),
                        p.wording(),
                        p.when(),
                        p.evidence(),
                        p.proposed(),
                        p.position().file(),
                        p.position().line()))
            .toList();
    return Json.print(
        new Whole(
            problems,
            hidden,
            coverage == null ? null : covered(coverage),
            said.stream().filter(Said::proposed).count(),
            listPhrases ? said : null));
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
    List<Missing> missing = new ArrayList<>();
    for (MissingRows rows : coverage.missingRows()) {
      rows.values()
          .forEach(
              (value, records) ->
                  missing.add(new Missing(rows.table().attribute(), value, records)));
    }
    return new Covered(
        coverage.records(), coverage.complete(), coverage.failed(), unsaid, rules, missing);
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
