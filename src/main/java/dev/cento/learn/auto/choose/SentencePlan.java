package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.table.Column;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A schema before it is written: a subject and its verb phrases, or one clause.
 *
 * @param stop the mark that ends it
 */
public record SentencePlan(@Nullable PhraseSet subject, List<Core> cores, String stop) {
  /** A verb phrase or a clause, with its optional parts. */
  public record Core(PhraseSet set, Set<PhraseSet> parts) {
    static Core bare(PhraseSet set) {
      return new Core(set, Set.of());
    }

    Core with(PhraseSet part) {
      Set<PhraseSet> more = new LinkedHashSet<>(parts);
      more.add(part);
      return new Core(set, more);
    }

    Core without(PhraseSet part) {
      Set<PhraseSet> fewer = new LinkedHashSet<>(parts);
      fewer.remove(part);
      return new Core(set, fewer);
    }
  }

  public Stream<PhraseSet> sets() {
    return Stream.concat(
        Stream.ofNullable(subject),
        cores.stream().flatMap(core -> Stream.concat(Stream.of(core.set), core.parts.stream())));
  }

  /**
   * The plan with the core at this place changed, or taken out if null, or added if past the end.
   */
  SentencePlan with(int index, @Nullable Core core) {
    List<Core> changed = new ArrayList<>(cores);
    if (index < changed.size()) {
      changed.remove(index);
    }
    if (core != null) {
      changed.add(index, core);
    }
    return new SentencePlan(subject, changed, stop);
  }

  /** One sentence for the verb phrases of both, or null if they have not the same subject. */
  @Nullable SentencePlan joined(SentencePlan other) {
    List<Core> both = Stream.concat(cores.stream(), other.cores.stream()).toList();
    return subject != null
            && subject.equals(other.subject)
            && both.stream().map(Core::set).distinct().count() == both.size()
        ? new SentencePlan(subject, both, stop)
        : null;
  }

  SentencePlan withSubject(PhraseSet other) {
    return new SentencePlan(other, cores, stop);
  }

  /** Whether it cannot be filled for a record that lacks the column. */
  boolean needs(Column column) {
    Predicate<PhraseSet> needs =
        set -> set.phrases().stream().allMatch(phrase -> phrase.facts().contains(column));
    return (subject != null && needs.test(subject))
        || cores.stream().map(Core::set).allMatch(needs);
  }
}
