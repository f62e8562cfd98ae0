package dev.cento.lint;

import dev.cento.check.Declarations;
import dev.cento.corpus.InputRecord;
import dev.cento.diagnostic.Position;
import dev.cento.inspect.Prose;
import dev.cento.inspect.RecordVerdicts;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.program.HouseRules;
import dev.cento.program.Plan;
import dev.cento.program.RecordTexts;
import dev.cento.program.Result;
import dev.cento.rulebook.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** How well a rulebook serves a set of records. It takes them one by one, in constant memory. */
public final class Coverage {
  private final SourceMap book;
  private final Map<Source, Long> uses = new LinkedHashMap<>();
  private final Map<String, Unsaid> unsaid = new TreeMap<>();
  private final List<MissingRows> tables;
  private long records;
  private long failed;
  private long incomplete;

  /** A fact that some texts leave out, with the first record that shows it. */
  public record Unsaid(String attribute, long records, Position first) {}

  /**
   * What became of one record.
   *
   * @param findings its having no text, or the forbidden words in its values
   */
  public record Outcome(
      Position position,
      Map<String, Object> values,
      boolean hasText,
      List<Source> used,
      List<String> unsaid,
      List<Finding> findings) {}

  public Coverage(SourceMap book) {
    this.book = book;
    book.sources().stream()
        .filter(source -> !source.proposed())
        .forEach(source -> uses.put(source, 0L));
    Declarations declarations = new Declarations(book.checked().book());
    tables =
        book.checked().book().all(Table.class).stream()
            .map(table -> new MissingRows(table, book, declarations))
            .toList();
  }

  /** Generates for one record. Any thread may call this. */
  public Outcome run(InputRecord record) {
    String failure = record.fault();
    if (failure == null) {
      try {
        RecordTexts texts = book.interpreter().textsFor(record.values(), OptionalLong.empty());
        Result result = texts.best();
        List<Source> used = new ArrayList<>(used(result.plan()));
        List<Finding> findings = forbidden(record.position(), result, texts);
        for (String name : book.program().partNames()) {
          Result part = texts.part(name).best();
          used.addAll(used(part.plan()));
          findings.addAll(forbidden(record.position(), part, texts));
        }
        return new Outcome(
            record.position(),
            record.values(),
            true,
            used.stream().distinct().toList(),
            result.unsaid(),
            findings);
      } catch (IllegalArgumentException noText) {
        failure = noText.getMessage();
      }
    }
    Finding finding = Finding.of(Finding.Kind.NO_TEXT, record.position(), "no text: " + failure);
    return new Outcome(
        record.position(), record.values(), false, List.of(), List.of(), List.of(finding));
  }

  /** Counts a record in. */
  public void add(Outcome outcome) {
    records++;
    tables.forEach(table -> table.add(outcome.values()));
    failed += outcome.hasText() ? 0 : 1;
    incomplete += outcome.unsaid().isEmpty() ? 0 : 1;
    outcome.used().forEach(source -> uses.computeIfPresent(source, (same, count) -> count + 1));
    for (String attribute : outcome.unsaid()) {
      unsaid.merge(
          attribute,
          new Unsaid(attribute, 1, outcome.position()),
          (old, added) -> new Unsaid(attribute, old.records() + 1, old.first()));
    }
  }

  public long records() {
    return records;
  }

  /** How many records have no text. */
  public long failed() {
    return failed;
  }

  /** How many records have a text that leaves nothing unsaid. */
  public long complete() {
    return records - failed - incomplete;
  }

  /**
   * How many texts hold each rule, fragment, order and added sentence that is not just proposed.
   */
  public Map<Source, Long> uses() {
    return Collections.unmodifiableMap(uses);
  }

  /** The tables that lack a row for some value. */
  public List<MissingRows> missingRows() {
    return tables.stream().filter(table -> !table.values().isEmpty()).toList();
  }

  /** The commonest first. */
  public List<Unsaid> unsaid() {
    return unsaid.values().stream()
        .sorted(Comparator.comparingLong(fact -> -fact.records()))
        .toList();
  }

  private List<Source> used(Plan plan) {
    return Stream.concat(
            RecordVerdicts.phrases(plan).map(book::source),
            plan.order().stream().map(used -> book.source(used.order())))
        .distinct()
        .toList();
  }

  /** Selection has removed every match but those in the user's own values. */
  private List<Finding> forbidden(Position position, Result result, RecordTexts texts) {
    List<Finding> findings = new ArrayList<>();
    for (HouseRules.Taboo taboo : book.program().house().taboos()) {
      Matcher match = taboo.pattern().matcher(result.text());
      if (texts.holds(taboo.when()) && match.find()) {
        String message =
            "%s holds %s, which %s forbids; a copied value stays as it is"
                .formatted(
                    holder(result, match.start()),
                    Prose.quoted(match.group()),
                    book.cite(taboo.source()));
        findings.add(Finding.of(Finding.Kind.FORBIDDEN_VALUE, position, message));
      }
    }
    return findings;
  }

  private static String holder(Result result, int offset) {
    int end = 0;
    for (Result.Piece piece : result.pieces()) {
      end += piece.text().length();
      if (offset < end) {
        return piece.item().attribute() == null
            ? "a defined value"
            : "`" + piece.item().attribute() + "`";
      }
    }
    throw new IllegalStateException("the pieces make up the text");
  }
}
