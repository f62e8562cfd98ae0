package dev.cento.rulebook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code table kind gives gender: m | f, plural}: further values for an attribute's values.
 *
 * @param file a CSV file that holds the rows; the checker reads them into {@code rows}
 * @param closing the comment lines below the last row
 */
public record Table(
    String attribute,
    List<Column> columns,
    @Nullable String file,
    List<Commented<Row>> rows,
    List<String> closing)
    implements Statement {
  /** A value that the table gives: a text, a number or one of the listed {@code values}. */
  public record Column(String name, Attribute.Type type, List<String> values) implements Node {}

  /** One value of the attribute, and a cell for each column. An empty cell is absent. */
  public record Row(String key, List<String> cells) implements Node {}

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.table(this);
  }
}
