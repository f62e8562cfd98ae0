package dev.cento.quality;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A line of a corpus, with each list as its JSON. A record to be described has an empty text. */
record Row(Map<String, String> data, String text) {
  static final ObjectMapper JSON = new ObjectMapper();

  static List<Row> read(Path file) throws IOException {
    List<Row> rows = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      var node = JSON.readTree(line);
      Map<String, String> data = new TreeMap<>();
      node.get("data").properties().forEach(e -> data.put(e.getKey(), cell(e.getValue())));
      rows.add(new Row(data, node.path("text").asText()));
    }
    return rows;
  }

  private static String cell(JsonNode value) {
    return value.isArray() ? value.toString() : value.asText();
  }

  static Path write(Path file, List<Row> rows) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Row row : rows) {
      Map<String, Object> data = new TreeMap<>();
      row.data.forEach((a, v) -> data.put(a, v.startsWith("[\"") ? new RawValue(v) : v));
      lines.add(
          JSON.writeValueAsString(
              row.text.isEmpty() ? Map.of("data", data) : Map.of("data", data, "text", row.text)));
    }
    return Files.write(file, lines);
  }

  Row with(String attribute, String value) {
    Map<String, String> changed = new TreeMap<>(data);
    changed.put(attribute, value);
    return new Row(changed, text);
  }
}
