package dev.cento.corpus;

import dev.cento.record.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The E2E challenge's convention: a column {@code mr} of {@code key[value], key[value]}. */
final class MeaningRepresentations {
  static final String COLUMN = "mr";

  /** The column that holds the text beside it. */
  static final String TEXT = "ref";

  private static final Pattern PAIR = Pattern.compile("\\G([^\\[\\],]++)\\[([^\\]]*+)\\]\\s*+,?");

  private MeaningRepresentations() {}

  /** The row with its pairs as its cells, if it follows the convention. */
  static InputRow unpack(InputRow row) {
    for (Map.Entry<String, Value> cell : row.cells().entrySet()) {
      if (cell.getKey().equalsIgnoreCase(COLUMN)
          && cell.getValue() instanceof Value.Text pairs
          && pairs.text().contains("[")) {
        return unpack(row, pairs.text());
      }
    }
    return row;
  }

  private static InputRow unpack(InputRow row, String pairs) {
    Map<String, Value> cells = new LinkedHashMap<>();
    int end = 0;
    for (Matcher pair = PAIR.matcher(pairs); pair.find(); end = pair.end()) {
      if (!DialogueActs.add(cells, pair.group(1), pair.group(2))) {
        return DialogueActs.tooMany(row.position(), row.source());
      }
    }
    return end == pairs.length()
        ? new InputRow(row.position(), cells, row.cells(), row.source())
        : InputRow.faulty(
            row.position(),
            row.source(),
            "expected `key[value]` at " + Cells.quote(pairs.substring(end).strip()));
  }
}
