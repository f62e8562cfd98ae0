package dev.cento.revise;

import dev.cento.check.Declarations;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rewriter;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Test;
import dev.cento.syntax.DslPrinter;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What makes a statement or a fragment the same one in another version of its rulebook. */
final class Identity {
  private Identity() {}

  /** Pairs unchanged statements first, so that two of one title do not swap places. */
  static Pairing<Commented<Statement>> statements(
      List<Commented<Statement>> older, List<Commented<Statement>> newer) {
    return new Pairing<>(older, newer)
        .by(Commented::value)
        .by(item -> item.value() instanceof Table table ? table.columns().get(0).name() : null)
        .by(item -> title(item.value()));
  }

  /** Pairs fragments by wording, and then takes one in another's role for its rewording. */
  static Pairing<Commented<Fragment>> fragments(
      List<Commented<Fragment>> older, List<Commented<Fragment>> newer) {
    return new Pairing<>(older, newer)
        .by(Commented::value)
        .by(f -> List.of(f.value().wording(), f.value().when()))
        .by(f -> f.value().wording())
        .by(f -> List.of(f.value().when(), f.value().says(), f.value().weight()));
  }

  static Pairing<Commented<Table.Row>> rows(
      List<Commented<Table.Row>> older, List<Commented<Table.Row>> newer) {
    return new Pairing<>(older, newer).by(row -> row.value().key());
  }

  /** The name of a schema, link, order or fragment set, with the kind of name that it is. */
  static Declarations.@Nullable Declared ruleName(Statement statement) {
    boolean isRule =
        statement instanceof Rule
            || statement instanceof FragmentSet
            || statement instanceof Statement.Order;
    return isRule ? Declarations.declaredBy(statement) : null;
  }

  /** What a named rule would still have if it were renamed; null for other statements. */
  static @Nullable String content(Statement statement) {
    if (statement instanceof Rule rule) {
      return (rule instanceof Rule.Link ? "link " : "schema ")
          + Objects.toString(rule.part(), "")
          + DslPrinter.print(rule.wording());
    } else if (statement instanceof FragmentSet set) {
      return set.fragments().stream()
          .map(f -> DslPrinter.print(f.value().wording()))
          .sorted()
          .distinct()
          .collect(Collectors.joining());
    }
    return statement instanceof Statement.Order order ? order.attributes().toString() : null;
  }

  /** The start of a statement, which stays when the rest is edited: {@code schema plain}. */
  static String title(Statement statement) {
    return statement.accept(new Titles());
  }

  /** A fragment as a house rule would name it. */
  static String title(String set, Fragment fragment) {
    return "fragment " + set + " " + DslPrinter.print(fragment.wording());
  }

  static String title(Table table, Table.Row row) {
    return title(table) + " " + DslPrinter.print(new Operand.Quoted(row.key()));
  }

  private static final class Titles implements Statement.Visitor<String> {
    @Override
    public String note(Statement.Note note) {
      return DslPrinter.print(note);
    }

    @Override
    public String include(Statement.Include include) {
      return DslPrinter.print(include);
    }

    @Override
    public String group(Statement.Group group) {
      return "group " + group.letter();
    }

    @Override
    public String define(Statement.Define define) {
      return "define " + define.name();
    }

    @Override
    public String defineCondition(Statement.DefineCondition define) {
      return "define " + define.name();
    }

    @Override
    public String textPart(Statement.TextPart part) {
      return "part " + part.name();
    }

    @Override
    public String order(Statement.Order order) {
      return "order " + order.name();
    }

    @Override
    public String setting(Setting setting) {
      if (setting instanceof Setting.Elision elision) {
        return "write \"" + elision.words() + "\" as \"" + elision.replacement() + '"';
      }
      String[] words = DslPrinter.print(setting).split(" ", -1);
      return words[0].equals("join") ? "join " + words[1] : words[0];
    }

    @Override
    public String attribute(Attribute attribute) {
      return "attribute " + attribute.name();
    }

    @Override
    public String table(Table table) {
      return "table " + table.attribute();
    }

    @Override
    public String fragmentSet(FragmentSet set) {
      return "fragment " + set.name();
    }

    @Override
    public String schema(Rule.Schema schema) {
      return "schema " + schema.name();
    }

    @Override
    public String link(Rule.Link link) {
      return "link " + link.name();
    }

    @Override
    public String control(Control control) {
      return DslPrinter.print(Rewriter.ofConditions(c -> Condition.ALWAYS).statement(control));
    }

    @Override
    public String test(Test test) {
      return "test \"" + test.name() + '"';
    }
  }
}
