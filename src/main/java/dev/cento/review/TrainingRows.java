package dev.cento.review;

import dev.cento.learn.Learned;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How a corpus was read, in the form that the page's script reads. */
record TrainingRows(String file, List<TrainingRows.CorpusRow> rows) {
  /** Express and Core are shown to two decimals, and further ones would only swell the page. */
  private static final double HUNDREDTHS = 100;

  record CorpusRow(
      int line,
      Map<String, Object> record,
      String text,
      List<Learned.Piece> pieces,
      List<Fault> faults) {}

  record Fault(String reason, String detail) {}

  static TrainingRows of(Corpus corpus, Learned learned) {
    Map<Example, List<Learned.Piece>> pieces = new HashMap<>();
    for (Learned.Alignment alignment : learned.alignments().get()) {
      pieces.put(
          alignment.example(), alignment.pieces().stream().map(TrainingRows::rounded).toList());
    }
    Map<Example, List<Fault>> faults = new HashMap<>();
    for (Learned.SetAside row : learned.setAside()) {
      faults
          .computeIfAbsent(row.example(), unseen -> new ArrayList<>())
          .add(new Fault(row.reason(), row.detail()));
    }
    Stream<CorpusRow> read =
        corpus.examples().stream()
            .map(
                row ->
                    new CorpusRow(
                        row.position().line(),
                        row.plain(),
                        row.text(),
                        pieces.getOrDefault(row, List.of()),
                        faults.getOrDefault(row, List.of())));
    Stream<CorpusRow> leftOut =
        corpus.leftOut().stream()
            .map(
                row ->
                    new CorpusRow(
                        row.position().line(),
                        Map.of(),
                        "",
                        List.of(),
                        List.of(new Fault("left out on reading", row.reason()))));
    return new TrainingRows(
        corpus.file(),
        Stream.concat(read, leftOut).sorted(Comparator.comparingInt(CorpusRow::line)).toList());
  }

  private static Learned.Piece rounded(Learned.Piece piece) {
    return new Learned.Piece(
        piece.start(),
        piece.end(),
        piece.attributes(),
        Math.rint(piece.express() * HUNDREDTHS) / HUNDREDTHS,
        Math.rint(piece.core() * HUNDREDTHS) / HUNDREDTHS);
  }
}
