package dev.cento.review;

import dev.cento.corpus.InputRecord;
import dev.cento.explain.Explanation;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.inspect.Verdict;
import dev.cento.lint.Coverage;
import dev.cento.lint.Finding;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The explanations, in the form that the page's script reads. Numbers refer to the tables. */
final class Texts {
  private final Shared<Source> sources = new Shared<>();
  private final Shared<Piece> pieces = new Shared<>();
  private final Shared<Weighing> weights = new Shared<>();
  private final Shared<Note> notes = new Shared<>();
  private final List<Text> texts = new ArrayList<>();

  record Tables(List<Piece> pieces, List<Weighing> weights, List<Note> notes, List<Text> all) {}

  record Text(
      int line,
      Map<String, Object> record,
      @Nullable String failure,
      List<Integer> pieces,
      List<Integer> weights,
      List<Integer> used,
      int missed,
      List<Unsaid> unsaid,
      List<RunnerUp> runnersUp,
      List<Integer> house,
      List<Integer> nearest) {}

  record Piece(
      String text,
      @Nullable String attribute,
      boolean copied,
      @Nullable Integer source,
      @Nullable Integer rule) {}

  record Weighing(
      int source,
      BigDecimal weight,
      BigDecimal base,
      List<Explanation.Term> terms,
      boolean lowest,
      List<Integer> rivals) {}

  /** A sentence about some rules. */
  record Note(List<Integer> sources, String text) {}

  record Unsaid(String attribute, int note) {}

  record RunnerUp(String text, int note) {}

  Texts(SourceMap book) {
    book.sources().forEach(sources::number);
  }

  void add(InputRecord record, Explanation text, Coverage.Outcome outcome) {
    Stream<String> forbidden =
        outcome.findings().stream()
            .filter(finding -> finding.kind() == Finding.Kind.FORBIDDEN_VALUE)
            .map(finding -> finding.diagnostic().message());
    texts.add(
        new Text(
            record.position().line(),
            record.values(),
            text.failure(),
            text.pieces().stream().map(this::piece).toList(),
            text.weights().stream().map(this::weighing).toList(),
            outcome.used().stream().map(sources::number).toList(),
            text.missed(),
            text.unsaid().stream()
                .map(u -> new Unsaid(u.attribute(), note(List.of(), u.reason())))
                .toList(),
            text.runnersUp().stream()
                .map(r -> new RunnerUp(r.text(), note(r.rules(), r.reason())))
                .toList(),
            Stream.concat(text.house().stream(), forbidden)
                .map(line -> note(List.of(), line))
                .toList(),
            text.nearest().stream().map(this::note).toList()));
  }

  List<Source> sources() {
    return sources.all();
  }

  Tables tables() {
    return new Tables(pieces.all(), weights.all(), notes.all(), texts);
  }

  private int piece(Explanation.Piece piece) {
    return pieces.number(
        new Piece(
            piece.text(),
            piece.attribute(),
            piece.copied(),
            number(piece.source()),
            number(piece.rule())));
  }

  private @Nullable Integer number(@Nullable Source source) {
    return source == null ? null : sources.number(source);
  }

  private int weighing(Explanation.Weighing weighing) {
    return weights.number(
        new Weighing(
            sources.number(weighing.source()),
            weighing.weight(),
            weighing.base(),
            weighing.terms(),
            weighing.lowest(),
            weighing.rivals().stream().map(this::note).toList()));
  }

  private int note(Verdict verdict) {
    return note(List.of(verdict.source()), verdict.because());
  }

  private int note(List<Source> about, String text) {
    return notes.number(new Note(about.stream().map(sources::number).toList(), text));
  }
}
