package dev.cento.syntax;

import dev.cento.diagnostic.Position;
import java.util.List;
import java.util.Map;

/** A piece of a YAML file. Scalars stay text, so {@code 0600} and {@code NO} stay as typed. */
sealed interface YamlNode {
  Position at();

  /**
   * One text.
   *
   * @param column where the text begins if it stands in the file letter for letter, or else 0
   * @param absent whether it is YAML's null
   * @param cutShort whether it has no quotes and ends at a {@code #} that may be part of it
   * @param curled whether it has curly quotes where straight ones were meant
   */
  record Scalar(
      String text, Position at, int column, boolean absent, boolean cutShort, boolean curled)
      implements YamlNode {
    /** Where a stretch of the text stands, as nearly as is known. */
    Position at(int offset, int length) {
      return column == 0 ? at : new Position(at.file(), at.line(), column + offset, length);
    }
  }

  record Sequence(List<YamlNode> items, Position at) implements YamlNode {}

  /**
   * Keys and values in file order.
   *
   * @param comments the {@code #} comments above and in it, other than those of inner mappings
   */
  record Mapping(Map<String, Entry> entries, Position at, List<String> comments)
      implements YamlNode {}

  record Entry(Position key, YamlNode value) {}
}
