package dev.cento;

import dev.cento.diagnostic.InputException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A file cannot be read or written, or has mistakes. The message lists them, one on each line. */
public final class CentoException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Problem[] problems;

  private CentoException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = problems.toArray(Problem[]::new);
  }

  /** All the mistakes, in file order. */
  public List<Problem> problems() {
    return List.of(problems);
  }

  /** Runs a job, and keeps the internal exception out of the API. */
  static <T> T from(Supplier<T> job) {
    try {
      return job.get();
    } catch (InputException e) {
      throw new CentoException(e.diagnostics().stream().map(Problem::of).toList());
    }
  }
}
