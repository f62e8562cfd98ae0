package dev.cento.rulebook;

import java.util.List;

/** One rulebook file: its statements in the order written, each with its comments. */
public record Rulebook(List<Commented<Statement>> items) {
  /** The newest format that this release reads, and the one that it writes. */
  public static final int FORMAT = 1;

  public Rulebook {
    items = List.copyOf(items);
  }

  /** The statements of one kind, in file order. */
  public <T extends Statement> List<T> all(Class<T> kind) {
    return items.stream().map(Commented::value).filter(kind::isInstance).map(kind::cast).toList();
  }
}
