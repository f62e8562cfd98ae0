package dev.cento.learn;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cento.check.Checker;
import dev.cento.corpus.Corpora;
import dev.cento.diagnostic.Position;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.record.Value;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Parsed;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Small corpora for the tests of learning, written as {@code a=1; b=2 | the text}. */
public final class Lessons {
  private Lessons() {}

  public static Corpus corpus(String... rows) {
    return corpus(List.of(rows));
  }

  public static Corpus corpus(List<String> rows) {
    Map<String, String> headers = new TreeMap<>();
    List<Example> examples = new ArrayList<>();
    for (String row : rows) {
      String[] sides = row.split(" \\| ");
      Map<String, Value> data = new TreeMap<>();
      record(sides[0]).forEach((name, value) -> data.put(name, new Value.Text(value)));
      data.keySet().forEach(name -> headers.put(name, name));
      examples.add(new Example(data, sides[1], Position.of("corpus", examples.size() + 1)));
    }
    return new Corpus("corpus", headers, examples);
  }

  public static Map<String, String> record(String facts) {
    Map<String, String> record = new TreeMap<>();
    for (String fact : facts.split("; ")) {
      record.put(fact.substring(0, fact.indexOf('=')), fact.substring(fact.indexOf('=') + 1));
    }
    return record;
  }

  /** A corpus under ../shared/corpora; the test is skipped where that folder is absent. */
  public static Corpus shared(String file) {
    Path path = Path.of("../shared/corpora", file);
    assumeTrue(Files.exists(path), path + " is absent");
    return Corpora.read(path);
  }

  public static Corpus shuffled(Corpus corpus) {
    List<Example> rows = new ArrayList<>(corpus.examples());
    Collections.shuffle(rows, new Random(1));
    return corpus.with(rows);
  }

  public static Learned learn(Learner learner, Corpus corpus) {
    return learner.learn(corpus, new Learner.Options("book", "en", Learner.Progress.NONE));
  }

  /** Runs the book as it would be read back from its file. */
  public static Interpreter run(Rulebook book) {
    Parsed parsed = Books.parse("book.cento", DslPrinter.print(book));
    return new Interpreter(Lowering.lower(Checker.check(parsed)));
  }

  public static String text(Rulebook book, String facts) {
    return run(book).generate(record(facts)).text();
  }
}
