package dev.cento.review;

import dev.cento.corpus.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Puts the page's style, scripts and data in one file. Only the data holds users' text. */
final class Page {
  private static final List<String> SCRIPTS =
      List.of(
          "parts.js",
          "words.js",
          "lists.js",
          "editing.js",
          "texts.js",
          "rules.js",
          "changes.js",
          "training.js",
          "page.js");

  private Page() {}

  static String holding(PageData data) {
    // With no `<`, nothing in the data can close its element or open a comment.
    String json = Json.print(data).replace("<", "\\u003c");
    String scripts = SCRIPTS.stream().map(Page::resource).collect(Collectors.joining("\n"));
    return resource("page.html")
        .formatted(data.live() == null ? "'none'" : "'self'", resource("page.css"), json, scripts);
  }

  private static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
