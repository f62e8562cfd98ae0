package dev.cento.syntax;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.ForEach;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Test;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a rulebook, or a piece of one, in the one layout of {@code .cento} files. */
public final class DslPrinter {
  private DslPrinter() {}

  /** The whole file, ending with a line break. */
  public static String print(Rulebook book) {
    // A book of the first format keeps the layout that it was released with.
    boolean compact = book.format() > Rulebook.FIRST_FORMAT;
    StatementPrinter printer = new StatementPrinter(listed(book), compact, null);
    List<String> out = new ArrayList<>();
    Statement last = null;
    boolean lastShort = false;
    for (Commented<Statement> item : book.items()) {
      List<String> lines = item.value().accept(printer.beside(item.beside()));
      boolean shortSet = item.value() instanceof FragmentSet && lines.size() == 1;
      if (last != null
          && (!item.above().isEmpty()
              || !(sameRun(last, item.value()) || (lastShort && shortSet)))) {
        out.add("");
      }
      item.above().forEach(line -> out.add(Comments.line(line)));
      out.addAll(lines);
      last = item.value();
      lastShort = shortSet;
    }
    return out.isEmpty() ? "" : String.join("\n", out) + "\n";
  }

  /** One statement, on several lines if it is long, with no line break at the end. */
  public static String print(Statement statement) {
    return String.join("\n", statement.accept(StatementPrinter.PLAIN));
  }

  /** One fragment, as {@link #print(Statement)}. */
  public static String print(FragmentSet.Fragment fragment) {
    return String.join("\n", StatementPrinter.PLAIN.fragment(fragment).lines("", null, false));
  }

  /** One row of a table, on one line. */
  public static String print(Table table, Table.Row row) {
    return StatementPrinter.PLAIN.row(table, row).flat();
  }

  /** A wording in its quotes, on one line. */
  public static String print(Wording wording) {
    return Quoting.quoted(wording);
  }

  /** A condition on one line, without {@code when}. */
  public static String print(Condition condition) {
    return new ConditionPrinter(Set.of()).text(condition);
  }

  public static String print(Operand operand) {
    return new ConditionPrinter(Set.of()).value(operand);
  }

  /** A base and its terms on one line, without {@code weight}. */
  public static String print(Weight weight) {
    return String.join(" ", StatementPrinter.PLAIN.amounts(weight));
  }

  /** {@code for each …} on one line. */
  public static String print(ForEach each) {
    return String.join(" ", StatementPrinter.PLAIN.each(each));
  }

  /** One of the attribute's values, in quotes if it needs them. */
  public static String literal(String value, Attribute attribute) {
    return Quoting.literal(value, attribute.type() == Attribute.Type.LISTED);
  }

  /** The attributes, fields and columns whose values are listed. */
  static Set<String> listed(Rulebook book) {
    return Stream.concat(
            book.attributesAndFields().stream()
                .filter(attribute -> attribute.type() == Attribute.Type.LISTED)
                .map(Attribute::name),
            book.all(Table.class).stream()
                .flatMap(table -> table.columns().stream())
                .filter(column -> column.type() == Attribute.Type.LISTED)
                .map(Table.Column::name))
        .collect(Collectors.toSet());
  }

  /** Whether no blank line goes between the two. */
  static boolean sameRun(Statement last, Statement next) {
    boolean standsAlone =
        next instanceof FragmentSet
            || next instanceof Table
            || next instanceof Test
            || next instanceof Statement.Note;
    return !standsAlone && kind(last).equals(kind(next));
  }

  private static Class<?> kind(Statement statement) {
    if (statement instanceof Setting) {
      return Setting.class;
    } else if (statement instanceof Control) {
      return Control.class;
    }
    return statement instanceof Statement.DefineCondition
        ? Statement.Define.class
        : statement.getClass();
  }
}
