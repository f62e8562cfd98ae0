package dev.cento.benchmark;

import static dev.cento.benchmark.Workspace.WORK;
import static dev.cento.benchmark.Workspace.cento;
import static dev.cento.benchmark.Workspace.corpus;
import static dev.cento.benchmark.Workspace.time;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the parts that are asked for, and prints each ratio as a row of a Markdown table. */
public final class Report {
  private static final List<String> PARTS = List.of("e2e", "laptop", "train", "scale", "stream");
  private static final int STREAMED = 5_000_000;

  /** Small and touched beforehand, so that no text pays for the system's first use of a page. */
  private static final String[] HEAP = {
    "-Xms256m", "-Xmx256m", "-Xmn32m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC"
  };

  /** The seconds that each corpus took to train on; a corpus is trained once in a run. */
  private final Map<String, Double> trained = new HashMap<>();

  private Report() {}

  public static void main(String[] args) throws Exception {
    List<String> parts = args.length == 0 ? PARTS : List.of(args);
    if (!PARTS.containsAll(parts) || !Files.isDirectory(Workspace.SHARED)) {
      System.err.println(
          "The parts are " + PARTS + ", and they need " + Workspace.SHARED.normalize());
      System.exit(2);
    }
    Files.createDirectories(WORK);
    System.out.println("| Measured | Cento | Beside | Ratio | Target |\n|---|---|---|---|---|");
    Report report = new Report();
    for (String part : parts) {
      switch (part) {
        case "train" -> report.training();
        case "scale" -> report.scaling();
        case "stream" -> report.streaming();
        default -> report.generators(part);
      }
    }
  }

  private void generators(String corpus) throws IOException, InterruptedException, RunnerException {
    Path book = book(corpus);
    time(
        cento(
            "",
            "compile",
            book,
            "--target=java",
            "--class=Generated",
            "--jar",
            "-o",
            WORK.resolve(corpus + ".jar")));
    time(cento("", "compile", book, "--target=freemarker", "-o", WORK.resolve(corpus + ".ftl")));
    Collection<RunResult> results =
        new Runner(
                new OptionsBuilder()
                    .include(Generators.class.getName())
                    .param("corpus", corpus)
                    .mode(Mode.AverageTime)
                    .timeUnit(TimeUnit.MICROSECONDS)
                    .forks(1)
                    .jvmArgsAppend(HEAP)
                    .warmupIterations(5)
                    .warmupTime(TimeValue.seconds(1))
                    .measurementIterations(8)
                    .measurementTime(TimeValue.milliseconds(500))
                    .addProfiler(ProcessorTime.class)
                    .shouldFailOnError(true)
                    .output(WORK.resolve(corpus + "-jmh.log").toString())
                    .build())
            .run();
    Map<String, Double> times = new HashMap<>();
    for (RunResult result : results) {
      times.put(
          result.getPrimaryResult().getLabel(),
          result.getSecondaryResults().get(ProcessorTime.LABEL).getScore());
    }
    row(
        corpus + ": generated Java, beside `StringBuilder` by hand",
        times.get("java"),
        times.get("javaByHand"),
        "us",
        corpus.equals("e2e") ? 1.5 : 2.5);
    row(
        corpus + ": generated Java on a new shape, beside SimpleNLG",
        times.get("javaOnNewShapes"),
        times.get("simpleNlg"),
        "us",
        0.2);
    row(
        corpus + ": generated template, beside a template by hand",
        times.get("template"),
        times.get("templateByHand"),
        "us",
        corpus.equals("e2e") ? 15 : 30);
  }

  private void training() throws IOException, InterruptedException {
    book("e2e");
    ProcessBuilder reference =
        new ProcessBuilder(
            "python3",
            Workspace.SHARED.resolve("tools/trg_reference.py").toString(),
            corpus("e2e", "train").toString(),
            corpus("e2e", "test").toString());
    double seconds = time(reference.redirectError(WORK.resolve("last.log").toFile()));
    row(
        "`train` on e2e with `-Xmx1g`, beside `trg_reference.py`",
        trained.get("e2e"),
        seconds,
        "s",
        0.08);
  }

  private void scaling() throws IOException, InterruptedException {
    book("e2e");
    Path larger = WORK.resolve("tenfold.jsonl");
    Batches.multiply(Workspace.rows(corpus("e2e", "train")), 10, larger);
    double seconds =
        time(cento("", "train", larger, "--force", "-o", WORK.resolve("tenfold.cento")));
    Files.delete(larger);
    row("`train` on ten times the rows, beside e2e itself", seconds, trained.get("e2e"), "s", 12);
  }

  private void streaming() throws IOException, InterruptedException {
    ProcessBuilder generate =
        cento("-Xmx256m", "generate", book("e2e"), "-", "--input-format=jsonl");
    Batches.Streamed took =
        Batches.stream(generate, Workspace.rows(corpus("e2e", "test")), STREAMED);
    System.out.printf(
        Locale.ROOT,
        "| `generate` on %,d records with `-Xmx256m` | %.1f s | | %.1f of %d cores busy | in order |%n",
        STREAMED,
        took.seconds(),
        took.processorSeconds() / took.seconds(),
        Runtime.getRuntime().availableProcessors());
  }

  private Path book(String corpus) throws IOException, InterruptedException {
    Path book = WORK.resolve(corpus + ".cento");
    if (!trained.containsKey(corpus)) {
      trained.put(
          corpus, time(cento("-Xmx1g", "train", corpus(corpus, "train"), "--force", "-o", book)));
    }
    return book;
  }

  private static void row(String what, double cento, double peer, String unit, double target) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %s %s | %s %3$s | %s | at most %s |%n",
        what,
        rounded(cento),
        unit,
        rounded(peer),
        rounded(cento / peer),
        rounded(target));
  }

  private static String rounded(double number) {
    return BigDecimal.valueOf(number)
        .round(new MathContext(3))
        .stripTrailingZeros()
        .toPlainString();
  }
}
