package dev.cento.revise;

import dev.cento.check.Declarations;
import dev.cento.check.Declarations.Declared;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.NameUse.Role;
import dev.cento.rulebook.Rewriter;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Wording;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renames a fresh training's rules so that they can stand in a book beside its own. */
final class FreshNames {
  private FreshNames() {}

  /**
   * A set, definition or table that the book has in the same sense keeps its name, so that new
   * rules use the book's version, edits included.
   */
  static Rulebook apart(Rulebook fresh, Rulebook book, Rulebook learned) {
    Set<String> taken = BookEdits.names(book);
    taken.addAll(BookEdits.names(learned));
    Set<String> used = new HashSet<>(taken);
    used.addAll(BookEdits.names(fresh));
    Declarations own = new Declarations(book);
    Declarations last = new Declarations(learned);
    Set<String> attributes =
        fresh.attributesAndFields().stream().map(Attribute::name).collect(Collectors.toSet());
    Map<Declared, String> names = new HashMap<>();
    Rulebook explicit = fresh;
    for (Statement statement : fresh.all(Statement.class)) {
      Declared name = Declarations.declaredBy(statement);
      if (name == null || statement instanceof Attribute || statement instanceof Statement.Group) {
        continue;
      }
      Statement ours = own.find(name.space(), name.name());
      Statement was = last.find(name.space(), name.name());
      boolean isLabel = statement instanceof Rule.Link && taken.contains(name.name());
      boolean shared = ours != null && (isSame(statement, ours) || isSame(statement, was));
      if ((ours != null || was != null || isLabel) && !shared) {
        String free = BookEdits.freeName(name.name(), used);
        used.add(free);
        names.put(name, free);
        if (statement instanceof FragmentSet set && attributes.contains(set.name())) {
          explicit = BookEdits.replace(explicit, set, sayingItsName(set));
        }
      }
    }
    Rulebook renamed = new Renaming(names).apply(explicit);
    return Rewriter.ofNames(
            use ->
                use.role() == Role.VALUE || use.role() == Role.CONDITION
                    ? names.getOrDefault(
                        new Declared(Declarations.Space.VALUE, use.name()), use.name())
                    : use.name())
        .book(renamed);
  }

  /** Two sets with a wording in common fit into the same sentences. */
  private static boolean isSame(Statement fresh, @Nullable Statement other) {
    if (fresh instanceof FragmentSet one && other instanceof FragmentSet two) {
      return one.says().equals(two.says())
          && Objects.equals(one.each(), two.each())
          && !Collections.disjoint(wordings(one), wordings(two));
    }
    return !(fresh instanceof Rule)
        && (fresh.equals(other) || fresh instanceof Statement.TextPart || fresh instanceof Table);
  }

  private static List<Wording> wordings(FragmentSet set) {
    return set.fragments().stream().map(fragment -> fragment.value().wording()).toList();
  }

  /** Under another name, a set no longer says its attribute by itself. */
  private static FragmentSet sayingItsName(FragmentSet set) {
    List<String> says =
        Stream.concat(Stream.of(set.name()), set.says().stream()).distinct().toList();
    return new FragmentSet(
        set.name(),
        says,
        set.fragments(),
        set.closing(),
        set.each(),
        set.rotates(),
        set.proposed());
  }
}
