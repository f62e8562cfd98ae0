package dev.cento.review;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cento.corpus.Json;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Serves a review to one user's browser. It answers one request at a time. */
public final class ReviewServer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  /** Far more than any text that a person types. */
  private static final int MOST_BYTES = 1 << 20;

  private final String query = "token=" + UUID.randomUUID();
  private final Review review;
  private final PrintWriter log;
  private final HttpServer server;

  private record Answer(int status, String type, String body) {
    static Answer json(Object value) {
      return new Answer(HTTP_OK, "application/json", Json.print(value));
    }

    static Answer error(int status, String message) {
      return new Answer(status, "text/plain", message);
    }
  }

  /** Starts to listen, on any free port if {@code port} is 0. */
  public ReviewServer(Review review, int port, PrintWriter log) throws IOException {
    this.review = review;
    this.log = log;
    InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    server = HttpServer.create(new InetSocketAddress(loopback, port), 0);
    server.createContext("/", this::handle);
    server.start();
  }

  /** The page's address, with the token that every request must have. */
  public String address() {
    return "http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/?" + query;
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Answer answer;
      try {
        answer = refusal(exchange).orElse(null);
        answer = answer == null ? route(exchange) : answer;
      } catch (RuntimeException bug) {
        bug.printStackTrace(log);
        answer =
            Answer.error(
                HTTP_INTERNAL_ERROR,
                "This is a bug in Cento. Please report it with the lines in the terminal.");
      }
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", answer.type() + "; charset=utf-8");
      headers.set("Cache-Control", "no-store");
      headers.set("Content-Security-Policy", "frame-ancestors 'none'");
      headers.set("Referrer-Policy", "same-origin");
      headers.set("X-Content-Type-Options", "nosniff");
      byte[] body = answer.body().getBytes(UTF_8);
      exchange.sendResponseHeaders(answer.status(), body.length);
      exchange.getResponseBody().write(body);
    }
  }

  /** Another site can reach loopback through the user's browser, under its own name or origin. */
  private Optional<Answer> refusal(HttpExchange exchange) {
    int port = server.getAddress().getPort();
    String host = String.valueOf(exchange.getRequestHeaders().getFirst("Host"));
    String origin = exchange.getRequestHeaders().getFirst("Origin");
    String given = String.valueOf(exchange.getRequestURI().getRawQuery());
    String cause = null;
    if (!List.of(LOOPBACK + ":" + port, "localhost:" + port).contains(host)) {
      cause = "is for another host";
    } else if (origin != null && !origin.equals("http://" + host)) {
      cause = "comes from another origin";
    } else if (!MessageDigest.isEqual(query.getBytes(UTF_8), given.getBytes(UTF_8))) {
      cause = "lacks this review's token";
    }
    return Optional.ofNullable(cause)
        .map(
            why ->
                Answer.error(
                    HTTP_FORBIDDEN,
                    "This request " + why + ". Open the address that `cento review` printed."));
  }

  private Answer route(HttpExchange exchange) throws IOException {
    review.refresh();
    return switch (exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath()) {
      case "GET /" -> new Answer(HTTP_OK, "text/html", Page.holding(review.data()));
      case "GET /data" -> Answer.json(review.data());
      case "GET /version" -> Answer.json(Map.of("version", review.version()));
      case "POST /preview" -> edit(exchange, review::preview);
      case "POST /accept" -> edit(exchange, done(review::accept));
      case "POST /undo" -> edit(exchange, done(review::undo));
      default -> Answer.error(HTTP_NOT_FOUND, "There is no such page.");
    };
  }

  private static Function<Review.Request, Object> done(Consumer<Review.Request> action) {
    return request -> {
      action.accept(request);
      return Map.of();
    };
  }

  private Answer edit(HttpExchange exchange, Function<Review.Request, Object> action)
      throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(MOST_BYTES + 1);
    if (body.length > MOST_BYTES) {
      return Answer.error(HTTP_ENTITY_TOO_LARGE, "An edit can be up to 1 MB.");
    }
    Review.Request request = Json.parse(body, Review.Request.class).orElse(null);
    if (request == null) {
      return Answer.error(HTTP_BAD_REQUEST, "This request is not one that the page makes.");
    }
    String error;
    try {
      return Answer.json(action.apply(request));
    } catch (Review.Refusal refusal) {
      error = String.valueOf(refusal.getMessage());
    } catch (InputException mistake) {
      error =
          mistake.diagnostics().stream().map(Diagnostic::message).collect(Collectors.joining("\n"));
    }
    review.refresh();
    return Answer.json(Map.of("error", error, "stale", request.version() != review.version()));
  }
}
