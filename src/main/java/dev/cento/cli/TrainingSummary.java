package dev.cento.cli;

import static dev.cento.cli.Messages.count;

import dev.cento.learn.Learned;
import dev.cento.learn.Learned.SetAside;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What {@code train} says at the end: the rules, the rows set aside, and a few texts. */
final class TrainingSummary {
  private static final int SAMPLES = 3;

  private TrainingSummary() {}

  static void print(Corpus corpus, Learned learned, Checked checked, PrintWriter out) {
    Rulebook book = learned.book();
    out.printf(
        "Learned %s, %s and %s from %s, and wrote %s.%n",
        count(book.all(Rule.Schema.class).size(), "schema"),
        count(book.all(Rule.Link.class).size(), "link"),
        count(
            book.all(FragmentSet.class).stream().mapToInt(set -> set.fragments().size()).sum(),
            "fragment"),
        count(corpus.examples().size(), "row"),
        checked.file());
    printSetAside(learned.setAside(), out);
    printSamples(corpus.examples(), checked, out);
  }

  private static void printSetAside(List<SetAside> setAside, PrintWriter out) {
    if (setAside.isEmpty()) {
      out.println("No row was set aside.");
      return;
    }
    out.printf("%nSet aside, wholly or in part: %s.%n", count(rows(setAside), "row"));
    Map<String, List<SetAside>> byReason =
        setAside.stream()
            .sorted(Comparator.comparingInt(row -> row.example().position().line()))
            .collect(Collectors.groupingBy(SetAside::reason, TreeMap::new, Collectors.toList()));
    byReason.values().stream()
        .sorted(Comparator.comparingLong(group -> -rows(group)))
        .forEach(
            group -> {
              SetAside first = group.get(0);
              out.printf(
                  "  %s: %s, as in row %s%s%n",
                  count(rows(group), "row"),
                  first.reason(),
                  first.example().position().line(),
                  first.detail().isEmpty() ? "" : " (" + Messages.oneLine(first.detail()) + ")");
            });
  }

  private static long rows(List<SetAside> setAside) {
    return setAside.stream().map(SetAside::example).distinct().count();
  }

  private static void printSamples(List<Example> examples, Checked checked, PrintWriter out) {
    Interpreter interpreter = new Interpreter(Lowering.lower(checked));
    Set<String> texts = new LinkedHashSet<>();
    for (int i = 0; i < SAMPLES; i++) {
      Example example = examples.get(examples.size() * (2 * i + 1) / (2 * SAMPLES));
      try {
        texts.add(interpreter.generate(example.plain()).text());
      } catch (IllegalArgumentException e) {
        texts.add("(none for row " + example.position().line() + ": " + e.getMessage() + ")");
      }
    }
    out.printf("%nSample texts:%n");
    texts.forEach(text -> out.println("  " + Messages.oneLine(text)));
  }
}
