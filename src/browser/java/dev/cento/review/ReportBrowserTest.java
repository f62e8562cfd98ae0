package dev.cento.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.security.auth.module.UnixSystem;
import dev.cento.cli.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** Opens a report of 10,000 records in the headless Chromium that is on the PATH. */
class ReportBrowserTest {
  private static final String MARKUP = "</script><b>";
  private static final String BOOK =
      """
      rulebook shops
      format 1
      attribute name: text
      attribute seats: number
      attribute area: text
      fragment seats {
        "one table" when seats <= 4 weight 0.9
        "{seats} seats" weight 0.7
      }
      schema roomy "{name} has <seats>." weight 0.8, +0.05 if seats = 3
      schema plain "{name} is a shop." weight 0.6
      schema spare "{name} is huge." says seats when seats > 900
      """;

  @TempDir static Path folder;
  private static Path page;
  private static ChromeDriver browser;

  @BeforeAll
  static void writeTheReportAndStartChromium() throws IOException {
    page = folder.resolve("report.html");
    String records =
        IntStream.rangeClosed(1, 9_998)
            .mapToObj(n -> "Shop " + n + "," + (5 + n % 50) + ",\n")
            .collect(Collectors.joining("", "name,seats,area\n", MARKUP + ",3,\nOrla,,Leith\n"));
    String corpus =
        Stream.of("Tern", "Puffin", "Heron", "Gannet", "Curlew", "Dunlin", "Plover", MARKUP)
            .map(name -> "%s,%d,%1$s has %2$d seats.\n".formatted(name, 10 + name.length()))
            .collect(
                Collectors.joining(
                    "", "name,seats,text\n", "Wren,8,Wren has 8 seats and 77 lamps.\n"));
    Run run =
        Run.cento(
            "report", write("shops.cento", BOOK),
            "--records", write("shops.csv", records),
            "--against", write("old.cento", BOOK.replace("one table", "a stool")),
            "--corpus", write("corpus.csv", corpus),
            "-o", page);
    assertThat(run.status()).as(run.err()).isZero();

    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--window-size=1280,900",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"));
    if (new UnixSystem().getUid() == 0) {
      // Chromium refuses to start its sandbox as root.
      options.addArguments("--no-sandbox");
    }
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  @AfterAll
  static void stopChromium() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void open() {
    browser.get(page.toUri().toString());
  }

  @AfterEach
  void theConsoleHasNoErrors() {
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
  }

  @Test
  void aSearchFindsMarkupAsTypedAndAClickFindsTheRule() {
    find("#texts [name=search]").sendKeys(MARKUP);
    assertThat(texts("#texts .text")).containsExactly(MARKUP + " has one table.");
    assertThat(texts("#texts .text b")).isEmpty();

    find("#texts .piece[data-attribute=seats]").click();
    assertThat(find("#texts .chosen").getText())
        .containsSubsequence("fragment seats", "shops.cento:7", "schema roomy", "shops.cento:10");
    assertThat(find("#texts .lowest").getText())
        .contains("0.85", "schema roomy", "minimum", "+0.05 if seats = 3");
    assertThat(find("#texts .detail").getText())
        .contains(MARKUP + " is a shop.", "it leaves seats unsaid");
  }

  @Test
  void theLeastConfidentTextComesFirstAndOnlyOnePageIsDrawn() {
    assertThat(find("#texts .rows > li").getText()).contains("Orla is a shop.", "unsaid: area");
    assertThat(browser.findElements(By.cssSelector("#texts .rows > li"))).hasSize(50);
    find("#texts .pager button:last-child").click();
    assertThat(find("#texts [role=status]").getText()).isEqualTo("51–100 of 10,000 texts");
    find("#texts [name=state]").sendKeys("Any");
    assertThat(texts("#texts .text")).containsExactly("Orla is a shop.");
  }

  @Test
  void theKeyboardReachesPiecesAndTabs() {
    find("#texts [type=checkbox]").sendKeys(Keys.TAB);
    press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    assertThat(find("#texts .chosen").getText()).contains("\"{seats} seats\"");
    find("#texts-tab").sendKeys(Keys.ARROW_RIGHT);
    assertThat(find("#rules").getText())
        .containsSubsequence("schema roomy", "9,999", "never used", "schema spare");
    browser.findElement(By.xpath("//button[.='schema plain']")).sendKeys(Keys.ENTER);
    assertThat(texts("#texts .text")).containsExactly("Orla is a shop.");
  }

  @Test
  void changesShowBothTextsAndTheirCause() {
    find("#changes-tab").click();
    assertThat(texts("#changes .rows .text"))
        .containsExactly(MARKUP + " has a stool.", MARKUP + " has one table.");
    assertThat(find("#changes .rows .meta").getText()).contains("fragment seats");
  }

  @Test
  void trainingShowsAlignmentsAndRowsSetAside() {
    find("#training-tab").click();
    assertThat(find("#training .detail").getText())
        .containsSubsequence("Express", "Core", "Tern", "name");
    find("#training [name=search]").sendKeys("lamps");
    assertThat(find("#training .rows").getText()).contains("set aside: ", "77 lamps");
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<String> texts(String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .map(WebElement::getText)
        .toList();
  }

  private static void press(Keys... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private static Path write(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  private static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
  }
}
