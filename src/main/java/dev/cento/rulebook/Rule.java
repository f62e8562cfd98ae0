package dev.cento.rulebook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A named wording from which texts are built. */
public sealed interface Rule extends Statement {
  String name();

  Wording wording();

  /** Whether it may begin a text. */
  boolean opens();

  /** Whether it may begin a later sentence. */
  boolean continues();

  /** The attributes that its words say without copying them. */
  List<String> says();

  Condition when();

  Weight weight();

  /** Whole sentences. One that does not continue always opens. */
  record Schema(
      String name,
      Wording wording,
      boolean opens,
      boolean continues,
      List<String> says,
      Condition when,
      Weight weight)
      implements Rule {}

  /**
   * The words that bring in one more fact, or that open or end a sentence.
   *
   * @param after the links, labels or attributes that it may follow
   * @param label a name, given with {@code as}, that it shares with links that end alike
   */
  record Link(
      String name,
      Wording wording,
      boolean opens,
      boolean continues,
      List<String> after,
      @Nullable String label,
      boolean ends,
      List<String> says,
      Condition when,
      Weight weight)
      implements Rule {}
}
