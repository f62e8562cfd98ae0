package dev.cento.revise;

import static dev.cento.cli.Run.cento;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.Cento;
import dev.cento.cli.Main;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives real git, set up as docs/git.md says. */
class GitTest {
  @TempDir Path repository;
  @TempDir Path tools;

  @ParameterizedTest
  @ValueSource(strings = {"fleet.cento", "fleet.yaml"})
  void twoBranchesEditDifferentRulesAndOneRetrains(String name) throws Exception {
    Path book = repository.resolve(name);
    Path corpus = Files.writeString(repository.resolve("fleet.jsonl"), Fleet.first());
    cento("train", corpus, "-o", book);
    setUp();

    shell("git add . && git commit -m Learn && git branch wording");
    reword(book, "moored at", "based in");
    Files.writeString(corpus, Fleet.first() + Fleet.rows(2, 40, "moored at", true));
    assertThat(cento("train", corpus, "--update", book).out()).contains("Updated");
    shell("git commit -am Retrain && git checkout wording");
    Rule other = rewordAnother(book);
    String diff = shell("git diff");
    shell("git commit -am Reword && git merge --no-edit main");

    assertThat(diff).containsPattern("changed (schema|link|fragment) ").contains("Ahoy");
    Cento merged = Cento.load(book);
    assertThat(merged.generate(Map.of("ship", "Wren", "berths", 4, "port", "Ely")).text())
        .contains("based in Ely");
    assertThat(Books.read(book).book().all(Rule.class))
        .extracting(Rule::wording)
        .contains(other.wording());
    assertThat(merged.generate(Map.of("ship", "Wren", "berths", 4, "crew", 2)).text())
        .contains("crew of 2");
    assertThat(cento("train", corpus, "--update", book).out()).contains("up to date");
  }

  /** Runs the page's own lines, with a {@code cento} on the path that runs these classes. */
  private void setUp() throws Exception {
    Path launcher = tools.resolve("cento");
    Files.writeString(
        launcher,
        "#!/bin/sh\nexec '%s/bin/java' -XX:TieredStopAtLevel=1 -cp '%s' %s \"$@\"\n"
            .formatted(
                System.getProperty("java.home"),
                System.getProperty("java.class.path"),
                Main.class.getName()));
    assertThat(launcher.toFile().setExecutable(true)).isTrue();
    shell(
        "git init -b main && git config user.name Test && git config user.email test@example.com");
    String page = Files.readString(Path.of("docs/git.md"));
    Files.writeString(
        repository.resolve(".gitattributes"), block(page, "gitattributes").replace("rules/", ""));
    shell(block(page, "sh"));
  }

  private static String block(String page, String language) {
    int start = page.indexOf('\n', page.indexOf("```" + language)) + 1;
    return page.substring(start, page.indexOf("```", start));
  }

  private static void reword(Path book, String from, String to) throws IOException {
    Rulebook reworded =
        Rewrite.statements(
            Books.read(book).book(),
            s ->
                s instanceof Rule r
                    ? Rewrite.with(r, r.name(), reword(r.wording(), from, to), r.when(), r.weight())
                    : s);
    Files.writeString(book, Books.print(reworded, book));
  }

  /** Rewords a rule that the other branch leaves alone. */
  private static Rule rewordAnother(Path book) throws IOException {
    Rulebook before = Books.read(book).book();
    Rule rule =
        before.all(Rule.class).stream()
            .filter(r -> !DslPrinter.print(r.wording()).contains("moored"))
            .findFirst()
            .orElseThrow();
    List<Wording.Part> parts = new ArrayList<>(rule.wording().parts());
    parts.add(new Wording.Words(" Ahoy!"));
    Rule reworded = Rewrite.with(rule, rule.name(), new Wording(parts), rule.when(), rule.weight());
    Files.writeString(
        book, Books.print(Rewrite.statements(before, s -> s.equals(rule) ? reworded : s), book));
    return reworded;
  }

  private static Wording reword(Wording wording, String from, String to) {
    List<Wording.Part> parts = new ArrayList<>();
    for (Wording.Part part : wording.parts()) {
      if (part instanceof Wording.Words words) {
        parts.add(new Wording.Words(words.text().replace(from, to)));
      } else {
        parts.add(
            part instanceof Wording.Optional o
                ? new Wording.Optional(reword(o.wording(), from, to))
                : part);
      }
    }
    return new Wording(parts);
  }

  private String shell(String commands) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-ec", commands)
            .directory(repository.toFile())
            .redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
    builder.environment().put("PATH", tools + File.pathSeparator + System.getenv("PATH"));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
