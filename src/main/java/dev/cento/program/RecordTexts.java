package dev.cento.program;

import dev.cento.runtime.Blueprint;
import dev.cento.runtime.Composition;
import dev.cento.runtime.Restrictions;
import dev.cento.runtime.Scope;
import dev.cento.runtime.Selection;
import dev.cento.runtime.TextRules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The texts of one record, and answers to questions about their selection. It is for one thread.
 */
public final class RecordTexts {
  /** Different steps can give the same words, so this many are sought for each text wanted. */
  private static final int SPARE = 3;

  private final LoadedBook loaded;
  private final TextRules section;
  private final Scope record;
  private final Restrictions initial;
  private @Nullable Obstacles obstacles;

  RecordTexts(LoadedBook loaded, TextRules section, Scope record, Restrictions initial) {
    this.loaded = loaded;
    this.section = section;
    this.record = record;
    this.initial = initial;
  }

  /**
   * The same for a named part, whose text is empty where it has nothing to say.
   *
   * @throws IllegalArgumentException if the rulebook has no such part
   */
  public RecordTexts part(String name) {
    return new RecordTexts(loaded, loaded.book.part(name), record, initial);
  }

  /**
   * The text that generating gives.
   *
   * @throws IllegalArgumentException naming the cause, if there is none
   */
  public Result best() {
    return new Result(loaded, record, Composition.of(section, record, initial));
  }

  /**
   * Up to this many different texts, best first.
   *
   * @throws IllegalArgumentException naming the cause, if there is none
   */
  public List<Result> top(int count) {
    Composition best = Composition.of(section, record, initial);
    Map<String, Composition> texts = new LinkedHashMap<>(Map.of(best.text, best));
    for (Blueprint plan : new Selection(section, record, best.restrictions).best(count * SPARE)) {
      Composition other = new Composition(section, record, best.restrictions, plan);
      if (texts.size() < count && other.breach() == null && other.fits()) {
        texts.putIfAbsent(other.text, other);
      }
    }
    return texts.values().stream().map(text -> new Result(loaded, record, text)).toList();
  }

  /** The best text that holds the schema, link or fragment set of this name, if any can. */
  public Optional<Result> using(String name) {
    return using(phrase -> phrase.name().equals(name));
  }

  /** The best text that holds one of these schemas, links or fragments, if any can. */
  public Optional<Result> using(Predicate<Phrase> wanted) {
    return attempt(initial.wanting(production -> wanted.test(loaded.phrase(production))))
        .map(text -> new Result(loaded, record, text))
        .filter(result -> result.plan().weights().stream().anyMatch(w -> wanted.test(w.phrase())));
  }

  /** Whether one of the program's checks holds for the record, or for a member of its lists. */
  public boolean holds(int check) {
    return record.holds(check) || record.members.stream().anyMatch(member -> member.holds(check));
  }

  /** A phrase's weight for the record, without the terms that depend on the link before. */
  public Plan.Weighed weigh(Phrase phrase) {
    return new Plan.Weighed(
        phrase,
        initial.weigh(loaded.production(phrase), record),
        Planner.held(record, phrase.terms()));
  }

  /** Why a phrase cannot be used for the record; empty if it can, though it may lose. */
  public List<Obstacle> obstacles(Phrase phrase) {
    if (obstacles == null) {
      obstacles =
          new Obstacles(loaded, record, attempt(initial).map(t -> t.restrictions).orElse(initial));
    }
    return obstacles.of(phrase);
  }

  private Optional<Composition> attempt(Restrictions restrictions) {
    try {
      return Optional.of(Composition.of(section, record, restrictions));
    } catch (IllegalArgumentException noText) {
      return Optional.empty();
    }
  }
}
