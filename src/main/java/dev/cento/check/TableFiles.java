package dev.cento.check;

import dev.cento.corpus.InputRecord;
import dev.cento.corpus.ReadOptions;
import dev.cento.corpus.Records;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.syntax.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a table from the file that it names, as a file of records is read. */
final class TableFiles {
  private static final Pattern NAME = Pattern.compile("(?i).*\\.(csv|tsv|xlsx)");

  private TableFiles() {}

  /**
   * The table with the file's rows, each placed at its line.
   *
   * @param header another name that the first column may have
   */
  static Table filled(Table table, @Nullable String header, Path file, Positions positions) {
    Position whole = Position.of(file.toString());
    if (!NAME.matcher(file.toString()).matches()) {
      throw new InputException(whole, "a table's rows are in a .csv, .tsv or .xlsx file");
    }
    List<Commented<Statement>> attributes = new ArrayList<>();
    attributes.add(
        Commented.bare(
            new Attribute(
                table.attribute(),
                Attribute.Type.TEXT,
                List.of(),
                header,
                false,
                null,
                Attribute.Need.REQUIRED,
                Condition.ALWAYS,
                false,
                List.of())));
    for (Table.Column column : table.columns()) {
      attributes.add(
          Commented.bare(
              Attribute.of(column.name(), column.type()).withValues(column.values(), false)));
    }
    List<InputRecord> records =
        Records.readAll(file, new Rulebook(attributes), ReadOptions.DEFAULT);
    List<Commented<Table.Row>> rows = new ArrayList<>();
    for (InputRecord record : records) {
      if (record.fault() != null) {
        throw new InputException(record.position(), record.fault());
      }
      List<String> cells =
          table.columns().stream().map(column -> cell(record, column.name())).toList();
      rows.add(
          Commented.bare(
              positions.put(
                  new Table.Row(cell(record, table.attribute()), cells), record.position())));
    }
    for (Attribute column : new Rulebook(attributes).all(Attribute.class)) {
      if (!records.isEmpty()
          && records.stream().allMatch(record -> cell(record, column.name()).isEmpty())) {
        throw new InputException(
            whole, "it has no values under the header " + Spelling.cite(column.name()));
      }
    }
    Table filled =
        new Table(
            table.attribute(), table.columns(), table.file(), List.copyOf(rows), table.closing());
    positions.of(table).ifPresent(at -> positions.put(filled, at));
    return filled;
  }

  private static String cell(InputRecord record, String column) {
    return String.valueOf(record.values().getOrDefault(column, ""));
  }
}
