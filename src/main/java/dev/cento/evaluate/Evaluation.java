package dev.cento.evaluate;

import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.program.Result;
import dev.cento.rulebook.Checked;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rulebook's texts for some test cases, and what they add up to. */
public record Evaluation(List<Scored> texts) {
  private static final Comparator<Scored> WORST_FIRST =
      Comparator.comparing((Scored scored) -> scored.failure() == null)
          .thenComparingInt(scored -> -scored.unsaid().size())
          .thenComparingDouble(Scored::bleu);

  /**
   * One case's text.
   *
   * @param bleu of this text alone, smoothed
   * @param said how many facts it says
   * @param failure why there is no text; then the text is empty and all facts are unsaid
   */
  public record Scored(
      TestCase test,
      String text,
      double bleu,
      int said,
      List<String> unsaid,
      @Nullable String failure) {
    /** The reference that the text is most like. */
    public String nearest() {
      return test.references().stream()
          .max(Comparator.comparingDouble(one -> Bleu.of(text, List.of(one)).smoothed()))
          .orElseThrow();
    }
  }

  public static Evaluation of(Checked book, List<TestCase> cases) {
    Interpreter interpreter = new Interpreter(Lowering.lower(book));
    return new Evaluation(cases.parallelStream().map(test -> score(interpreter, test)).toList());
  }

  private static Scored score(Interpreter interpreter, TestCase test) {
    try {
      Result result = interpreter.generate(test.values());
      double bleu = Bleu.of(result.text(), test.references()).smoothed();
      return new Scored(
          test, result.text(), bleu, result.plan().said().size(), result.unsaid(), null);
    } catch (IllegalArgumentException e) {
      List<String> all = test.facts();
      return new Scored(test, "", 0, 0, all, String.valueOf(e.getMessage()));
    }
  }

  /** Corpus BLEU, in which a record with no text counts as an empty one. */
  public double bleu() {
    Bleu all = new Bleu();
    texts.forEach(scored -> all.add(Bleu.of(scored.text(), scored.test().references())));
    return all.score();
  }

  public long references() {
    return texts.stream().mapToLong(scored -> scored.test().references().size()).sum();
  }

  public long factsSaid() {
    return texts.stream().mapToLong(Scored::said).sum();
  }

  public long factsUnsaid() {
    return texts.stream().mapToLong(scored -> scored.unsaid().size()).sum();
  }

  /** Facts that are neither said nor reported, because the rulebook does not ask for them. */
  public long factsSilent() {
    long all = texts.stream().mapToLong(scored -> scored.test().facts().size()).sum();
    return all - factsSaid() - factsUnsaid();
  }

  /** The records that have a text with no fact left unsaid. */
  public long complete() {
    return texts.stream().filter(s -> s.failure() == null && s.unsaid().isEmpty()).count();
  }

  public long failed() {
    return texts.stream().filter(scored -> scored.failure() != null).count();
  }

  /** Those with no text, then those with most unsaid, then those least like their references. */
  public List<Scored> worst(int count) {
    return texts.stream().sorted(WORST_FIRST).limit(count).toList();
  }
}
