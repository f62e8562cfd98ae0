package dev.cento.rulebook;

import dev.cento.diagnostic.Position;
import java.util.IdentityHashMap;
import java.util.Optional;

/**
 * Where the nodes of a parsed rulebook stand. Nodes are looked up by identity, so that positions
 * take no part in the model's equality.
 */
public final class Positions {
  private final IdentityHashMap<Object, Position> table = new IdentityHashMap<>();

  private final boolean kept;

  public Positions() {
    this(true);
  }

  private Positions(boolean kept) {
    this.kept = kept;
  }

  /** A table that stays empty. A full one takes more memory than the rulebook itself. */
  public static Positions unkept() {
    return new Positions(false);
  }

  /** Notes where a node stands, and returns it. */
  public <T> T put(T node, Position position) {
    if (kept) {
      table.put(node, position);
    }
    return node;
  }

  public void putAll(Positions other) {
    table.putAll(other.table);
  }

  /** Empty for a node that was built and not parsed. */
  public Optional<Position> of(Object node) {
    return Optional.ofNullable(table.get(node));
  }
}
