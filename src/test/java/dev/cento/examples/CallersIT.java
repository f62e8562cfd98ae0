package dev.cento.examples;

import static dev.cento.cli.Run.cento;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.cento.Cento;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/calling.md. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CallersIT {
  private static final Path BOOK = Path.of("examples/cafes/cafes.cento");
  private static final Map<String, ?> ORLA =
      Map.of("name", "Orla", "kind", "bakery", "sells", List.of("figs", "oats"));

  @TempDir Path folder;

  private static String text(Map<String, ?> record) {
    return Cento.load(BOOK).generate(record).text() + "\n";
  }

  @Test
  void pythonAsksForOneTextAtATime() throws Exception {
    assumeFalse(Shell.run("command -v python3 || true", folder).isEmpty(), "python3 is absent");
    assertThat(
            Shell.run("python3 examples/hosts/caller.py ./cento " + BOOK + " 2>/dev/null", folder))
        .isEqualTo(text(Map.of("name", "Una", "kind", "tea room", "area", "Leith")) + text(ORLA));
  }

  @Test
  void theServiceGivesATextOrWhyThereIsNone() throws Exception {
    Path jar = folder.resolve("cafes.jar");
    cento("compile", BOOK, "--target", "java", "--class", "com.acme.Cafes", "--jar", "-o", jar);
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process service =
        new ProcessBuilder(java, "-cp", jar.toString(), "examples/hosts/Service.java", "0")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      String address = service.inputReader(UTF_8).readLine();
      HttpResponse<String> good = get(address + "?name=Orla&kind=bakery&sells=figs&sells=oats");
      assertThat(good.statusCode()).isEqualTo(200);
      assertThat(good.body()).isEqualTo(text(ORLA));
      HttpResponse<String> bad = get(address + "?name=Zo%C3%AB&seats=tr%C3%A8s+peu");
      assertThat(bad.statusCode()).isEqualTo(422);
      assertThat(bad.body()).contains("`seats`", "très peu");
    } finally {
      service.destroy();
    }
  }

  private static HttpResponse<String> get(String address) throws Exception {
    return HttpClient.newBuilder()
        .proxy(HttpClient.Builder.NO_PROXY)
        .build()
        .send(
            HttpRequest.newBuilder(URI.create(address)).build(),
            HttpResponse.BodyHandlers.ofString());
  }
}
