package dev.cento.revise;

import dev.cento.check.Declarations;
import dev.cento.check.Declarations.Declared;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The three-way merge of rulebooks, by rule. Where the sides conflict, ours stays.
 *
 * @param conflicts empty for a clean merge
 */
public record Merge(Rulebook book, List<Conflict> conflicts) {
  /** Merges the changes from {@code base} to {@code theirs} into {@code ours}. */
  public static Merge of(Rulebook base, Rulebook ours, Rulebook theirs) {
    return of(base, ours, theirs, List.of());
  }

  /**
   * Merges a fresh training into an edited book.
   *
   * @param included the statements of the files that our book includes, which may refer to its
   *     rules
   */
  static Merge of(Rulebook base, Rulebook ours, Rulebook theirs, List<Statement> included) {
    List<Conflict> conflicts = new ArrayList<>();
    ValueQuoting quoting = ValueQuoting.between(base, ours, theirs);
    List<Rulebook> books =
        agreeOnNames(quoting.apply(base), quoting.apply(ours), quoting.apply(theirs), conflicts);
    FieldMerge fields = new FieldMerge(conflicts);
    ReferenceRepair repair = new ReferenceRepair(included, conflicts);
    for (Versions<Commented<Statement>> versions :
        Versions.align(
            books.get(0).items(),
            books.get(1).items(),
            books.get(2).items(),
            Identity::statements)) {
      repair.add(versions, fields.statement(versions));
    }
    return new Merge(repair.finish(), List.copyOf(conflicts));
  }

  /** The three books, with each side's renames carried out in all of them. */
  private static List<Rulebook> agreeOnNames(
      Rulebook base, Rulebook ours, Rulebook theirs, List<Conflict> conflicts) {
    Map<Declared, String> byUs = Renaming.between(base, ours).names();
    Declarations taken = new Declarations(ours);
    Map<Declared, String> inBase = new HashMap<>(byUs);
    Map<Declared, String> inOurs = new HashMap<>();
    Map<Declared, String> inTheirs = new HashMap<>(byUs);
    Renaming.between(base, theirs)
        .names()
        .forEach(
            (was, now) -> {
              String our = byUs.getOrDefault(was, was.name());
              if (!byUs.containsKey(was) && taken.find(was.space(), now) == null) {
                inBase.put(was, now);
                inOurs.put(was, now);
              } else if (!our.equals(now)) {
                inTheirs.put(new Declared(was.space(), now), our);
                Statement rule = taken.find(was.space(), our);
                if (rule != null) {
                  conflicts.add(
                      new Conflict(Identity.title(rule), Conflict.Kind.BOTH_CHANGED, "name", now));
                }
              }
            });
    return List.of(
        new Renaming(inBase).apply(base),
        new Renaming(inOurs).apply(ours),
        new Renaming(inTheirs).apply(theirs));
  }
}
