package dev.cento.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code cento review} answers, without a browser. */
class ReviewServerTest {
  private static final String BOOK =
      """
      rulebook shops
      format 1
      include "house.cento"

      attribute name: text

      schema plain "{name} is a shop."
      """;
  private static final String ACCEPT = "{\"version\": 0, \"preview\": 1}";

  @TempDir Path folder;
  private Path book;
  private Path records;
  private LiveReview review;
  private String host;
  private String token;

  @BeforeEach
  void start() throws IOException {
    Files.writeString(folder.resolve("house.cento"), "schema spare \"{name}.\" weight 0.1\n");
    book = Files.writeString(folder.resolve("shops.cento"), BOOK);
    records = Files.writeString(folder.resolve("shops.csv"), "name\nOrla\n");
    review = LiveReview.start(book, records);
    host = "Host: " + review.address().getAuthority();
    token = "?" + review.address().getQuery();
  }

  @AfterEach
  void stop() {
    review.close();
  }

  @Test
  void itServesItsPageOnLoopbackUnderEitherName() throws IOException {
    assertThat(review.address().getHost()).isEqualTo("127.0.0.1");
    assertThat(send("GET /" + token, host, ""))
        .startsWith("HTTP/1.1 200")
        .contains("Orla", "frame-ancestors 'none'");
    assertThat(send("GET /" + token, "Host: localhost:" + review.address().getPort(), ""))
        .startsWith("HTTP/1.1 200");
    assertThat(send("GET /shops.csv" + token, host, "")).startsWith("HTTP/1.1 404");
  }

  @Test
  void itRefusesAnotherTokenOriginOrHost() throws IOException {
    assertThat(reword(0)).contains("Orla is a store.");
    for (String request : new String[] {"GET /", "GET /data", "GET /version", "POST /accept"}) {
      assertRefused(send(request, host, ACCEPT), "token");
      assertRefused(send(request + "?token=", host, ACCEPT), "token");
      assertRefused(send(request + token + "0", host, ACCEPT), "token");
      assertRefused(
          send(request + token, "Host: shop.example:" + review.address().getPort(), ACCEPT),
          "host");
      assertRefused(send(request + token, "Accept: */*", ACCEPT), "host");
      for (String origin : new String[] {"http://shop.example", "http://127.0.0.1:1", "null"}) {
        assertRefused(send(request + token, host + "\r\nOrigin: " + origin, ACCEPT), "origin");
      }
    }
    assertThat(book).hasContent(BOOK);
    post("accept", ACCEPT);
    assertThat(book).content().contains("is a store.");
  }

  @Test
  void anEditMadeMeanwhileIsNeverOverwritten() throws IOException {
    reword(0);
    String theirs = BOOK.replace("a shop", "a stop");
    Files.writeString(book, theirs);
    assertThat(post("accept", ACCEPT)).contains("changed meanwhile");
    assertThat(post("accept", "{\"version\": 1, \"preview\": 1}")).contains("changed meanwhile");
    assertThat(book).hasContent(theirs);
  }

  @Test
  void undoRestoresTheFileUnlessItHasChangedSince() throws IOException {
    reword(0);
    post("accept", ACCEPT);
    String edited = Files.readString(book);
    Files.writeString(book, edited + "# mine\n");
    assertThat(post("undo", "{\"version\": 1}")).contains("not undone");
    assertThat(book).content().endsWith("# mine\n");

    Files.writeString(book, edited);
    post("undo", "{\"version\": 2}");
    assertThat(book).hasContent(BOOK);
  }

  @Test
  void itFollowsTheRecordsAndIncludedFilesThroughErrors() throws IOException {
    Files.writeString(records, "name\nPuffin\n");
    assertThat(send("GET /data" + token, host, "")).contains("Puffin");
    Files.delete(folder.resolve("house.cento"));
    assertThat(send("GET /data" + token, host, "")).contains("Puffin", "until this is mended");
    Files.writeString(folder.resolve("house.cento"), "always add \"Do come.\"\n");
    assertThat(send("GET /data" + token, host, "")).contains("Do come.", "\"problem\":null");
  }

  @Test
  void badRequestsGetAMessage() throws IOException {
    assertThat(post("preview", "{")).startsWith("HTTP/1.1 400");
    assertThat(post("preview", "null")).startsWith("HTTP/1.1 400");
    assertThat(post("accept", "{}")).contains("Preview this one again");
    assertThat(reword(99)).contains("changed or removed");
    assertThat(reword(1)).contains("stands in an included file");
    assertThat(post("preview", "{\"action\": \"correct\", \"seen\": {\"name\": \"Tern\"}}"))
        .contains("changed or moved");
    assertThat(book).hasContent(BOOK);
  }

  @Test
  void aPortInUseAndRecordsFromStdinAreNamed() {
    Run run = Run.cento("review", book, "--records", records, "--port", review.address().getPort());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("cannot listen on port");
    assertThat(Run.cento("review", book, "--records", "-").err()).contains("must be in a file");
  }

  private static void assertRefused(String answer, String cause) {
    assertThat(answer).startsWith("HTTP/1.1 403").contains(cause).doesNotContain("Orla");
  }

  private String reword(int rule) throws IOException {
    return post(
        "preview",
        "{\"action\": \"reword\", \"rule\": " + rule + ", \"text\": \"{name} is a store.\"}");
  }

  private String post(String path, String body) throws IOException {
    return send("POST /" + path + token, host, body);
  }

  /** Java's HTTP clients do not let a caller set Host. */
  private String send(String request, String headers, String body) throws IOException {
    try (Socket socket = new Socket(review.address().getHost(), review.address().getPort())) {
      String message =
          String.join(
              "\r\n",
              request + " HTTP/1.1",
              headers,
              "Connection: close",
              "Content-Length: " + body.length(),
              "",
              body);
      socket.getOutputStream().write(message.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
