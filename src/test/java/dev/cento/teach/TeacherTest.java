package dev.cento.teach;

import static dev.cento.teach.Boats.correction;
import static dev.cento.teach.Boats.teach;
import static dev.cento.teach.Boats.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.revise.BookEdits;
import dev.cento.revise.BookRunner;
import dev.cento.revise.Diff;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Parsed;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeacherTest {
  private static final String ADA = "name=Ada, kind=sloop, price=900";

  private static Parsed boats(String more) throws IOException {
    return Books.parse("boats.cento", Files.readString(Boats.FILE) + more);
  }

  private static Position at(Parsed book, String words) {
    Host host =
        Host.in(book.book()).stream()
            .filter(h -> DslPrinter.print(h.body().wording()).contains(words))
            .findFirst()
            .orElseThrow();
    return book.positions().of(host.node()).orElseThrow();
  }

  @Test
  void twoTextsForOneRecordAreBothLeftOut() {
    Lesson lesson =
        teach(
            Boats.book(),
            correction(ADA, "Ada is a sloop. She sells for £900."),
            correction(ADA, "Ada is a sloop. She is priced at £900."),
            correction("name=Bo, kind=ketch, pets=no", "Bo is a ketch. No pets."));

    assertThat(lesson.refusals())
        .hasSize(2)
        .allMatch(refusal -> refusal.message().contains("contradicts fixes.csv:2"));
    assertThat(text(lesson.book(), ADA)).endsWith("She costs £900.");
    assertThat(text(lesson.book(), "name=Cy, kind=yawl, pets=no")).endsWith("No pets.");
  }

  @Test
  void differentWordsForLikeRecordsAreNamedAndBothHold() {
    String bo = "name=Bo, kind=sloop, price=70";
    Lesson first = teach(Boats.book(), correction(ADA, "Ada is a sloop. She sells for £900."));

    Lesson second = teach(first.book(), correction(bo, "Bo is a sloop. She is priced at £70."));

    assertThat(second.warnings())
        .anyMatch(
            warning ->
                warning
                    .message()
                    .contains(
                        "contradicts test \"approved: Ada\", so the change holds only where name = \"Bo\""));
    assertThat(text(second.book(), bo)).endsWith("priced at £70.");
    assertThat(text(second.book(), "name=Cy, kind=sloop, price=5")).endsWith("sells for £5.");
  }

  @Test
  void aClosedValueTellsTwoCorrectionsApart() {
    Lesson first =
        teach(
            Boats.book(),
            correction(
                ADA + ", state=new",
                "Ada is a sloop. She is in new condition. She sells for £900."));

    Lesson second =
        teach(
            first.book(),
            correction(
                "name=Bo, kind=sloop, price=70, state=used",
                "Bo is a sloop. She is in used condition. She goes for £70."));

    assertThat(text(second.book(), "name=Cy, kind=yawl, price=5, state=used"))
        .endsWith("goes for £5.");
    assertThat(text(second.book(), "name=Cy, kind=yawl, price=5, state=new"))
        .endsWith("sells for £5.");
  }

  @Test
  void aRecordCanBeCorrectedAgain() {
    Lesson first = teach(Boats.book(), correction(ADA, "Ada is a sloop. She sells for £900."));

    Lesson second = teach(first.book(), correction(ADA, "Ada is a sloop. She goes for £900."));

    assertThat(second.changes()).hasSize(1);
    assertThat(DslPrinter.print(second.book())).containsOnlyOnce("test \"").doesNotContain("sells");
  }

  @Test
  void theSameWordsForAnotherValueWidenTheirCondition() {
    Lesson first =
        teach(
            Boats.book(),
            correction(
                "name=Ada, kind=sloop, state=new", "Ada is a sloop. She gleams in new condition."));

    Lesson second =
        teach(
            first.book(),
            correction(
                "name=Bo, kind=yawl, state=refitted",
                "Bo is a yawl. She gleams in refitted condition."));

    assertThat(second.changes())
        .singleElement()
        .matches(change -> change.after().contains("state in ("));
    assertThat(text(second.book(), "name=Cy, kind=yawl, state=used"))
        .endsWith("She is in used condition.");
  }

  @Test
  void unsupportedWordsArePointedOutAndSpreadOnlyOnRequest() throws IOException {
    List<Correction> claim =
        List.of(correction("name=Ada, kind=sloop", "Ada is an elegant sloop."));

    Lesson narrow = new Teacher(boats("")).teach(claim);
    Lesson wide = new Teacher(boats(""), new Teacher.Options(true, false)).teach(claim);

    assertThat(narrow.warnings())
        .extracting(Diagnostic::message)
        .containsExactly("no column supports `elegant`; said only where kind = \"sloop\"");
    assertThat(text(wide.book(), "name=Bo, kind=ketch")).isEqualTo("Bo is an elegant ketch.");
  }

  @Test
  void aColumnThatTheBookLacksIsDeclaredAndCopied() {
    Correction row =
        new Correction(
            Boats.record("name=Ada, kind=sloop"),
            Map.of("Length (m)", "9.5", "id", "77"),
            null,
            "Ada is a sloop. She is 9.5 m long.",
            Position.of("fixes.csv"));

    Rulebook book = teach(Boats.book(), row).book();

    assertThat(text(book, "name=Bo, kind=ketch, Length (m)=12"))
        .isEqualTo("Bo is a ketch. She is 12 m long.");
    assertThat(BookEdits.names(book)).doesNotContain("id");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      never say "bargain" | contradicts never say "bargain"
      maximum 35 characters | longer than the maximum 35 characters
      test "t" { given name = "Ada", kind = "sloop", price = 900 expect contains "costs" } | contradicts test "t"
      """)
  void aCorrectionThatCannotHoldLeavesTheBookAsItWas(String rule, String cause) throws IOException {
    Parsed book =
        boats(rule.replace("{ ", "{\n ").replace(" expect", "\n expect").replace(" }", "\n}"));

    Lesson lesson =
        new Teacher(book)
            .teach(List.of(correction(ADA, "Ada is a sloop. She is a bargain at £900.")));

    assertThat(lesson.refusals())
        .singleElement()
        .extracting(Diagnostic::message)
        .asString()
        .contains(cause);
    assertThat(lesson.book()).isEqualTo(book.book());
  }

  @Test
  void aNamedPartIsCorrectedAlone() throws IOException {
    Parsed book = boats("part title\nschema title \"{name} for sale\" in title\n");

    Lesson lesson =
        new Teacher(book)
            .teach(
                List.of(
                    new Correction(
                        Boats.record(ADA),
                        Map.of(),
                        "title",
                        "For sale: Ada",
                        Position.of("fixes.csv"))));

    BookRunner runner = Boats.runner(lesson.book());
    assertThat(runner.run(Boats.record("name=Bo, kind=yawl"), "title").text())
        .isEqualTo("For sale: Bo");
    assertThat(DslPrinter.print(lesson.book())).contains("expect in title \"For sale: Ada\"");
  }

  @Test
  void aListOfRecordsKeepsItsFields() {
    Parsed book =
        Books.parse(
            "race.cento",
            """
        rulebook race
        format 2
        language en
        attribute race: text subject
        attribute boats: list {
          boat: text
          hours: number
        }
        schema result "In the {race}, <finisher> finished."
        fragment finisher for each boats { "{boat} after {hours} hours" }
        """);
    Map<String, ?> one =
        Map.of(
            "race",
            "Cup",
            "boats",
            List.of(Map.of("boat", "Ada", "hours", "7"), Map.of("boat", "Bo", "hours", "9")));

    Lesson lesson =
        new Teacher(book)
            .teach(
                List.of(
                    new Correction(
                        one,
                        Map.of(),
                        null,
                        "In the Cup, Ada in 7 hours and Bo in 9 hours finished.",
                        Position.of("fixes.json"))));

    assertThat(lesson.changes())
        .extracting(Diff.Change::after)
        .containsExactly("\"{boat} in {hours} hours\"");
  }

  @Test
  void aChainOfLinksIsRewordedInItsLink() {
    Parsed book =
        Books.parse(
            "chain.cento",
            """
        rulebook chain
        format 1
        language en
        attribute name: text subject
        attribute port: text
        link first "{name} is a yacht" opens
        link at_port " moored at {port}" after first
        link stop "." ends
        """);

    Lesson lesson =
        new Teacher(book)
            .teach(List.of(correction("name=Ada, port=Ely", "Ada is a yacht lying in Ely.")));

    assertThat(lesson.changes())
        .extracting(Diff.Change::after)
        .containsExactly("link at_port \" lying in {port}\" after first");
  }

  @Test
  void aProposalIsApprovedOrRejectedByItsPosition() throws IOException {
    Parsed book =
        boats(
            "schema manned \"She takes <hands, berths and cabins>.\" continues weight 0.1\nfragment hands proposed { \"{crew} hands\" }\n");
    Teacher teacher = new Teacher(book);

    assertThat(
            text(teacher.approve(at(book, "no galley")).book(), "name=Ada, kind=sloop, galley=no"))
        .endsWith("There is no galley.");
    assertThat(text(teacher.approve(at(book, "} hands")).book(), "name=Ada, kind=sloop, crew=3"))
        .endsWith("She takes 3 hands.");
    assertThat(DslPrinter.print(teacher.reject(at(book, "} hands")).book()))
        .contains("She takes <berths and cabins>.")
        .doesNotContain("hands");
    assertThatThrownBy(() -> teacher.reject(at(book, "She costs")))
        .hasMessageContaining("not a proposal");
  }

  @Test
  void approvingASentenceForAnOptionalFactGetsItSaid() throws IOException {
    String source = Files.readString(Boats.FILE).replace("crew: number", "crew: number optional");
    Parsed book =
        Books.parse(
            "boats.cento",
            source + "schema manned \"She takes {crew} hands.\" continues weight 0.5 proposed\n");
    Teacher teacher = new Teacher(book);

    Lesson approved = teacher.approve(at(book, "hands"));
    Lesson taught =
        teacher.teach(
            List.of(
                correction("name=Ada, kind=sloop, crew=3", "Ada is a sloop. She takes 3 hands.")));

    assertThat(text(approved.book(), "name=Bo, kind=yawl, crew=2")).endsWith("She takes 2 hands.");
    assertThat(taught.changes()).isEqualTo(approved.changes());
  }

  @Test
  void aRuleIsRewordedAsTyped() throws IOException {
    Parsed book = boats("");
    Teacher teacher = new Teacher(book);

    assertThat(text(teacher.reword(at(book, "She costs"), "\"Only\" £{price}!").book(), ADA))
        .endsWith("\"Only\" £900!");
    assertThatThrownBy(() -> teacher.reword(at(book, "She costs"), "£{cost}."))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("cost");
  }
}
