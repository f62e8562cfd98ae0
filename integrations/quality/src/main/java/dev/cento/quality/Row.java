package dev.cento.quality;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A line of a corpus. A record to be described has an empty text. */
record Row(Map<String, String> data, String text) {
  static final ObjectMapper JSON = new ObjectMapper();

  static List<Row> read(Path file) throws IOException {
    List<Row> rows = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      var node = JSON.readTree(line);
      Map<String, String> data = new TreeMap<>();
      node.get("data").properties().forEach(e -> data.put(e.getKey(), e.getValue().asText()));
      rows.add(new Row(data, node.path("text").asText()));
    }
    return rows;
  }

  static Path write(Path file, List<Row> rows) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Row row : rows) {
      lines.add(JSON.writeValueAsString(row.text.isEmpty() ? Map.of("data", row.data) : row));
    }
    return Files.write(file, lines);
  }

  Row with(String attribute, String value) {
    Map<String, String> changed = new TreeMap<>(data);
    changed.put(attribute, value);
    return new Row(changed, text);
  }
}
