package dev.cento.check;

import dev.cento.check.Declarations.Space;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.BookLimits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;

/** Finds sets and definitions that use themselves, or that unfold past any real need. */
final class Cycles {
  /** Thirty sets that each use the next twice would unfold to a text of a billion pieces. */
  static final int PIECES = 10_000;

  private record Extent(long pieces, int depth) {
    /** Of a name that holds nothing further, or whose fault is already reported. */
    static final Extent LEAF = new Extent(1, 0);
  }

  private final Declarations declarations;
  private final Errors errors;
  private final Types types;
  private final Map<Declarations.Declared, Extent> known = new HashMap<>();
  private final List<Declarations.Declared> open = new ArrayList<>();

  /** The greatest depth among the names used so far by the statement being unfolded. */
  private int deepest;

  private boolean sound = true;

  Cycles(Declarations declarations, Types types, Errors errors) {
    this.declarations = declarations;
    this.errors = errors;
    this.types = types;
  }

  /** Whether all of them unfold. */
  boolean check(Rulebook book) {
    for (Commented<Statement> item : book.items()) {
      Declarations.Declared declared = Declarations.declaredBy(item.value());
      if (declared != null) {
        errors.enter(item.value());
        use(item.value(), declared.space(), declared.name());
      }
    }
    return sound;
  }

  private void fault(Node node, String message) {
    sound = false;
    errors.add(node, message);
  }

  /** The number of pieces that the name unfolds to. */
  private long use(Node node, Space space, String name) {
    Statement statement = declarations.find(space, name);
    boolean unfolds =
        statement instanceof FragmentSet
            || statement instanceof Statement.Define
            || statement instanceof Statement.DefineCondition;
    Declarations.Declared declared = statement == null ? null : Declarations.declaredBy(statement);
    if (statement == null || declared == null || !unfolds) {
      return 1;
    }
    if (open.contains(declared)) {
      List<String> circle = new ArrayList<>();
      open.subList(open.indexOf(declared), open.size()).forEach(step -> circle.add(step.name()));
      fault(
          node,
          "`%s` uses itself: %s → %1$s".formatted(declared.name(), String.join(" → ", circle)));
      return 1;
    }
    Extent extent = known.get(declared);
    if (extent == null) {
      extent = unfold(declared, statement);
      known.put(declared, extent);
    }
    deepest = Math.max(deepest, extent.depth());
    return extent.pieces();
  }

  private Extent unfold(Declarations.Declared declared, Statement statement) {
    if (open.size() == BookLimits.NESTING) {
      return tooDeep(statement);
    }
    int outer = deepest;
    deepest = 0;
    open.add(declared);
    Extent extent = new Extent(pieces(statement), deepest + 1);
    open.remove(open.size() - 1);
    deepest = outer;
    int most = statement instanceof Statement.Define ? BookLimits.OPERATORS + 1 : PIECES;
    if (extent.pieces() > most) {
      String limit = most == PIECES ? PIECES + " pieces" : BookLimits.OPERATORS + " operators";
      fault(statement, "written out in full, this has more than " + limit);
      return Extent.LEAF;
    }
    return extent.depth() > BookLimits.NESTING ? tooDeep(statement) : extent;
  }

  private Extent tooDeep(Statement statement) {
    fault(statement, "sets and definitions can use each other " + BookLimits.NESTING + " deep");
    return Extent.LEAF;
  }

  private long pieces(Statement statement) {
    if (statement instanceof FragmentSet set) {
      long most = 1;
      for (Commented<FragmentSet.Fragment> fragment : set.fragments()) {
        most = Math.max(most, sum(fragment.value().wording().leaves().toList(), this::pieces));
      }
      return most;
    }
    Contents contents = Contents.of(statement);
    Set<Node> listedValues = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Condition.Compare compare : contents.all(Condition.Compare.class)) {
      if (compare.right() instanceof Operand.Name word
          && types.of(compare.left()).filter(type -> type.lists(word.name())).isPresent()) {
        listedValues.add(word);
      }
    }
    return contents.all(Operand.Numeral.class).size()
        + contents.all(Operand.Quoted.class).size()
        + sum(
            contents.names(),
            name ->
                name.declares()
                    ? 0
                    : listedValues.contains(name.node())
                        ? 1
                        : use(name.node(), Space.VALUE, name.name()));
  }

  private long pieces(Wording.Part part) {
    List<String> sets = Contents.of(Wording.of(part)).used(NameUse.Role.SET);
    return Math.max(1, sum(sets, set -> use(part, Space.SET, set)));
  }

  private static <T> long sum(List<T> items, ToLongFunction<T> measure) {
    long total = 0;
    for (T item : items) {
      total += measure.applyAsLong(item);
    }
    return total;
  }
}
