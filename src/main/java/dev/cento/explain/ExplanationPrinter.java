package dev.cento.explain;

import dev.cento.inspect.Prose;
import dev.cento.inspect.Source;
import dev.cento.inspect.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes explanations as lines of plain text. */
public final class ExplanationPrinter {
  /** Longer pieces push their own line out, and leave the column where it is. */
  private static final int WIDEST_COLUMN = 44;

  private final List<String> lines = new ArrayList<>();

  private ExplanationPrinter() {}

  /** The text, and then each part of the explanation that has something to say. */
  public static List<String> of(Explanation explanation) {
    ExplanationPrinter printer = new ExplanationPrinter();
    printer.lines.add(headline(explanation.part(), explanation.text(), explanation.failure()));
    printer.section("Pieces", pieces(explanation.pieces()));
    printer.section("Weights", weights(explanation.weights()));
    printer.section("Left unsaid", unsaid(explanation.unsaid()));
    printer.section("Notes", explanation.notes());
    printer.section("House rules", explanation.house());
    printer.section("Runners-up", runnersUp(explanation));
    printer.section(
        "Rules that come nearest",
        explanation.nearest().stream().flatMap(verdict -> of(verdict).stream()).toList());
    return printer.lines;
  }

  /** What became of one rule. */
  public static List<String> of(Verdict verdict) {
    String outcome =
        switch (verdict.outcome()) {
          case USED -> "is used.";
          case CLOSE, LOST -> "can be used, but loses:";
          case UNUSABLE -> "cannot be used:";
        };
    List<String> lines = new ArrayList<>();
    lines.add(verdict.source().title() + " (" + verdict.source().place() + ") " + outcome);
    verdict.reasons().forEach(reason -> lines.add("  - " + reason));
    if (verdict.text() != null) {
      lines.add("  Its best text: " + verdict.text());
    }
    return lines;
  }

  /** The line that gives a text or a named part, or the reason why there is none. */
  public static String headline(@Nullable String part, String text, @Nullable String failure) {
    if (failure != null) {
      return "No text" + (part == null ? "" : " for " + part) + ": " + failure;
    }
    return (part == null ? "Text: " : "Part " + part + ": ") + text.replace("\n\n", " ¶ ");
  }

  private void section(String heading, List<String> body) {
    if (!body.isEmpty()) {
      lines.add("");
      lines.add(heading);
      body.forEach(line -> lines.add("  " + line));
    }
  }

  private static List<String> pieces(List<Explanation.Piece> pieces) {
    List<List<String>> rows = new ArrayList<>();
    for (Explanation.Piece piece : pieces) {
      Source source = piece.source();
      if (source != null && !piece.text().isBlank()) {
        String rule = (source.kind() + " " + source.name()).strip();
        rows.add(List.of(Prose.quoted(piece.text().strip()), piece.role(), rule, source.place()));
      }
    }
    return table(rows);
  }

  private static List<String> unsaid(List<Explanation.Unsaid> facts) {
    List<String> lines = new ArrayList<>();
    for (Explanation.Unsaid fact : facts) {
      lines.add(fact.attribute() + ": " + fact.reason());
      for (Explanation.Proposal proposal : fact.proposals()) {
        String others = proposal.proviso().isEmpty() ? "" : ", " + proposal.proviso();
        lines.add("  the proposed " + proposal.source().cite() + " would say it" + others + ":");
        lines.add("    " + proposal.text());
      }
    }
    return lines;
  }

  private static List<String> weights(List<Explanation.Weighing> weights) {
    boolean decides = weights.stream().anyMatch(w -> w.weight().compareTo(BigDecimal.ONE) != 0);
    List<String> heads =
        table(
            weights.stream()
                .map(
                    w ->
                        List.of(
                            w.weight().toPlainString(),
                            w.source().title(),
                            w.source().place(),
                            w.lowest() && decides ? "<- the minimum" : ""))
                .toList());
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < weights.size(); i++) {
      Explanation.Weighing weighing = weights.get(i);
      lines.add(heads.get(i));
      if (!weighing.terms().isEmpty() || weighing.seed().signum() != 0) {
        lines.add("     " + weighing.base().toPlainString() + " to start with");
      }
      for (Explanation.Term term : weighing.terms()) {
        lines.add(
            "    %s%s if %s: %s"
                .formatted(
                    term.amount().signum() < 0 ? "" : "+",
                    term.amount().toPlainString(),
                    term.condition(),
                    term.holds() ? "holds" : "does not hold"));
      }
      if (weighing.seed().signum() != 0) {
        lines.add("    " + weighing.seed().toPlainString() + " from the seed");
      }
    }
    return lines;
  }

  private static List<String> runnersUp(Explanation explanation) {
    List<String> lines = new ArrayList<>();
    for (Explanation.RunnerUp other : explanation.runnersUp()) {
      lines.add("- " + other.text());
      lines.add(
          "    from "
              + other.rules().stream()
                  .map(rule -> rule.name() + " (" + rule.place() + ")")
                  .collect(Collectors.joining(", ")));
      lines.add("    lost because " + other.reason());
    }
    explanation.weights().stream()
        .flatMap(weighing -> weighing.rivals().stream())
        .distinct()
        .forEach(
            rival -> {
              lines.add("- " + rival.source().title() + " (" + rival.source().place() + ")");
              lines.add("    lost because " + rival.because());
            });
    return lines;
  }

  /** Pads each column to its widest cell, and leaves out one that is empty. */
  private static List<String> table(List<List<String>> rows) {
    List<StringBuilder> lines = rows.stream().map(row -> new StringBuilder()).toList();
    for (int column = 0; !rows.isEmpty() && column < rows.get(0).size(); column++) {
      int widest = 0;
      for (List<String> row : rows) {
        widest = Math.max(widest, Math.min(WIDEST_COLUMN, row.get(column).length()));
      }
      for (int i = 0; widest > 0 && i < rows.size(); i++) {
        String cell = rows.get(i).get(column);
        lines.get(i).append(cell).append(" ".repeat(Math.max(0, widest - cell.length()) + 2));
      }
    }
    return lines.stream().map(line -> line.toString().stripTrailing()).toList();
  }
}
