package dev.cento.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cento.cli.Main;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Speaks the protocol, byte for byte, to a real {@code cento lsp} process. */
final class Editor {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int PATIENCE_SECONDS = 40;

  final Process process;
  private final List<JsonNode> unread = new ArrayList<>();
  private final BlockingQueue<JsonNode> received = new LinkedBlockingQueue<>();
  private int requests;

  Editor(Path log) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    process =
        new ProcessBuilder(java, "-cp", classes, Main.class.getName(), "lsp")
            .redirectError(log.toFile())
            .start();
    Thread reader = new Thread(this::receiveAll);
    reader.setDaemon(true);
    reader.start();
  }

  void tell(String method, Object params) throws IOException {
    send(Map.of("jsonrpc", "2.0", "method", method, "params", params));
  }

  JsonNode ask(String method, Object params) throws IOException {
    int id = ++requests;
    send(Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", params));
    JsonNode answer = await(message -> message.path("id").asInt() == id);
    if (answer.has("error")) {
      throw new AssertionError(answer.toString());
    }
    return answer.path("result");
  }

  JsonNode ask(String feature, Path file, int line, int character) throws IOException {
    Map<String, Object> params = new HashMap<>(about(file));
    params.put("position", Map.of("line", line, "character", character));
    params.put("options", Map.of("tabSize", 2, "insertSpaces", true));
    return ask("textDocument/" + feature, params);
  }

  void open(Path file, String text) throws IOException {
    open(uri(file), text);
  }

  /** Waits for the server to ask something, and grants it. */
  JsonNode grant(String method) throws IOException {
    JsonNode request = await(message -> message.path("method").asText().equals(method));
    send(
        JSON.createObjectNode()
            .put("jsonrpc", "2.0")
            .putNull("result")
            .set("id", request.get("id")));
    return request.path("params");
  }

  void open(String uri, String text) throws IOException {
    tell(
        "textDocument/didOpen",
        Map.of(
            "textDocument", Map.of("uri", uri, "languageId", "cento", "version", 1, "text", text)));
  }

  void change(Path file, String text) throws IOException {
    tell(
        "textDocument/didChange",
        Map.of(
            "textDocument", Map.of("uri", uri(file), "version", 2),
            "contentChanges", List.of(Map.of("text", text))));
  }

  void close(Path file) throws IOException {
    tell("textDocument/didClose", about(file));
  }

  /** Waits until the file's errors, each as {@code line:character message}, are as wanted. */
  List<String> errors(Path file, Predicate<List<String>> wanted) throws IOException {
    return errors(uri(file), wanted);
  }

  List<String> errors(String uri, Predicate<List<String>> wanted) throws IOException {
    return diagnostics(uri, 1, wanted);
  }

  List<String> warnings(Path file, Predicate<List<String>> wanted) throws IOException {
    return diagnostics(uri(file), 2, wanted);
  }

  private List<String> diagnostics(String uri, int severity, Predicate<List<String>> wanted)
      throws IOException {
    JsonNode found =
        await(
            message ->
                message.at("/params/uri").asText().equals(uri)
                    && wanted.test(listed(message, severity)));
    return listed(found, severity);
  }

  private static List<String> listed(JsonNode message, int severity) {
    List<String> lines = new ArrayList<>();
    for (JsonNode one : message.at("/params/diagnostics")) {
      if (one.path("severity").asInt() == severity) {
        lines.add(start(one) + " " + one.path("message").asText());
      }
    }
    return lines;
  }

  static String start(JsonNode ranged) {
    return ranged.at("/range/start/line") + ":" + ranged.at("/range/start/character");
  }

  static String uri(Path file) {
    return file.toUri().toString();
  }

  private static Map<String, Object> about(Path file) {
    return Map.of("textDocument", Map.of("uri", uri(file)));
  }

  private void send(Object message) throws IOException {
    byte[] body = JSON.writeValueAsBytes(message);
    process
        .getOutputStream()
        .write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
    process.getOutputStream().write(body);
    process.getOutputStream().flush();
  }

  private JsonNode await(Predicate<JsonNode> wanted) throws IOException {
    for (int i = 0; ; i++) {
      if (i == unread.size()) {
        unread.add(next());
      }
      if (wanted.test(unread.get(i))) {
        return unread.remove(i);
      }
    }
  }

  private JsonNode next() throws IOException {
    try {
      JsonNode message = received.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      if (message == null) {
        throw new IOException("the awaited message did not come; these did: " + unread);
      }
      return message;
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }

  private void receiveAll() {
    try {
      while (true) {
        received.add(receive());
      }
    } catch (IOException ended) {
      received.add(JSON.valueToTree(ended.toString()));
    }
  }

  private JsonNode receive() throws IOException {
    InputStream in = process.getInputStream();
    StringBuilder header = new StringBuilder();
    while (!header.toString().endsWith("\r\n\r\n")) {
      int next = in.read();
      if (next < 0) {
        throw new EOFException("the server ended");
      }
      header.append((char) next);
    }
    int length = Integer.parseInt(header.toString().replace("Content-Length:", "").strip());
    return JSON.readTree(in.readNBytes(length));
  }
}
