package dev.cento.learn.links;

import dev.cento.learn.text.Tally;
import dev.cento.rulebook.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides which links a rulebook gets, so that every record has a chain. */
final class Links {
  /** Below any word group that was seen in its place. */
  private static final Weight FALLBACK = Weight.of(Weights.rounded(0.001));

  /**
   * A link before it is named.
   *
   * @param before the role that it follows, {@link Gap#EDGE} if it opens, or null for any role
   * @param texts how many texts have these words in this place
   */
  record Draft(@Nullable String before, String words, String after, Weight weight, int texts) {}

  private record Written(Gap.Joint joint, String words) {}

  private final List<String> copied;
  private final Tally<Written> written = new Tally<>();
  private final Tally<Gap.Joint> seen = new Tally<>();
  private final Tally<String> said = new Tally<>();
  private final Tally<String> first = new Tally<>();

  Links(Roles roles, CopiedValues alignment, List<WordGroups.Use> uses) {
    copied = alignment.copied();
    uses.forEach(use -> written.add(new Written(use.gap().joint(), use.words())));
    uses.forEach(use -> seen.add(use.gap().joint()));
    for (Delexicalised text : alignment.texts()) {
      text.sequence().stream().map(roles::role).distinct().forEach(said::add);
      text.sequence().stream().map(roles::role).limit(1).forEach(first::add);
    }
  }

  List<Draft> write(Map<Gap.Joint, WordGroups> models) {
    List<Draft> drafts = new ArrayList<>();
    models.forEach(
        (joint, model) -> {
          // An order does not bind the opening link, so that link carries the odds of coming first.
          boolean opens = joint.before().equals(Gap.EDGE) && !joint.after().equals(Gap.EDGE);
          double scale =
              opens ? (double) first.count(joint.after()) / said.count(joint.after()) : 1;
          // One text does not make its words certain.
          scale *= seen.count(joint) / (seen.count(joint) + 1.0);
          for (WordGroups.Link link : model.links(scale)) {
            drafts.add(
                new Draft(
                    joint.before(),
                    link.words(),
                    joint.after(),
                    link.weight(),
                    written.count(new Written(joint, link.words()))));
          }
        });
    for (String role : copied) {
      if (!models.containsKey(new Gap.Joint(Gap.EDGE, role))) {
        drafts.add(new Draft(Gap.EDGE, "", role, FALLBACK, 0));
      }
      drafts.add(fallback(role, " "));
    }
    if (!copied.isEmpty()) {
      drafts.add(fallback(Gap.EDGE, ""));
    }
    return drafts;
  }

  /** For two roles that no text joins: the words that most often come before the second. */
  private Draft fallback(String after, String otherwise) {
    Tally<String> words = new Tally<>();
    for (Written use : written.keys()) {
      if (use.joint.after().equals(after) && !use.joint.before().equals(Gap.EDGE)) {
        words.add(use.words, written.count(use));
      }
    }
    String top = words.top().orElse(otherwise);
    return new Draft(null, top, after, FALLBACK, words.count(top));
  }
}
