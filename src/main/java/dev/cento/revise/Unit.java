package dev.cento.revise;

import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The least that can be chosen or changed on its own: a statement, or one wording of a set.
 *
 * @param title the statement's, which for a fragment is its set's
 */
record Unit(String title, @Nullable Wording fragment) {
  static Unit of(Statement statement) {
    return new Unit(Identity.title(statement), null);
  }

  static Unit of(FragmentSet set, Fragment fragment) {
    return new Unit(Identity.title(set), fragment.wording());
  }

  /** A book's schemas, links, orders and fragments. */
  static List<Unit> in(Rulebook book) {
    List<Unit> units = new ArrayList<>();
    for (Statement statement : book.all(Statement.class)) {
      if (statement instanceof FragmentSet set) {
        set.fragments().forEach(fragment -> units.add(of(set, fragment.value())));
      } else if (Identity.ruleName(statement) != null) {
        units.add(of(statement));
      }
    }
    return units;
  }

  String describe() {
    return fragment == null ? title : title + " " + DslPrinter.print(fragment);
  }
}
