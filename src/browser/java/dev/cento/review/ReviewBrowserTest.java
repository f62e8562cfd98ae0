package dev.cento.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.cli.LiveReview;
import dev.cento.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.logging.LogType;

/** {@code cento review} on a small rulebook. */
class ReviewBrowserTest extends InChromium {
  private static final String BOOK =
      """
      rulebook shops
      format 2

      attribute name: text subject
      attribute seats: number
      attribute area: text

      schema roomy "{name} has {seats} seats."
      schema where "It is in {area}." continues proposed  # from line 7
      schema boast "{name} is the finest shop." proposed
      """;

  @TempDir Path folder;
  private Path book;
  private LiveReview review;

  @BeforeEach
  void open() throws IOException {
    book = Files.writeString(folder.resolve("shops.cento"), BOOK);
    String records = "name,seats,area\nOrla,12,Leith\nTern,8,\nPuffin,30,\n";
    review = LiveReview.start(book, Files.writeString(folder.resolve("shops.csv"), records));
    BROWSER.get(review.address().toString());
  }

  @AfterEach
  void stop() {
    BROWSER.get("about:blank");
    review.close();
  }

  @Test
  void aCorrectionShowsItsRuleAndTheOtherTextsAndCanBeUndone() {
    correct("Orla offers 12 seats.");
    assertThat(text("dialog")).containsSubsequence("schema roomy", "YOUR TEXT", "2 OTHER TEXTS");
    assertThat(texts(".touched ins")).containsExactly("offers", "offers");
    assertThat(book).hasContent(BOOK);

    accept();
    assertThat(texts(".text")).contains("Orla offers 12 seats.", "Tern offers 8 seats.");
    assertThat(book)
        .content()
        .contains("{name} offers {seats}", "expect \"Orla offers 12 seats.\"");
    assertThat(Run.cento("test", book).status()).isZero();

    click("Undo");
    holding("The edit is undone.");
    assertThat(texts(".text")).contains("Tern has 8 seats.");
    assertThat(book).hasContent(BOOK);
  }

  @Test
  void aTextIsCorrectedFromTheKeyboardAndStaysChosen() {
    find(".piece").click();
    press(Keys.ARROW_DOWN, Keys.F2);
    type("Tern offers 8 seats.");
    find("dialog");
    press(Keys.ENTER);
    holding("Saved in");
    assertThat(text("[aria-current] .text")).isEqualTo("Tern offers 8 seats.");
    assertThat(BROWSER.switchTo().activeElement().getText()).isEqualTo("Tern");
  }

  @Test
  void aPreviewThatIsCancelledKeepsTheTypedTextAndSavesNothing() {
    correct("Orla offers 12 seats.");
    find("dialog .buttons button:nth-child(2)").click();
    assertThat(find("textarea").getDomProperty("value")).isEqualTo("Orla offers 12 seats.");
    assertThat(book).hasContent(BOOK);
  }

  @Test
  void anUnsaidFactLeadsToItsProposalWhichIsApprovedAndAnotherRejected() {
    assertThat(text(".detail"))
        .containsSubsequence("area", "schema where", "from line 7", "It is in Leith.");
    click("Approve");
    accept();
    assertThat(texts(".text")).contains("Orla has 12 seats. It is in Leith.");

    find("#proposals-tab").click();
    assertThat(text("#proposals .rows")).contains("boast").doesNotContain("where");
    click("Reject");
    accept();
    assertThat(text("#proposals-tab")).isEqualTo("Proposals (0)");
    assertThat(book).content().contains("schema where").doesNotContain("proposed", "boast");
  }

  @Test
  void aWordingIsEditedInPlaceAndAMistakeIsNamed() {
    click("Edit");
    type("{name} seats {saets}.");
    assertThat(text(".fault:not(:empty)")).contains("saets", "seats");
    type("{name} seats {seats}.");
    accept();
    assertThat(texts(".text")).contains("Puffin seats 30.");
  }

  @Test
  void anEditMadeMeanwhileIsKeptAndSoIsTheTypedText() throws IOException {
    correct("Orla offers 12 seats.");
    find("dialog");
    String theirs = BOOK.replace("finest", "oldest");
    Files.writeString(book, theirs);
    click("Accept");
    assertThat(text(".editor .fault:not(:empty)")).contains("changed meanwhile");
    assertThat(book).hasContent(theirs);

    click("Preview");
    accept();
    assertThat(book).content().contains("oldest", "{name} offers {seats}");
  }

  @Test
  void thePageFollowsTheFileThroughAnError() throws IOException {
    Files.writeString(book, BOOK.replace("{seats}", "{saets}"));
    assertThat(text(".notice.fault")).contains("shops.cento:8", "saets");
    assertThat(texts(".text")).contains("Tern has 8 seats.");
    Files.writeString(book, BOOK.replace(" has ", " boasts "));
    holding("boasts");
    assertThat(texts(".text")).contains("Tern boasts 8 seats.");
    assertThat(texts(".notice")).isEmpty();
  }

  @Test
  void thePageIsRefusedWithoutItsTokenAndToAnotherOrigin() {
    String address = review.address().toString();
    BROWSER.get(review.address().resolve("/").toString());
    assertThat(text("body")).contains("lacks this review's token");

    // To a browser, the server's other name is another origin.
    BROWSER.get(review.address().resolve("/").toString().replace("127.0.0.1", "localhost"));
    String fetch =
        "fetch(arguments[0], {method: 'POST', mode: 'no-cors', body: '{}'}).finally(arguments[1])";
    BROWSER.executeAsyncScript(fetch, address.replace("/?", "/preview?"));
    assertThat(BROWSER.manage().logs().get(LogType.BROWSER).getAll())
        .anyMatch(entry -> entry.getMessage().matches("(?s).*/preview.*403.*"));
  }

  private static void correct(String text) {
    click("Correct");
    type(text);
  }

  private static void type(String text) {
    find("textarea").sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.ENTER);
  }

  private static void accept() {
    BROWSER.executeScript("document.querySelector('.notice')?.remove()");
    click("Accept");
    holding("Saved in");
  }

  private static void click(String label) {
    find("body:not(.busy)");
    BROWSER.findElement(By.xpath("//button[.='" + label + "']")).click();
  }
}
