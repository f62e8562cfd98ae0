package dev.cento.learn.auto.write;

import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.syntax.DslPrinter;
import java.util.List;

/** Writes requirements as a rulebook's conditions. */
public final class ConditionWriter {

  private ConditionWriter() {}

  public static Condition of(List<Requirement> requirements) {
    return Condition.all(
        Requirement.combined(requirements).stream().map(ConditionWriter::of).toList());
  }

  public static Condition of(Requirement requirement) {
    Column column = requirement.column();
    Operand own =
        column.origin() == Column.Origin.DERIVED
            ? new Operand.Name(column.name())
            : column.operand();
    Condition.Relation relation = Requirement.relation(requirement.kind());
    List<String> values = requirement.values();
    if (values.isEmpty() && !requirement.isListed()) {
      Condition has = new Condition.Has(own);
      return requirement.kind() == Requirement.Kind.PRESENT ? has : new Condition.Not(has);
    }
    if (column.origin() == Column.Origin.COMPARISON) {
      return new Condition.Compare(
          column.sources().get(0).operand(),
          relation,
          plus(column.sources().get(1).operand(), values.get(0)));
    }
    if (column.isNumber()) {
      List<Condition> each =
          values.stream()
              .<Condition>map(
                  value -> new Condition.Compare(own, relation, new Operand.Numeral(value)))
              .toList();
      return requirement.kind() == Requirement.Kind.AMONG
          ? Condition.any(each)
          : Condition.all(each);
    }
    return values.size() == 1
        ? new Condition.Compare(own, relation, value(column, values.get(0)))
        : new Condition.In(own, requirement.kind() == Requirement.Kind.EXCEPT, values);
  }

  private static Operand value(Column column, String value) {
    return column.isClosed()
            && column.distinct() <= DeclarationWriter.FEW
            && value.matches("yes|no")
        ? new Operand.Name(value)
        : new Operand.Quoted(value);
  }

  private static Operand plus(Operand operand, String margin) {
    boolean less = margin.startsWith("-");
    return margin.equals("0")
        ? operand
        : new Operand.Binary(
            operand,
            less ? Operand.Operator.MINUS : Operand.Operator.PLUS,
            new Operand.Numeral(margin.substring(less ? 1 : 0)));
  }

  /** A phrase's evidence in plain words: its texts, and how many of them meet its conditions. */
  public static String evidence(Rows texts, List<Requirement> requirements) {
    int all = texts.count();
    if (requirements.isEmpty()) {
      return all + (all == 1 ? " text" : " texts");
    }
    int meeting = requirements.stream().map(Requirement::rows).reduce(texts, Rows::and).count();
    String condition = DslPrinter.print(of(requirements));
    String these = condition.length() > 24 || condition.contains("has ") ? "this" : condition;
    return all == 1
        ? "its 1 text has " + these
        : (meeting == all ? "all " : meeting + " of ") + all + " texts have " + these;
  }
}
