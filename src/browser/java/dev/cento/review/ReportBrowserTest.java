package dev.cento.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** A report of 2,000 records. */
class ReportBrowserTest extends InChromium {
  private static final String MARKUP = "</script><b>";
  private static final String BOOK =
      """
      rulebook shops
      format 1
      attribute name: text subject
      attribute seats: number
      attribute area: text
      fragment seats {
        "one table" when seats <= 4 weight 0.9
        "{seats} seats" weight 0.8
        "a whole hall" when seats = 77 weight 0.81
      }
      schema roomy "{name} has <seats>." weight 0.8, +0.05 if seats = 3
      schema plain "{name} is a shop." weight 0.6
      schema spare "{name} is huge." says seats when seats > 900
      schema crowd "{name} packs in {seats}." when seats = 88 weight 0.4
      never use roomy when seats = 88
      never say "cosy"
      order usual: name, seats, area weight 0.3
      """;

  @TempDir static Path folder;
  private static Path page;

  @BeforeAll
  static void writeTheReport() throws IOException {
    page = folder.resolve("report.html");
    String unusual =
        MARKUP + ",3,\nOrla,,Leith\nÉmile's Tea,77,\nSteam,88,\nCosy Nook,77,\nThe ’Ship’,77,\n";
    String records =
        IntStream.rangeClosed(1, 1_994)
            .mapToObj(n -> "Shop " + n + "," + (5 + n % 50) + ",\n")
            .collect(Collectors.joining("", "name,seats,area\n", unusual));
    String corpus =
        Stream.of("Tern", "Puffin", "Heron", "Gannet", "Curlew", "Dunlin", "Plover", MARKUP)
            .map(name -> "%s,%d,%1$s has %2$d seats.\n".formatted(name, 10 + name.length()))
            .collect(
                Collectors.joining(
                    "", "name,seats,text\n", "Wren,8,Wren has 8 seats and 77 lamps.\n"));
    String old = BOOK.replace("one table", "one stool").replace("} has <", "} offers <");
    Run run =
        Run.cento(
            "report", write("shops.cento", BOOK),
            "--records", write("shops.csv", records),
            "--against", write("old.cento", old),
            "--corpus", write("corpus.csv", corpus),
            "-o", page);
    assertThat(run.status()).as(run.err()).isZero();
  }

  @BeforeEach
  void open() {
    BROWSER.get(page.toUri().toString());
  }

  @Test
  void aSearchFindsWholeWordsTogetherAndMarksThem() {
    search("5 has 10");
    assertThat(texts(".text")).containsExactly("Shop 5 has 10 seats.");
    assertThat(String.join("", texts("mark"))).isEqualTo("5 has 10");
    assertThat(text("[role=status]")).isEqualTo("1 text");
    assertThat(find("[role=status]").getRect().y).isLessThan(find(".rows").getRect().y);

    search("tea");
    assertThat(texts(".text")).containsExactly("Émile's Tea has a whole hall.");
    search("emile’s");
    assertThat(texts("mark")).containsExactly("Émile's");
    search("'ship'");
    assertThat(texts("mark")).containsExactly("’Ship’");
    search("roomy");
    assertThat(text("[role=status]")).isEqualTo("0 texts");
  }

  @Test
  void markupStaysTextAndAPieceShowsItsRuleAndItsOtherWordings() {
    search(MARKUP);
    assertThat(texts(".text")).containsExactly(MARKUP + " has one table.");
    assertThat(texts(".text b")).isEmpty();

    resize(1280, 400);
    BROWSER.executeScript("document.querySelector('.detail').scrollTop = 200");
    find(".piece[data-attribute=seats]").click();
    assertThat(find(".detail").getDomProperty("scrollTop")).isEqualTo("0");
    assertThat(text(".chosen"))
        .containsSubsequence("fragment seats", "shops.cento:7", "schema roomy", "shops.cento:11");
    assertThat(texts(".others .wording")).containsExactly("\"{seats} seats\"");
    assertThat(text(".lowest")).contains("0.85", "schema roomy", "minimum", "+0.05 if seats = 3");
    assertThat(text(".detail")).contains(MARKUP + " is a shop.", "it leaves seats unsaid");
  }

  @Test
  void theWeakestTextsComeFirstWithTheirWeakPieceAndOnlyOnePageIsDrawn() {
    assertThat(texts(".text"))
        .hasSize(50)
        .startsWith("Cosy Nook has a whole hall.", "Orla is a shop.", "Steam packs in 88.");
    assertThat(text(".rows > li:nth-child(3) .weakest"))
        .isEqualTo("weakest wording, at 0.4: “Steam packs in 88.”");
    find(".pager button:last-child").click();
    assertThat(text("[role=status]")).isEqualTo("51–100 of 2,000 texts");
    find("[name=show]").sendKeys("Any");
    assertThat(texts(".text")).containsExactly("Orla is a shop.");
  }

  @Test
  void aForbiddenWordInAValueHasAFlagAndAFilter() {
    find("[name=show]").sendKeys("Forbidden");
    assertThat(texts(".text")).containsExactly("Cosy Nook has a whole hall.");
    assertThat(text(".rows .badge")).isEqualTo("forbidden words");
    assertThat(text(".detail")).contains("name holds \"Cosy\"");
  }

  @Test
  void reloadAndBackKeepTheTabTheSearchAndThePiece() {
    search("whole hall");
    find(".rows > li:nth-child(2) [data-attribute=seats]").click();
    String chosen = text("[aria-current] .text");
    BROWSER.navigate().refresh();
    assertThat(text("[aria-current] .text")).isEqualTo(chosen);

    find(".chosen .place").click();
    assertThat(text(".source [aria-current]")).contains("\"a whole hall\" when");
    BROWSER.navigate().refresh();
    assertThat(text("[aria-selected=true]")).isEqualTo("Rulebook");
    BROWSER.navigate().back();
    assertThat(find("[name=search]").getDomProperty("value")).isEqualTo("whole hall");
    assertThat(text("[aria-current] .text")).isEqualTo(chosen);
    assertThat(text("[aria-pressed=true]")).isEqualTo("a whole hall");
  }

  @Test
  void aRecordIsFoundByItsNumberWhateverTheSearch() {
    search("tea");
    find(".record").sendKeys("1234", Keys.ENTER);
    assertThat(holding("Record 1234, line 1235").isDisplayed()).isTrue();
    assertThat(text("[aria-current] .text")).isEqualTo("Shop 1234 has 39 seats.");
    assertThat(isUncovered(find("[aria-pressed=true]"))).isTrue();
  }

  @Test
  void inANarrowWindowTheFocusedTextStaysInViewAndThePanelCloses() {
    resize(400, 700);
    assertThat(find(".detail").isDisplayed()).isFalse();
    find(".piece").click();
    for (int i = 0; i < 8; i++) {
      press(Keys.ARROW_DOWN);
      assertThat(isUncovered(BROWSER.switchTo().activeElement())).isTrue();
    }
    press(Keys.TAB);
    assertThat(BROWSER.switchTo().activeElement()).isEqualTo(find(".detail"));
    assertThat(isUncovered(find("[aria-pressed=true]"))).isTrue();
    find(".close").click();
    assertThat(find(".detail").isDisplayed()).isFalse();
    assertThat(BROWSER.switchTo().activeElement()).isEqualTo(find("[aria-pressed=true]"));
    assertThat(BROWSER.executeScript("return document.documentElement.scrollWidth <= 400"))
        .isEqualTo(true);
  }

  @Test
  void theKeyboardReachesPiecesAndTabs() {
    find(".pager button:last-child").sendKeys(Keys.TAB);
    press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    assertThat(text(".chosen")).contains("\"a whole hall\"");
    find("#texts-tab").sendKeys(Keys.ARROW_RIGHT);
    assertThat(text("#rules")).containsSubsequence("schema roomy", "1,998", "spare", "never used");
    search("plain");
    find(".bar a").sendKeys(Keys.ENTER);
    assertThat(text("#texts .rows")).contains("Orla is a shop.").doesNotContain("Shop");
  }

  @Test
  void aChangedTextStandsUnderEveryCauseAndLeadsToItsRecordAndLine() {
    find("#changes-tab").click();
    find("[name=cause]").sendKeys("changed fragment");
    assertThat(texts(".rows .text"))
        .containsExactly(MARKUP + " offers one stool.", MARKUP + " has one table.");
    assertThat(texts(".rows del, .rows ins")).containsExactly("offers", "stool", "has", "table");
    assertThat(text(".rows .meta")).contains("fragment seats", "schema roomy");

    holding("shops.cento:7").click();
    assertThat(text(".source [aria-current]")).contains("\"one table\"");
    BROWSER.navigate().back();
    holding("Record 1995").click();
    assertThat(text("#texts [aria-current] .text")).isEqualTo(MARKUP + " has one table.");
  }

  @Test
  void trainingShowsAlignmentsAndWhatWasNotUsed() {
    find("#training-tab").click();
    assertThat(text(".detail")).containsSubsequence("Express", "Core", "Tern", "name");
    search("lamps");
    assertThat(text(".rows")).contains("not used: ", "77 lamps");
  }

  private static void search(String words) {
    find("[name=search]").sendKeys(Keys.chord(Keys.CONTROL, "a"), words);
  }

  private static boolean isUncovered(WebElement element) {
    String script =
        """
        const box = arguments[0].getClientRects()[0];
        return arguments[0].contains(document.elementFromPoint(box.x + 4, box.y + box.height / 2));
        """;
    return (Boolean) BROWSER.executeScript(script, element);
  }

  private static Path write(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }
}
