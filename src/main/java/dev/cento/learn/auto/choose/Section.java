package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.table.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The schemas for one kind of text. Each list is in order of preference.
 *
 * @param rows the rows of that kind
 */
public record Section(Rows rows, List<SentencePlan> openers, List<SentencePlan> later) {
  public List<SentencePlan> plans(boolean opening) {
    return opening ? openers : later;
  }

  public Stream<SentencePlan> plans() {
    return Stream.concat(openers.stream(), later.stream());
  }

  /**
   * The section with a plan put at this place, in place of the one there or not; null puts none.
   */
  Section with(boolean opening, int index, boolean replace, @Nullable SentencePlan plan) {
    List<SentencePlan> changed = new ArrayList<>(plans(opening));
    if (replace) {
      changed.remove(index);
    }
    if (plan != null) {
      changed.add(index, plan);
    }
    return opening ? new Section(rows, changed, later) : new Section(rows, openers, changed);
  }
}
