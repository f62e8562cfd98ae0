package dev.cento.rulebook;

import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.NameUse.Role;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Rebuilds any piece of a rulebook from its rewritten children. Override the methods for the nodes
 * to change, and call {@code super} to go on into their children. Each method is given the original
 * node, and a node that comes out equal is returned itself, so that it keeps its position.
 */
public abstract class Rewriter {
  private final StatementRebuilder statements = new StatementRebuilder(this);
  private final Conditions conditions = new Conditions();
  private final Operands operands = new Operands();
  private final Parts parts = new Parts();

  /** Changes every name that is declared or referred to. */
  public static Rewriter ofNames(Function<NameUse, String> change) {
    return new Rewriter() {
      @Override
      public String name(NameUse use) {
        return change.apply(use);
      }
    };
  }

  /** Changes every condition, innermost first. */
  public static Rewriter ofConditions(UnaryOperator<Condition> change) {
    return new Rewriter() {
      @Override
      public Condition condition(Condition condition) {
        return change.apply(super.condition(condition));
      }
    };
  }

  /** Changes every wording, innermost first. */
  public static Rewriter ofWordings(UnaryOperator<Wording> change) {
    return new Rewriter() {
      @Override
      public Wording wording(Wording wording) {
        return change.apply(super.wording(wording));
      }
    };
  }

  public final Rulebook book(Rulebook book) {
    return new Rulebook(book.items().stream().map(item -> item.map(this::statement)).toList());
  }

  /** Also called for each field of a list of records. */
  public Statement statement(Statement statement) {
    return kept(statement, statement.accept(statements));
  }

  public Fragment fragment(Fragment old) {
    return kept(
        old,
        new Fragment(
            wording(old.wording()),
            values(old.says(), old),
            condition(old.when()),
            weight(old.weight()),
            old.proposed()));
  }

  public Weight weight(Weight old) {
    List<Weight.Term> terms =
        old.terms().stream()
            .map(term -> kept(term, new Weight.Term(term.amount(), condition(term.condition()))))
            .toList();
    return kept(old, new Weight(old.base(), terms));
  }

  public ForEach each(ForEach old) {
    return kept(
        old,
        new ForEach(
            value(old.list(), old),
            condition(old.where()),
            old.by() == null ? null : value(old.by(), old),
            old.descending(),
            old.first(),
            old.joined()));
  }

  /** Also called for {@link Condition#ALWAYS}, where a rule gives no condition. */
  public Condition condition(Condition condition) {
    return kept(condition, condition.accept(conditions));
  }

  public Operand operand(Operand operand) {
    return kept(operand, operand.accept(operands));
  }

  /** Also called for what an optional part holds. */
  public Wording wording(Wording wording) {
    return kept(wording, new Wording(wording.parts().stream().map(this::part).toList()));
  }

  public Wording.Part part(Wording.Part part) {
    return kept(part, part.accept(parts));
  }

  public String name(NameUse use) {
    return use.name();
  }

  static <T> T kept(T old, T rebuilt) {
    return rebuilt.equals(old) ? old : rebuilt;
  }

  final String used(String name, Role role, Node node) {
    return name(new NameUse(name, role, false, node));
  }

  final String value(String name, Node node) {
    return used(name, Role.VALUE, node);
  }

  final List<String> values(List<String> names, Node node) {
    return names.stream().map(name -> value(name, node)).toList();
  }

  private final class Conditions implements Condition.Visitor<Condition> {
    @Override
    public Condition all(Condition.All old) {
      return Condition.all(old.conditions().stream().map(Rewriter.this::condition).toList());
    }

    @Override
    public Condition any(Condition.Any old) {
      return Condition.any(old.conditions().stream().map(Rewriter.this::condition).toList());
    }

    @Override
    public Condition not(Condition.Not old) {
      return new Condition.Not(condition(old.condition()));
    }

    @Override
    public Condition has(Condition.Has old) {
      return new Condition.Has(operand(old.value()));
    }

    @Override
    public Condition compare(Condition.Compare old) {
      return new Condition.Compare(operand(old.left()), old.relation(), operand(old.right()));
    }

    @Override
    public Condition in(Condition.In old) {
      return new Condition.In(operand(old.value()), old.negated(), old.values());
    }

    @Override
    public Condition contains(Condition.Contains old) {
      return new Condition.Contains(value(old.attribute(), old), old.item());
    }

    @Override
    public Condition named(Condition.Named old) {
      return new Condition.Named(used(old.name(), Role.CONDITION, old));
    }

    @Override
    public Condition after(Condition.After old) {
      return new Condition.After(used(old.name(), Role.LABEL, old));
    }
  }

  private final class Operands implements Operand.Visitor<Operand> {
    @Override
    public Operand name(Operand.Name old) {
      return new Operand.Name(value(old.name(), old));
    }

    @Override
    public Operand quoted(Operand.Quoted old) {
      return old;
    }

    @Override
    public Operand numeral(Operand.Numeral old) {
      return old;
    }

    @Override
    public Operand previous(Operand.Previous old) {
      return new Operand.Previous(value(old.name(), old));
    }

    @Override
    public Operand next(Operand.Next old) {
      return new Operand.Next(value(old.name(), old));
    }

    @Override
    public Operand binary(Operand.Binary old) {
      return new Operand.Binary(operand(old.left()), old.operator(), operand(old.right()));
    }

    @Override
    public Operand call(Operand.Call old) {
      return new Operand.Call(
          old.function(), old.arguments().stream().map(Rewriter.this::operand).toList());
    }

    @Override
    public Operand aggregate(Operand.Aggregate old) {
      return new Operand.Aggregate(
          old.total(),
          old.value() == null ? null : operand(old.value()),
          value(old.list(), old),
          condition(old.where()));
    }
  }

  private final class Parts implements Wording.Visitor<Wording.Part> {
    @Override
    public Wording.Part words(Wording.Words old) {
      return old;
    }

    @Override
    public Wording.Part copy(Wording.Copy old) {
      return new Wording.Copy(
          value(old.name(), old),
          old.formats().stream()
              .map(
                  format ->
                      format.namesValue()
                          ? new Wording.Format(format.kind(), value(format.argument(), old))
                          : format)
              .toList());
    }

    @Override
    public Wording.Part pick(Wording.Pick old) {
      return new Wording.Pick(used(old.set(), Role.SET, old));
    }

    @Override
    public Wording.Part series(Wording.Series old) {
      return new Wording.Series(
          old.sets().stream().map(set -> used(set, Role.SET, old)).toList(), old.conjunction());
    }

    @Override
    public Wording.Part choice(Wording.Choice old) {
      return new Wording.Choice(value(old.name(), old), old.forms());
    }

    @Override
    public Wording.Part optional(Wording.Optional old) {
      return new Wording.Optional(wording(old.wording()));
    }
  }
}
