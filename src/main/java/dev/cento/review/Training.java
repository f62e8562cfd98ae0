package dev.cento.review;

import dev.cento.learn.Learned;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How a corpus was read, in the form that the page's script reads. */
record Training(String file, List<Training.Row> rows) {
  /** Express and Core are shown to two decimals, and further ones would only swell the page. */
  private static final double HUNDREDTHS = 100;

  record Row(
      int line,
      Map<String, Object> record,
      String text,
      List<Learned.Piece> pieces,
      List<Fault> faults) {}

  record Fault(String reason, String detail) {}

  static Training of(Corpus corpus, Learned learned) {
    Map<Example, List<Learned.Piece>> pieces = new HashMap<>();
    for (Learned.Alignment alignment : learned.alignments().get()) {
      pieces.put(alignment.example(), alignment.pieces().stream().map(Training::rounded).toList());
    }
    Map<Example, List<Fault>> faults = new HashMap<>();
    for (Learned.SetAside row : learned.setAside()) {
      faults
          .computeIfAbsent(row.example(), unseen -> new ArrayList<>())
          .add(new Fault(row.reason(), row.detail()));
    }
    return new Training(
        corpus.file(),
        corpus.examples().stream()
            .map(
                row ->
                    new Row(
                        row.position().line(),
                        row.plain(),
                        row.text(),
                        pieces.getOrDefault(row, List.of()),
                        faults.getOrDefault(row, List.of())))
            .toList());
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
