package dev.cento.review;

import dev.cento.corpus.InputRecord;
import dev.cento.explain.Explanation;
import dev.cento.inspect.Source;
import dev.cento.inspect.SourceMap;
import dev.cento.lint.Coverage;
import dev.cento.lint.Finding;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The explanations, in the form that the page's script reads. Numbers refer to the tables. */
final class TextTables {
  private final Interner<Source> sources = new Interner<>();
  private final Interner<Piece> pieces = new Interner<>();
  private final Interner<Weighing> weights = new Interner<>();
  private final Interner<List<Alternative>> wordings = new Interner<>();
  private final Interner<Note> notes = new Interner<>();
  private final List<RecordRow> rows = new ArrayList<>();

  record Tables(
      List<Piece> pieces,
      List<Weighing> weights,
      List<List<Alternative>> wordings,
      List<Note> notes,
      List<RecordRow> all) {}

  /** A record, with its main text and then its named parts. */
  record RecordRow(
      int line,
      Map<String, Object> record,
      List<Text> parts,
      List<Integer> used,
      List<String> forbidden) {}

  record Text(
      @Nullable String name,
      @Nullable String failure,
      List<Integer> pieces,
      List<Integer> weights,
      int missed,
      List<Unsaid> unsaid,
      List<RunnerUp> runnersUp,
      List<Integer> notes,
      List<Integer> house,
      List<Integer> nearest) {}

  record Piece(
      String text,
      @Nullable String attribute,
      String role,
      boolean copied,
      @Nullable Integer source,
      @Nullable Integer rule,
      int others) {}

  record Alternative(int source, BigDecimal weight) {}

  record Weighing(
      int source,
      BigDecimal weight,
      BigDecimal base,
      List<Explanation.Term> terms,
      boolean lowest) {}

  /** A sentence about a rule, or about none. */
  record Note(@Nullable Integer source, String text) {}

  record Unsaid(String attribute, int note, List<Proposal> proposals) {}

  record Proposal(int source, String text, String proviso) {}

  record RunnerUp(String text, int note) {}

  TextTables(SourceMap book) {
    book.sources().forEach(sources::number);
  }

  void add(InputRecord record, List<Explanation> parts, Coverage.Outcome outcome) {
    rows.add(
        new RecordRow(
            record.position().line(),
            record.values(),
            parts.stream().map(this::text).toList(),
            outcome.used().stream().map(sources::number).toList(),
            outcome.findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.FORBIDDEN_VALUE)
                .map(finding -> finding.diagnostic().message())
                .toList()));
  }

  List<Source> sources() {
    return sources.all();
  }

  Tables tables() {
    return new Tables(pieces.all(), weights.all(), wordings.all(), notes.all(), rows);
  }

  private Text text(Explanation text) {
    return new Text(
        text.part(),
        text.failure(),
        text.pieces().stream().map(this::piece).toList(),
        text.weights().stream().map(this::weighing).toList(),
        text.missed(),
        text.unsaid().stream().map(this::unsaid).toList(),
        text.runnersUp().stream().map(r -> new RunnerUp(r.text(), note(null, r.reason()))).toList(),
        text.notes().stream().map(line -> note(null, line)).toList(),
        text.house().stream().map(line -> note(null, line)).toList(),
        text.nearest().stream().map(near -> note(near.source(), near.because())).toList());
  }

  private Unsaid unsaid(Explanation.Unsaid fact) {
    return new Unsaid(
        fact.attribute(),
        note(null, fact.reason()),
        fact.proposals().stream()
            .map(p -> new Proposal(sources.number(p.source()), p.text(), p.proviso()))
            .toList());
  }

  private int piece(Explanation.Piece piece) {
    return pieces.number(
        new Piece(
            piece.text(),
            piece.attribute(),
            piece.role(),
            piece.copied(),
            number(piece.source()),
            number(piece.rule()),
            wordings.number(
                piece.others().stream()
                    .map(other -> new Alternative(sources.number(other.source()), other.weight()))
                    .toList())));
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
            weighing.lowest()));
  }

  private int note(@Nullable Source about, String text) {
    return notes.number(new Note(number(about), text));
  }
}
