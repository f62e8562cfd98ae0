package dev.cento.cli;

import static dev.cento.cli.Messages.count;

import dev.cento.language.Language;
import dev.cento.learn.Learned;
import dev.cento.learn.Learned.SetAside;
import dev.cento.learn.text.Tally;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.syntax.DslPrinter;
import dev.cento.train.HeldOutTrial;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What {@code train} says at the end: the rules, how far to trust them, and a few texts. */
final class TrainingSummary {
  private static final int SAMPLES = 3;
  private static final int FACTS_SHOWN = 10;

  private TrainingSummary() {}

  static void print(
      Corpus corpus,
      Learned learned,
      Checked checked,
      @Nullable HeldOutTrial trial,
      PrintWriter out) {
    Rulebook book = learned.book();
    out.printf(
        "Learned %s, %s and %s from %s, and wrote %s.%n",
        count(
            book.all(Rule.Schema.class).stream().filter(rule -> !rule.proposed()).count(),
            "schema"),
        count(book.all(Rule.Link.class).size(), "link"),
        count(
            book.all(FragmentSet.class).stream().mapToInt(set -> set.fragments().size()).sum(),
            "fragment"),
        count(corpus.examples().size(), "row"),
        checked.file());
    if (book.all(Setting.Language.class).stream()
        .anyMatch(l -> l.tag().equals(Language.UNDETERMINED))) {
      out.println(
          "The texts' language could not be told, so no grammar was used. Name it with --language.");
    }
    printSetAside(corpus, learned.setAside(), out);
    if (trial != null) {
      printTrial(trial, HeldOutTrial.onOwnRows(corpus, book), book, out);
      printSilent(book, out);
    }
    printSamples(corpus.examples(), checked, out);
    long proposed = book.all(Rule.Schema.class).stream().filter(Rule::proposed).count();
    if (proposed > 0) {
      out.printf(
          "%nNext: approve or reject %s, in the rulebook or with `cento review`.%n",
          count(proposed, "proposal"));
    }
  }

  private static void printTrial(
      HeldOutTrial trial, HeldOutTrial own, Rulebook book, PrintWriter out) {
    if (trial.rows() > 0) {
      out.printf(
          "%nOf %s held out from learning, %s%% got a text with every fact said%s.%n",
          count(trial.rows(), "row"),
          100 * trial.complete() / trial.rows(),
          trial.textless() == 0 ? "" : ", and " + trial.textless() + " got no text");
    }
    if (own.textless() > 0) {
      out.printf(
          "%s of the corpus's own %s got no text; `cento explain` tells why.%n",
          own.textless(), count(own.rows(), "row"));
    }
    List<Map.Entry<String, Tally<String>>> unsaid = new ArrayList<>(own.unsaid().entrySet());
    unsaid.sort(Comparator.comparingInt(fact -> -fact.getValue().total()));
    out.print(unsaid.isEmpty() ? "" : "%nFacts that the rulebook cannot always say:%n".formatted());
    unsaid.stream()
        .limit(FACTS_SHOWN)
        .forEach(
            fact ->
                out.printf(
                    "  %s, in %s: %s%n",
                    fact.getKey(),
                    count(fact.getValue().total(), "row"),
                    advice(fact.getKey(), fact.getValue(), book)));
    out.print(
        unsaid.size() > FACTS_SHOWN
            ? "  and %s more%n".formatted(unsaid.size() - FACTS_SHOWN)
            : "");
  }

  /** Why a fact goes unsaid, and what would mend that. */
  private static String advice(String fact, Tally<String> values, Rulebook book) {
    List<String> proposals =
        book.all(Rule.Schema.class).stream()
            .filter(
                rule ->
                    rule.proposed()
                        && Contents.of(rule).names().stream()
                            .anyMatch(
                                use ->
                                    use.name().equals(fact)
                                        && !use.declares()
                                        && !isTested(rule, fact)))
            .map(Rule::name)
            .toList();
    boolean listed =
        book.all(Attribute.class).stream()
            .anyMatch(a -> a.name().equals(fact) && a.type() == Attribute.Type.LISTED);
    String which =
        listed
            ? " for "
                + values.ranked().stream()
                    .limit(SAMPLES)
                    .map(value -> '"' + Messages.oneLine(value) + '"')
                    .collect(Collectors.joining(", "))
            : " for such records";
    return "no wording is proven"
        + which
        + "; "
        + (proposals.isEmpty() ? "" : "approve " + String.join(" or ", proposals) + ", or ")
        + "add rows that say it";
  }

  private static boolean isTested(Rule.Schema rule, String fact) {
    return !rule.says().contains(fact)
        && !Contents.of(rule.wording()).used(NameUse.Role.VALUE).contains(fact);
  }

  private static void printSilent(Rulebook book, PrintWriter out) {
    List<String> silent =
        book.all(Attribute.class).stream()
            .filter(attribute -> attribute.need() == Attribute.Need.SILENT)
            .map(
                a ->
                    a.needWhen().equals(Condition.ALWAYS)
                        ? a.name()
                        : a.name() + " when " + DslPrinter.print(a.needWhen()))
            .toList();
    if (!silent.isEmpty()) {
      out.printf(
          "%nTaken as silent, since texts hardly ever say them: %s.%n", String.join("; ", silent));
    }
  }

  private static void printSetAside(Corpus corpus, List<SetAside> setAside, PrintWriter out) {
    Map<String, List<Corpus.LeftOut>> unread =
        corpus.leftOut().stream()
            .collect(
                Collectors.groupingBy(Corpus.LeftOut::reason, TreeMap::new, Collectors.toList()));
    if (setAside.isEmpty() && unread.isEmpty()) {
      out.println("No row was set aside.");
      return;
    }
    out.printf(
        "%nSet aside, wholly or in part: %s.%n",
        count(
            setAside.stream().map(SetAside::example).distinct().count() + corpus.leftOut().size(),
            "row"));
    unread.forEach(
        (reason, rows) ->
            out.printf(
                "  %s left out on reading: %s, as in row %s%n",
                count(rows.size(), "row"), reason, rows.get(0).position().line()));
    setAside.stream()
        .sorted(Comparator.comparingInt(row -> row.example().position().line()))
        .collect(Collectors.groupingBy(SetAside::reason, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .sorted(Comparator.comparingInt(group -> -group.size()))
        .forEach(
            group -> {
              SetAside first = group.get(0);
              out.printf(
                  "  %s: %s, as in row %s%s%n",
                  count(group.size(), "sentence"),
                  first.reason(),
                  first.example().position().line(),
                  first.detail().isEmpty() ? "" : " (" + Messages.oneLine(first.detail()) + ")");
            });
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
