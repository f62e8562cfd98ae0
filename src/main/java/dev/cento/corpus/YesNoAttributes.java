package dev.cento.corpus;

import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Table;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the attributes that a rulebook compares with yes or no. Where one is declared as text, a
 * spreadsheet's {@code TRUE} would match no condition, and so must be read as a corpus's is.
 */
final class YesNoAttributes {
  private YesNoAttributes() {}

  static Set<String> in(Rulebook book) {
    Set<String> names = new HashSet<>();
    Contents contents = Contents.of(book);
    for (Condition.In in : contents.all(Condition.In.class)) {
      if (in.values().stream().anyMatch(YesNoAttributes::isAnswer)) {
        names.addAll(Contents.of(in).used(NameUse.Role.VALUE));
      }
    }
    for (Condition.Compare compare : contents.all(Condition.Compare.class)) {
      Contents sides = Contents.of(compare);
      List<Operand.Quoted> quoted = sides.all(Operand.Quoted.class);
      if (sides.all(Condition.class).size() == 1
          && quoted.stream().map(Operand.Quoted::text).anyMatch(YesNoAttributes::isAnswer)) {
        names.addAll(sides.used(NameUse.Role.VALUE));
      }
    }
    for (Table table : book.all(Table.class)) {
      if (table.rows().stream().anyMatch(row -> isAnswer(row.value().key()))) {
        names.add(table.attribute());
      }
    }
    return names;
  }

  private static boolean isAnswer(String value) {
    return value.equals(Cells.truth(value));
  }
}
