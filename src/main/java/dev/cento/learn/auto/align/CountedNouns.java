package dev.cento.learn.auto.align;

import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.record.Value;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Where texts make a column's values plural after a count ("9 kettles" for {@code kettle}), learns
 * each value's plural as a table. A value that no text counts gets no row, since "deer" and "geese"
 * cannot be guessed.
 */
public final class CountedNouns {
  private static final String ENDING = "_plural";

  private final Column column;
  private final Lexicon lexicon;
  private final Map<Integer, String> plurals = new HashMap<>();

  /** The words after a count, which are part of a text's list of symbols. */
  private final List<List<Symbol>> places = new ArrayList<>();

  private CountedNouns(Column column, Lexicon lexicon) {
    this.column = column;
    this.lexicon = lexicon;
  }

  /** Puts a slot for the plural in the texts if the column needs one, and says whether it does. */
  static boolean mark(Column column, Sheet sheet, List<List<Symbol>> texts, Lexicon lexicon) {
    CountedNouns nouns = new CountedNouns(column, lexicon);
    column.present().stream()
        .forEach(row -> nouns.find(row, sheet.example(row).text(), texts.get(row)));
    if (nouns.places.stream().filter(words -> !words.get(0).isSlot()).count() < 3) {
      return false;
    }
    ValueSpelling spelling = nouns.table(sheet);
    for (List<Symbol> words : nouns.places) {
      Symbol first = words.get(0);
      int end = words.get(words.size() - 1).end();
      String text =
          words.stream().map(s -> (s.spaced() ? " " : "") + s.text()).collect(Collectors.joining());
      words.clear();
      words.add(Symbol.slot(spelling, text.strip(), first.spaced(), first.start(), end));
    }
    return true;
  }

  /** Whether the symbol is the slot for a value's plural. */
  public static boolean isPlural(Symbol symbol) {
    return symbol.isSlot() && symbol.is("{" + symbol.columns().get(0) + ENDING + "}");
  }

  /** Whether the column is a table of plurals. */
  public static boolean isTable(Column table) {
    return table.origin() == Column.Origin.LOOKUP && table.name().endsWith(ENDING);
  }

  private void find(int row, String text, List<Symbol> symbols) {
    String value = column.text(column.code(row));
    for (int from = 1; from < symbols.size(); from++) {
      if (!isSeveral(symbols.get(from - 1), row)) {
        continue;
      }
      for (int to = from; to < symbols.size() && (to == from || !symbols.get(to).isSlot()); to++) {
        String words = text.substring(symbols.get(from).start(), symbols.get(to).end());
        if (symbols.get(to).isSlot()
            ? symbols.get(to).copies(column)
            : lexicon.singular(words).filter(value::equals).isPresent()) {
          plurals.merge(column.code(row), words, (old, now) -> old.equals(value) ? now : old);
          places.add(symbols.subList(from, to + 1));
          return;
        }
      }
    }
  }

  private static boolean isSeveral(Symbol count, int row) {
    return count.isSlot()
        && count.isNumber()
        && !count.columns().get(0).text(count.columns().get(0).code(row)).equals("1");
  }

  private ValueSpelling table(Sheet sheet) {
    String name = column + ENDING;
    Column table =
        sheet.add(
            new Column.Definition(
                name,
                Column.Origin.LOOKUP,
                new Operand.Name(name),
                List.of(column),
                Column.Type.LIST),
            row ->
                plurals.containsKey(column.code(row))
                    ? new Value.Items(List.of(plurals.get(column.code(row))))
                    : null);
    return new ValueSpelling(
        column,
        "{" + name + "}",
        List.of(new ValueSpelling.Variant(Wording.of(Wording.Copy.of(name)), Condition.ALWAYS)),
        Requirement.present(table));
  }
}
