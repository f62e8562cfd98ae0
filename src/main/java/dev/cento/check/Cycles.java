package dev.cento.check;

import dev.cento.check.Declarations.Space;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.BookLimits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  Cycles(Declarations declarations, Errors errors) {
    this.declarations = declarations;
    this.errors = errors;
    this.types = new Types(declarations);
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

  private void fault(Object node, String message) {
    sound = false;
    errors.add(node, message);
  }

  /** The number of pieces that the name unfolds to. */
  private long use(Object node, Space space, String name) {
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
    return statement instanceof Statement.Define define
        ? pieces(define.value())
        : pieces(((Statement.DefineCondition) statement).condition());
  }

  private long pieces(Wording.Part part) {
    return part instanceof Wording.Pick pick ? use(pick, Space.SET, pick.set()) : 1;
  }

  private long pieces(Condition condition) {
    if (condition instanceof Condition.All all) {
      return sum(all.conditions(), this::pieces);
    } else if (condition instanceof Condition.Any any) {
      return sum(any.conditions(), this::pieces);
    } else if (condition instanceof Condition.Not not) {
      return pieces(not.condition());
    } else if (condition instanceof Condition.Has has) {
      return pieces(has.value());
    } else if (condition instanceof Condition.In in) {
      return pieces(in.value());
    } else if (condition instanceof Condition.Compare compare) {
      boolean listedValue =
          compare.right() instanceof Operand.Name word
              && types.of(compare.left()).filter(type -> type.lists(word.name())).isPresent();
      return pieces(compare.left()) + (listedValue ? 1 : pieces(compare.right()));
    }
    return condition instanceof Condition.Named named ? use(named, Space.VALUE, named.name()) : 1;
  }

  private long pieces(Operand operand) {
    long total = 0;
    Operand rest = operand;
    // A run of operators leans left; a loop spares the stack.
    while (rest instanceof Operand.Binary binary) {
      total += pieces(binary.right());
      rest = binary.left();
    }
    String name = Types.nameIn(rest);
    return total + (name == null ? 1 : use(rest, Space.VALUE, name));
  }

  private static <T> long sum(List<T> items, ToLongFunction<T> measure) {
    long total = 0;
    for (T item : items) {
      total += measure.applyAsLong(item);
    }
    return total;
  }
}
