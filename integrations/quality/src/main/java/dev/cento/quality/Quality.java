package dev.cento.quality;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Plans the measurements, runs them on all cores in this one JVM, and prints the tables. */
@Command(name = "run", showDefaultValues = true, usageHelpWidth = 100)
public final class Quality implements Callable<Integer> {
  private enum Corpus {
    RESTAURANT,
    LAPTOP,
    E2E,
    ATIS,
    METEO,
    NBA,
    VIGGO,
    AIRPORTS
  }

  private enum Method {
    AUTO,
    TRG,
    LINKS,
    PEERS
  }

  private enum Check {
    SCORES,
    FEW,
    UNSEEN,
    ENGINES,
    FACTS,
    GRAMMAR
  }

  /** These two are transcripts and telegrams, which no grammar checker is made for. */
  private static final Set<Corpus> NOT_PROSE = Set.of(Corpus.ATIS, Corpus.METEO);

  @Option(names = "--corpus", split = ",", description = "Only these.")
  private Set<Corpus> corpora = EnumSet.allOf(Corpus.class);

  @Option(names = "--method", split = ",", description = "Only these.")
  private Set<Method> methods = EnumSet.allOf(Method.class);

  @Option(names = "--check", split = ",", description = "Only these; all but SCORES need AUTO.")
  private Set<Check> checks = EnumSet.allOf(Check.class);

  @Option(names = "--split", description = "test, or dev for the corpora that have one.")
  private String split = "test";

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  private boolean help;

  private final ExecutorService cores =
      Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());

  private final Table scores =
      new Table(
          "Scores", "Corpus", "Method", "Records", "BLEU", "Faithful %", "No text", "Lines", "KB");
  private final Table engines =
      new Table("Records on which the three engines agree", "Corpus", "Records", "Agree");
  private final Table facts =
      new Table(
          "Changing one value",
          "Corpus",
          "Trials",
          "Another text %",
          "No text %",
          "Same text %",
          "Set aside");
  private final Table grammar =
      new Table(
          "Texts that pass the grammar rules",
          "Corpus",
          "Cento %",
          "References %",
          "Cento %, figures aside",
          "References %, figures aside");

  private Quality() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Quality()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!Files.isDirectory(Workspace.SHARED.resolve("corpora"))) {
      System.err.println("error: the corpora are not in " + Workspace.SHARED);
      return 1;
    }
    for (Corpus corpus : corpora) {
      Task task = Task.whole(Workspace.SHARED.resolve("corpora").resolve(name(corpus)), split);
      if (!Files.exists(task.references())) {
        System.err.println(task.label() + " has no split `" + split + "`, and is left out");
        continue;
      }
      if (methods.contains(Method.AUTO)) {
        planDefaultMethod(corpus, task);
      }
      if (checks.contains(Check.SCORES)) {
        planOthers(task);
      }
    }
    boolean complete = true;
    for (Table table : List.of(scores, engines, facts, grammar)) {
      complete &= table.print();
    }
    return complete ? 0 : 1;
  }

  private void planDefaultMethod(Corpus corpus, Task task) {
    // The first measurement that needs the rulebooks learns them, and the others wait.
    FutureTask<Books> training = new FutureTask<>(() -> Books.train(task, "auto"));
    Callable<Books> books =
        () -> {
          training.run();
          return training.get();
        };
    if (checks.contains(Check.SCORES)) {
      scores.add(start(task, "auto", () -> score(books.call())), task.label(), "**auto**");
    }
    if (checks.contains(Check.FEW) && corpus == Corpus.E2E) {
      var few = start(task, "few", () -> score(Books.train(task.fromFewRows(), "auto")));
      scores.add(few, task.label(), "auto, from 200 rows");
    }
    if (checks.contains(Check.UNSEEN) && corpus == Corpus.LAPTOP) {
      var unseen =
          start(task, "unseen", () -> score(Books.train(task.withCombinationsHeldOut(), "auto")));
      scores.add(unseen, task.label(), "auto, unseen combinations");
    }
    if (checks.contains(Check.ENGINES)) {
      engines.add(start(task, "engines", () -> agreement(books.call())), task.label());
    }
    if (checks.contains(Check.FACTS)) {
      facts.add(start(task, "facts", () -> sensitivity(books.call())), task.label());
    }
    if (checks.contains(Check.GRAMMAR) && !NOT_PROSE.contains(corpus)) {
      grammar.add(start(task, "grammar", () -> grammar(books.call())), task.label());
    }
  }

  private void planOthers(Task task) throws IOException {
    for (Method method : List.of(Method.TRG, Method.LINKS)) {
      if (methods.contains(method)) {
        String name = name(method);
        scores.add(start(task, name, () -> score(Books.train(task, name))), task.label(), name);
      }
    }
    // Other systems' outputs are published for the test split alone.
    if (methods.contains(Method.PEERS) && split.equals("test")) {
      for (Path texts : Workspace.list(task.scored().resolve("peers"), "*.txt")) {
        String name = "peer: " + texts.getFileName().toString().replace(".txt", "");
        scores.add(
            start(task, name, () -> score(task, texts, List.of("", ""))), task.label(), name);
      }
    }
  }

  private Future<List<?>> start(Task task, String what, Callable<List<?>> measurement) {
    return cores.submit(
        () -> {
          long start = System.nanoTime();
          List<?> figures = measurement.call();
          double seconds = (System.nanoTime() - start) / 1e9;
          System.err.printf("measured %s, %s (%.0f s)%n", task.label(), what, seconds);
          return figures;
        });
  }

  private static List<?> score(Books books) throws IOException, InterruptedException {
    Path texts = Files.write(books.file("texts.txt"), books.texts("interpreter"));
    return score(books.task(), texts, books.size());
  }

  private static List<?> score(Task task, Path texts, List<?> size)
      throws IOException, InterruptedException {
    Score score = Score.of(task, texts);
    List<Object> figures =
        new ArrayList<>(List.of(score.records(), score.bleu(), score.faithful(), score.empty()));
    figures.addAll(size);
    return figures;
  }

  private static List<?> agreement(Books books) throws IOException {
    List<String> expected = books.texts("interpreter");
    List<String> java = books.texts("java");
    List<String> template = books.texts("freemarker");
    List<String> differences =
        IntStream.range(0, expected.size())
            .filter(
                i -> !expected.get(i).equals(java.get(i)) || !java.get(i).equals(template.get(i)))
            .mapToObj(i -> String.join("\t", expected.get(i), java.get(i), template.get(i)))
            .toList();
    Files.write(books.file("disagreements.tsv"), differences);
    return List.of(expected.size(), expected.size() - differences.size());
  }

  private static List<?> sensitivity(Books books) throws IOException {
    Sensitivity found = Sensitivity.of(books);
    return List.of(
        found.trials(),
        100.0 * found.changed() / found.trials(),
        100.0 * found.noText() / found.trials(),
        100.0 * (found.trials() - found.changed() - found.noText()) / found.trials(),
        found.aside());
  }

  private static List<?> grammar(Books books) throws IOException {
    Grammar rules = new Grammar();
    Grammar.Passing ours = rules.passing(books.texts("interpreter"), books.file("grammar.tsv"));
    Grammar.Passing theirs =
        rules.passing(Grammar.references(books.task()), books.file("grammar-of-references.tsv"));
    return List.of(ours.all(), theirs.all(), ours.figuresAside(), theirs.figuresAside());
  }

  private static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
