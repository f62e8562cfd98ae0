import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.Cafes;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;

/**
 * Serves the class compiled from cafes.cento on this machine's loopback. It needs the JDK alone.
 */
public class Service {
  private static final Cafes CAFES = new Cafes();

  /** Takes a port, or 0 for any free one. */
  public static void main(String[] args) throws IOException {
    var address =
        new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(args[0]));
    HttpServer server = HttpServer.create(address, 0);
    server.createContext("/describe", Service::describe);
    server.setExecutor(Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors()));
    server.start();
    System.out.println("http://localhost:" + server.getAddress().getPort() + "/describe");
  }

  private static void describe(HttpExchange exchange) throws IOException {
    try {
      answer(exchange, 200, CAFES.apply(record(exchange.getRequestURI().getRawQuery())));
    } catch (IllegalArgumentException e) {
      answer(exchange, 422, e.getMessage());
    }
  }

  /** A name that stands more than once in the query is a list. */
  private static Map<String, Object> record(String query) {
    Map<String, List<String>> given = new HashMap<>();
    for (String pair : query == null ? new String[0] : query.split("&")) {
      String[] sides = pair.split("=", 2);
      given
          .computeIfAbsent(URLDecoder.decode(sides[0], UTF_8), name -> new ArrayList<>())
          .add(sides.length == 2 ? URLDecoder.decode(sides[1], UTF_8) : "");
    }
    Map<String, Object> record = new HashMap<>();
    given.forEach((name, values) -> record.put(name, values.size() == 1 ? values.get(0) : values));
    return record;
  }

  private static void answer(HttpExchange exchange, int status, String text) throws IOException {
    byte[] body = (text + "\n").getBytes(UTF_8);
    exchange.getResponseHeaders().set("Content-Type", "text/plain; charset=utf-8");
    exchange.sendResponseHeaders(status, body.length);
    try (var out = exchange.getResponseBody()) {
      out.write(body);
    }
  }
}
