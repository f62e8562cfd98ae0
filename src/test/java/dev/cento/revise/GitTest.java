package dev.cento.revise;

import static dev.cento.cli.Run.cento;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.Cento;
import dev.cento.cli.Main;
import dev.cento.rulebook.Rewriter;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.Books;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives real git, set up as docs/git.md says. */
class GitTest {
  private static final String SHIPS =
      """
      rulebook ships
      format 1
      language en

      attribute ship: text

      schema plain "{ship} is a yacht." weight 0.5
      """;

  @TempDir Path repository;
  @TempDir Path tools;

  @ParameterizedTest
  @ValueSource(strings = {"fleet.cento", "fleet.yaml"})
  void twoBranchesEditDifferentFieldsAndOneRetrains(String name) throws Exception {
    Path book = repository.resolve(name);
    Path corpus = Files.writeString(repository.resolve("fleet.jsonl"), Fleet.first());
    cento("train", corpus, "-o", book);
    setUp();

    shell("git add . && git commit -m Learn && git branch wording");
    reword(book, "moored at", "based in");
    Files.writeString(corpus, Fleet.first() + Fleet.rows(2, 40, "moored at", true));
    assertThat(cento("train", corpus, "--update", book).out()).contains("Updated");
    shell("git commit -am Retrain && git checkout wording");
    reweigh(book);
    String diff = shell("git diff");
    shell("git commit -am Reword && git merge --no-edit main");

    assertThat(diff).containsPattern("changed (schema|link|fragment) ").contains("0.9876");
    Cento merged = Cento.load(book);
    assertThat(merged.generate(Map.of("ship", "Wren", "berths", 4, "port", "Ely")).text())
        .contains("based in Ely");
    assertThat(Books.read(book).book().all(Rule.class))
        .extracting(Rule::weight)
        .contains(Weight.of(9876));
    assertThat(merged.generate(Map.of("ship", "Wren", "berths", 4, "crew", 2)).text())
        .contains("crew of 2");
    assertThat(cento("train", corpus, "--update", book).out()).contains("up to date");
  }

  @Test
  void thePagesWayThroughAConflictInARebaseKeepsYourCommit() throws Exception {
    Path book = Files.writeString(repository.resolve("ships.cento"), SHIPS);
    setUp();
    shell("git add . && git commit -m Write && git branch mine");
    Files.writeString(book, SHIPS.replace("a yacht", "a boat").replace("0.5", "0.7"));
    shell("git commit -am Upstream && git checkout mine");
    Files.writeString(book, SHIPS.replace("a yacht", "a ketch"));
    shell("git commit -am Mine");

    String stopped = shell("! git rebase main");
    String page = Files.readString(Path.of("docs/git.md"));
    shell("export GIT_EDITOR=true\n" + block(page.substring(page.indexOf("### Conflicts")), "sh"));

    assertThat(stopped)
        .contains(
            "not taken: schema plain \"{ship} is a ketch.\"",
            "your own change is the incoming side")
        .doesNotContain("yours stays");
    assertThat(book).content().contains("a ketch", "0.7");
    assertThat(shell("git log --format=%s")).isEqualTo("Mine\nUpstream\nWrite\n");
  }

  @Test
  void aSyntaxErrorInOneBookLeavesTheRestOfTheDiff() throws Exception {
    Path broken = Files.writeString(repository.resolve("a.cento"), SHIPS);
    Path sound = Files.writeString(repository.resolve("b.cento"), SHIPS);
    setUp();
    shell("git add . && git commit -m Write");
    Files.writeString(broken, SHIPS + "schema \"oops\n");
    Files.writeString(sound, SHIPS.replace("yacht", "ketch"));

    assertThat(shell("git diff")).contains("a.cento:8", "--no-ext-diff", "changed schema plain");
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
    Rulebook reworded = Rewriter.ofWordings(w -> reword(w, from, to)).book(Books.read(book).book());
    Files.writeString(book, Books.print(reworded, book));
  }

  /** Changes a field that the other branch leaves alone. */
  private static void reweigh(Path book) throws IOException {
    Rulebook before = Books.read(book).book();
    Rule rule = before.all(Rule.class).get(0);
    Files.writeString(
        book, Books.print(BookEdits.replace(before, rule, rule.withWeight(Weight.of(9876))), book));
  }

  private static Wording reword(Wording wording, String from, String to) {
    return new Wording(
        wording.parts().stream()
            .map(
                p ->
                    p instanceof Wording.Words words
                        ? new Wording.Words(words.text().replace(from, to))
                        : p)
            .toList());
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
