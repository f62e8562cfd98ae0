package dev.cento.learn.auto.write;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.choose.FactNeeds;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Evidence;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the attributes and tables of a learned rulebook. */
public final class DeclarationWriter {
  /** A longer list of values that texts copy tells a reader nothing. */
  static final int FEW = 8;

  private DeclarationWriter() {}

  static boolean canList(Column column) {
    return column.isClosed() && column.type() == Column.Type.TEXT;
  }

  /**
   * The attribute for a column. A closed one shows its values, so that a new value is reported,
   * unless it is only ever copied.
   *
   * @param tested the names that the rules' conditions and choices use
   */
  public static Commented<Attribute> attribute(
      Column column,
      AlignedCorpus corpus,
      FactNeeds.Need need,
      Set<String> tested,
      @Nullable String header) {
    boolean listed =
        canList(column)
            && !column.equals(corpus.subject())
            && (column.distinct() <= FEW || corpus.copyRate(column) < Evidence.SIGMA)
            && (tested.contains(column.name())
                || corpus.copyRate(column) < Evidence.SIGMA
                || column.isConstant()
                || need.when() != null);
    Attribute.Type type =
        switch (column.type()) {
          case TEXT -> listed ? Attribute.Type.LISTED : Attribute.Type.TEXT;
          case NUMBER -> Attribute.Type.NUMBER;
          case LIST -> Attribute.Type.LIST;
          case DATE -> Attribute.Type.DATE;
          case TIME -> Attribute.Type.TIME;
        };
    // A fact that texts mostly leave out gets no mark: with no rule it is reported, and with one it
    // is said.
    boolean silent = need.mark() == Attribute.Need.SILENT;
    Requirement when = need.when();
    if (when == null
        && column.isConstant()
        && !listed
        && need.mark() == Attribute.Need.SILENT
        && column.isNumber()) {
      when = Requirement.among(column, code -> true);
    }
    Attribute attribute =
        new Attribute(
            column.name(),
            type,
            listed ? values(column) : List.of(),
            column.name().equals(header) ? null : header,
            corpus.isRepeatable(column) && !corpus.copied(column).isEmpty(),
            null,
            silent ? Attribute.Need.SILENT : Attribute.Need.REQUIRED,
            when == null || !silent ? Condition.ALWAYS : ConditionWriter.of(when),
            listed,
            List.of());
    return need.mark() == Attribute.Need.REQUIRED || (!silent && when != null)
        ? Commented.bare(attribute)
        : Commented.beside(
            attribute,
            column.equals(corpus.gender())
                ? "words agree with it"
                : "said in %s of %s texts".formatted(need.said(), need.of()));
  }

  /** The names that these rules' conditions and choices use. */
  public static Set<String> tested(List<Commented<Statement>> rules) {
    Contents contents = Contents.of(new Rulebook(rules));
    Set<String> tested = new HashSet<>();
    contents.all(Wording.Choice.class).forEach(choice -> tested.add(choice.name()));
    Stream.concat(
            contents.all(Condition.Compare.class).stream()
                .filter(
                    c ->
                        !(c.right() instanceof Operand.Name other)
                            || Column.isYesOrNo(other.name())),
            contents.all(Condition.In.class).stream())
        .forEach(condition -> tested.addAll(Contents.of(condition).used(NameUse.Role.VALUE)));
    return tested;
  }

  /** The definitions and tables that these rules need. */
  public static List<Commented<Statement>> definitions(
      Sheet sheet, Map<String, Operand> aliases, List<Commented<Statement>> rules) {
    List<String> used = Contents.of(new Rulebook(rules)).used(NameUse.Role.VALUE);
    List<Statement> needed = new ArrayList<>();
    aliases.forEach((name, value) -> needed.add(new Statement.Define(name, value)));
    for (Column column : sheet.columns()) {
      if (used.contains(column.name()) && column.origin() == Column.Origin.DERIVED) {
        needed.add(new Statement.Define(column.name(), column.operand()));
      } else if (used.contains(column.name()) && column.origin() == Column.Origin.LOOKUP) {
        needed.add(table(column));
      }
    }
    return needed.stream().map(Commented::bare).toList();
  }

  private static Table table(Column lookup) {
    Column key = lookup.sources().get(0);
    Map<String, String> rows = new TreeMap<>();
    for (int row : lookup.present().stream().toArray()) {
      List<String> keys = key.value(key.code(row)).items();
      for (int i = 0; i < keys.size(); i++) {
        rows.put(keys.get(i), lookup.value(lookup.code(row)).items().get(i));
      }
    }
    boolean listed = lookup.isClosed();
    return new Table(
        key.name(),
        List.of(
            new Table.Column(
                lookup.name(),
                listed ? Attribute.Type.LISTED : Attribute.Type.TEXT,
                listed ? values(lookup) : List.of())),
        null,
        rows.entrySet().stream()
            .map(row -> Commented.bare(new Table.Row(row.getKey(), List.of(row.getValue()))))
            .toList(),
        List.of());
  }

  private static List<String> values(Column column) {
    return IntStream.range(0, column.distinct()).mapToObj(column::text).toList();
  }
}
