package dev.cento.inspect;

import dev.cento.program.Step;
import dev.cento.rulebook.Rule;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** A link that nothing follows, as a new one is in a rulebook whose links name each other. */
public final class DeadEnd {
  private DeadEnd() {}

  /** Whether a link leaves its sentence open, and none of the other steps can go on from it. */
  static boolean is(Step link, List<Step> steps, SourceMap book) {
    return link.context() != Step.ENDED && followers(link, steps, book) == 0;
  }

  /**
   * What to write. The model says the same facts; best is one that stands where this one does, and
   * after which the sentence can end.
   */
  public static String remedy(Step link, List<Step> steps, SourceMap book) {
    String ending = "close its wording and mark it `ends`";
    return steps.stream()
        .filter(other -> other.link() && !other.name().equals(link.name()))
        .filter(other -> other.phrase().says().equals(link.phrase().says()))
        .filter(other -> followers(other, steps, book) > 0)
        .max(
            Comparator.comparing((Step other) -> other.follows() == link.follows())
                .thenComparing(other -> mayStop(other, steps, book))
                .thenComparingLong(other -> followers(other, steps, book)))
        .map(
            model ->
                "mark it `as %s` to go on as %s does, or %s"
                    .formatted(tag(model), book.source(model.phrase()).cite(), ending))
        .orElse("name it in another link's `after`, or " + ending);
  }

  private static boolean mayStop(Step link, List<Step> steps, SourceMap book) {
    return steps.stream()
        .anyMatch(next -> next.context() == Step.ENDED && book.mayFollow(next, link));
  }

  private static String tag(Step link) {
    return Objects.requireNonNullElse(((Rule.Link) link.phrase().source()).label(), link.name());
  }

  private static long followers(Step link, List<Step> steps, SourceMap book) {
    return steps.stream()
        .filter(next -> next.id() != link.id() && book.mayFollow(next, link))
        .count();
  }
}
