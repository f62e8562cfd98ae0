package dev.cento.lint;

import dev.cento.check.Declarations;
import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.ForEach;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rulebook's own words, for a person to sign off. */
public final class FixedPhrases {
  /**
   * A wording, or the words in a table's row.
   *
   * @param kind {@code schema}, {@code link}, {@code fragment}, {@code always add}, {@code table}
   *     or {@code define}
   * @param when all that its own line asks of a record; empty if nothing
   * @param evidence the comments on it or, for want of those, on its set or table
   */
  public record Entry(
      String kind,
      String name,
      String wording,
      String when,
      String evidence,
      boolean proposed,
      Position position) {}

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}\\p{Sc}%]");

  private final Checked checked;
  private final Rulebook book;
  private final Set<Control.NeverUse> retired;
  private final List<Entry> entries = new ArrayList<>();

  /** The sets that a text can pick from, and the values that it can copy. */
  private final Set<String> picked = new HashSet<>();

  private final Set<String> copied = new HashSet<>();

  private FixedPhrases(Checked checked) {
    this.checked = checked;
    book = checked.book();
    retired = new HashSet<>(book.all(Control.NeverUse.class));
    Declarations declarations = new Declarations(book);
    book.all(Rule.class).stream()
        .filter(rule -> !rule.proposed() && !isRetired(rule.name(), null))
        .forEach(rule -> reach(Contents.of(rule.wording()), declarations));
    book.all(Control.AlwaysAdd.class)
        .forEach(add -> reach(Contents.of(add.wording()), declarations));
  }

  /** Those that a text can hold and those that are proposed, in file order. */
  public static List<Entry> in(Checked checked) {
    FixedPhrases phrases = new FixedPhrases(checked);
    checked.book().items().forEach(phrases::statement);
    return phrases.entries;
  }

  private boolean isRetired(String name, @Nullable Wording fragment) {
    return retired.contains(new Control.NeverUse(name, null, Condition.ALWAYS))
        || retired.contains(new Control.NeverUse(name, fragment, Condition.ALWAYS));
  }

  private void reach(Contents contents, Declarations declarations) {
    for (String name : contents.used(NameUse.Role.SET)) {
      if (declarations.find(Declarations.Space.SET, name) instanceof FragmentSet set
          && !set.proposed()
          && picked.add(set.name())) {
        set.fragments().stream()
            .map(Commented::value)
            .filter(fragment -> !fragment.proposed() && !isRetired(set.name(), fragment.wording()))
            .forEach(fragment -> reach(Contents.of(fragment.wording()), declarations));
      }
    }
    contents.all(Wording.Copy.class).forEach(copy -> copy(copy.name(), declarations));
  }

  private void copy(String name, Declarations declarations) {
    Table.Column column = declarations.column(name);
    Statement declaration = declarations.find(Declarations.Space.VALUE, name);
    if (column != null) {
      copied.add(column.name());
    } else if (declaration instanceof Statement.Define define && copied.add(define.name())) {
      choices(define.value())
          .filter(Operand.Name.class::isInstance)
          .forEach(inner -> copy(DslPrinter.print(inner), declarations));
    }
  }

  /** What {@code else} chooses among. */
  private static Stream<Operand> choices(Operand value) {
    return value instanceof Operand.Binary binary && binary.operator() == Operand.Operator.ELSE
        ? Stream.concat(
            choices(binary.left()), Stream.of(binary.right()).flatMap(FixedPhrases::choices))
        : Stream.of(value);
  }

  private void statement(Commented<Statement> item) {
    if (item.value() instanceof Rule rule && !isRetired(rule.name(), null)) {
      ForEach each = rule instanceof Rule.Schema schema ? schema.each() : null;
      add(
          rule instanceof Rule.Link ? "link" : "schema",
          rule.name(),
          rule.wording(),
          when(each, rule.says(), rule.when()),
          item,
          item,
          rule.proposed());
    } else if (item.value() instanceof Control.AlwaysAdd always) {
      add(
          "always add",
          "",
          always.wording(),
          when(null, List.of(), always.when()),
          item,
          item,
          false);
    } else if (item.value() instanceof FragmentSet set) {
      set.fragments().forEach(fragment -> fragment(fragment, set, item));
    } else if (item.value() instanceof Table table) {
      table.rows().forEach(row -> row(row, table, item));
    } else if (item.value() instanceof Statement.Define define && copied.contains(define.name())) {
      for (Operand choice : choices(define.value()).toList()) {
        if (choice instanceof Operand.Quoted quoted) {
          add(
              "define",
              define.name(),
              Wording.of(new Wording.Words(quoted.text())),
              DslPrinter.print(define),
              item,
              item,
              false);
        }
      }
    }
  }

  private void fragment(Commented<FragmentSet.Fragment> item, FragmentSet set, Commented<?> owner) {
    FragmentSet.Fragment fragment = item.value();
    boolean proposed = set.proposed() || fragment.proposed();
    if ((proposed || picked.contains(set.name())) && !isRetired(set.name(), fragment.wording())) {
      List<String> says =
          Stream.of(set.says(), fragment.says()).flatMap(List::stream).distinct().toList();
      add(
          "fragment",
          set.name(),
          fragment.wording(),
          when(set.each(), says, fragment.when()),
          item,
          owner,
          proposed);
    }
  }

  private void row(Commented<Table.Row> row, Table table, Commented<?> owner) {
    String when =
        "when "
            + table.attribute()
            + " is "
            + DslPrinter.print(new Operand.Quoted(row.value().key()));
    for (int i = 0; i < table.columns().size(); i++) {
      String name = table.columns().get(i).name();
      if (copied.contains(name)) {
        add(
            "table",
            name,
            Wording.of(new Wording.Words(row.value().cells().get(i))),
            when,
            row,
            owner,
            false);
      }
    }
  }

  private static String when(@Nullable ForEach each, List<String> says, Condition when) {
    return Stream.of(
            each == null ? "" : DslPrinter.print(each),
            says.isEmpty() ? "" : "says " + String.join(", ", says),
            when.equals(Condition.ALWAYS) ? "" : "when " + DslPrinter.print(when))
        .filter(clause -> !clause.isEmpty())
        .collect(Collectors.joining(" "));
  }

  private void add(
      String kind,
      String name,
      Wording wording,
      String when,
      Commented<? extends Node> item,
      Commented<?> owner,
      boolean proposed) {
    Contents contents = Contents.of(wording);
    boolean hasWords =
        Stream.concat(
                contents.all(Wording.Words.class).stream().map(Wording.Words::text),
                contents.all(Wording.Choice.class).stream()
                    .flatMap(choice -> choice.forms().stream()))
            .anyMatch(text -> WORD.matcher(text).find());
    if (hasWords || proposed) {
      Position at = checked.positions().of(item.value()).orElse(Position.of(checked.file()));
      entries.add(
          new Entry(
              kind,
              name,
              DslPrinter.print(wording),
              when,
              comment(item).isEmpty() ? comment(owner) : comment(item),
              proposed,
              at));
    }
  }

  private static String comment(Commented<?> item) {
    return Stream.concat(item.above().stream(), Stream.ofNullable(item.beside()))
        .collect(Collectors.joining(" "))
        .strip();
  }
}
