package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Operand.Operator;
import dev.cento.syntax.grammar.CentoParser;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/** Builds conditions and values, which the grammar does not tell apart. */
final class ConditionReader {
  private final TokenReader tokens;
  private int operators;

  /** The calls that are open. Conditions in them count toward the outer value's operators. */
  private int calls;

  ConditionReader(TokenReader tokens) {
    this.tokens = tokens;
  }

  Condition condition(CentoParser.ConditionContext node) {
    List<Condition> parts = node.conjunction().stream().map(this::conjunction).toList();
    return parts.size() == 1 ? parts.get(0) : tokens.put(Condition.any(parts), node);
  }

  private Condition conjunction(CentoParser.ConjunctionContext node) {
    List<Condition> parts = node.negation().stream().map(this::negation).toList();
    return parts.size() == 1 ? parts.get(0) : tokens.put(Condition.all(parts), node);
  }

  private Condition negation(CentoParser.NegationContext node) {
    Condition condition =
        node.NOT() == null
            ? comparison(node.comparison())
            : new Condition.Not(negation(node.negation()));
    return tokens.put(condition, node);
  }

  private Condition comparison(CentoParser.ComparisonContext node) {
    if (node.HAS() != null) {
      startValue();
      return new Condition.Has(primary(node.primary()));
    }
    if (node.AFTER() != null) {
      return new Condition.After(tokens.name(node.name()));
    }
    if (node.getChildCount() == 1) {
      return bare(node);
    }
    Operand left = value(node.value(0));
    if (node.relation() != null) {
      String symbol = node.relation().getText();
      Condition.Relation relation =
          Arrays.stream(Condition.Relation.values())
              .filter(r -> r.symbol().equals(symbol))
              .findFirst()
              .orElseThrow();
      return new Condition.Compare(left, relation, value(node.value(1)));
    }
    if (node.IN() != null) {
      return new Condition.In(left, node.NOT() != null, tokens.literals(node.literals().literal()));
    }
    if (left instanceof Operand.Name list) {
      return new Condition.Contains(
          tokens.put(list.name(), node.value(0)), tokens.literal(node.literal()));
    }
    throw new InputException(tokens.at(node), "`contains` must follow the name of a list");
  }

  /** A condition with no comparison: one in brackets, or the name of a defined one. */
  private Condition bare(CentoParser.ComparisonContext node) {
    CentoParser.PrimaryContext primary = only(node, CentoParser.PrimaryContext.class);
    if (primary != null && primary.condition() != null) {
      return condition(primary.condition());
    }
    if (primary != null && primary.name() != null && primary.getChildCount() == 1) {
      return new Condition.Named(TokenReader.word(primary.name()));
    }
    throw new InputException(
        tokens.at(node), "expected a condition such as `size > 4`, but this is only a value");
  }

  /** What the grammar took for a condition, where a value must stand. */
  Operand value(CentoParser.ConditionContext node) {
    startValue();
    return bracketed(node);
  }

  Operand value(CentoParser.ValueContext node) {
    startValue();
    return alternatives(node);
  }

  private void startValue() {
    if (calls == 0) {
      operators = 0;
    }
  }

  Condition when(CentoParser.@Nullable WhenContext when) {
    return when == null ? Condition.ALWAYS : condition(when.condition());
  }

  Condition where(CentoParser.@Nullable WhereContext where) {
    return where == null ? Condition.ALWAYS : condition(where.condition());
  }

  private Operand bracketed(CentoParser.ConditionContext node) {
    CentoParser.ValueContext value = only(node, CentoParser.ValueContext.class);
    if (value == null) {
      throw new InputException(tokens.at(node), "expected a value, but this is a condition");
    }
    return alternatives(value);
  }

  private Operand alternatives(CentoParser.ValueContext node) {
    return fold(node, node.sum(), i -> Operator.ELSE, this::sum);
  }

  private Operand sum(CentoParser.SumContext node) {
    return fold(
        node,
        node.product(),
        i -> node.signs.get(i).getType() == CentoParser.PLUS ? Operator.PLUS : Operator.MINUS,
        this::product);
  }

  private Operand product(CentoParser.ProductContext node) {
    return fold(
        node,
        node.primary(),
        i -> node.signs.get(i).getType() == CentoParser.TIMES ? Operator.TIMES : Operator.DIVIDED,
        this::primary);
  }

  private <T> Operand fold(
      ParserRuleContext node,
      List<T> parts,
      IntFunction<Operator> operator,
      Function<T, Operand> read) {
    operators += parts.size() - 1;
    if (operators > BookLimits.OPERATORS) {
      throw new InputException(
          tokens.at(node), "a value can have up to " + BookLimits.OPERATORS + " operators");
    }
    Operand left = read.apply(parts.get(0));
    for (int i = 1; i < parts.size(); i++) {
      Operand right = read.apply(parts.get(i));
      left = tokens.put(new Operand.Binary(left, operator.apply(i - 1), right), node);
    }
    return left;
  }

  private Operand primary(CentoParser.PrimaryContext node) {
    if (node.condition() != null) {
      return bracketed(node.condition());
    }
    Operand operand;
    if (node.call() != null) {
      calls++;
      try {
        operand = call(node.call());
      } finally {
        calls--;
      }
    } else if (node.PREVIOUS() != null || node.NEXT() != null) {
      String name = Spelling.composed(node.getStop().getText());
      operand = node.NEXT() == null ? new Operand.Previous(name) : new Operand.Next(name);
    } else if (node.number() != null) {
      Spelling.decimal(node.getText(), tokens.at(node));
      operand = new Operand.Numeral(node.getText());
    } else if (node.STRING() != null) {
      operand = new Operand.Quoted(tokens.string(node.STRING()));
    } else {
      operand = new Operand.Name(TokenReader.word(node));
    }
    return tokens.put(operand, node);
  }

  private Operand call(CentoParser.CallContext node) {
    String word = node.WORD().getText();
    Position at = tokens.at(node.WORD().getSymbol());
    if (!Spelling.FUNCTIONS.contains(word)) {
      throw new InputException(
          at, "unknown function " + Spelling.cite(word) + Spelling.hint(word, Spelling.FUNCTIONS));
    }
    List<Operand> arguments = node.value().stream().map(this::alternatives).toList();
    if (Spelling.words(Operand.Total.values()).contains(word)) {
      return aggregate(
          node, Spelling.constant(Operand.Total.values(), "function", word, at), arguments);
    }
    Operand.Function function = Spelling.constant(Operand.Function.values(), "function", word, at);
    if (arguments.size() != function.arity() || node.OF() != null || node.where() != null) {
      throw new InputException(
          at,
          "`%s` takes %s"
              .formatted(
                  word, function.arity() == 1 ? "one value" : "two values, with a comma between"));
    }
    return new Operand.Call(function, arguments);
  }

  private Operand aggregate(
      CentoParser.CallContext node, Operand.Total total, List<Operand> arguments) {
    boolean counts = total == Operand.Total.COUNT;
    if (arguments.size() == 1 && !counts && node.OF() != null) {
      return new Operand.Aggregate(
          total, arguments.get(0), tokens.name(node.name()), where(node.where()));
    }
    if (arguments.size() == 1
        && counts
        && node.OF() == null
        && arguments.get(0) instanceof Operand.Name list) {
      return new Operand.Aggregate(
          total, null, tokens.put(list.name(), node.value(0)), where(node.where()));
    }
    throw new InputException(
        tokens.at(node),
        "write `%s(%sLIST)`, or `%1$s(%2$sLIST where …)`"
            .formatted(Spelling.word(total), counts ? "" : "VALUE of "));
  }

  /** The node of this kind that makes up the whole of another, if there is one. */
  private static <T> @Nullable T only(ParseTree node, Class<T> kind) {
    ParseTree inner = node;
    while (!kind.isInstance(inner) && inner.getChildCount() == 1) {
      inner = inner.getChild(0);
    }
    return kind.isInstance(inner) ? kind.cast(inner) : null;
  }
}
