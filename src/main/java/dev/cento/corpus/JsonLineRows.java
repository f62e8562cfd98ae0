package dev.cento.corpus;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.cento.corpus.Lines.Line;
import dev.cento.corpus.Trees.Tree;
import dev.cento.diagnostic.Position;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON Lines. Each line is parsed alone, so that a broken one costs no other. */
final class JsonLineRows implements RowSource {
  private final Lines lines;
  private final Expected expected;

  JsonLineRows(Lines lines, Expected expected) {
    this.expected = expected;
    this.lines = lines;
  }

  @Override
  public @Nullable InputRow next() throws IOException {
    for (Line line = lines.next(); line != null; line = lines.next()) {
      Position position = Position.of(lines.file(), line.number());
      String text = line.text().strip();
      int start = text.startsWith("\uFEFF") ? 1 : 0;
      int end = text.length() - (text.endsWith(",") ? 1 : 0);
      try (JsonParser parser = TreeRows.JSON.createParser(text.substring(start, end))) {
        if (!Cells.isCodeFence(text) && parser.nextToken() != null) {
          Tree tree = Trees.read(parser);
          return parser.nextToken() == null
              ? Flattener.row(position, tree, expected.recordList())
              : InputRow.faulty(position, Map.of(), "this line holds more than one record");
        }
      } catch (JsonProcessingException e) {
        return InputRow.faulty(position, Map.of(), TreeRows.problem("JSON", e));
      }
    }
    return null;
  }
}
