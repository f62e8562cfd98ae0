package dev.cento.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Words that a value needs beside it, if it is to be read rightly. */
class ReadingTest extends SketchedCorpus {
  @Test
  void aLimitKeepsItsWords() {
    on("toy|age|text", 30, i -> name(i) + "|" + number(i) + "|$1 is a kite for ages $2 and up.")
        .gives("Tern|8|Tern is a kite for ages 8 and up.");
  }

  @Test
  void aRangeIsNotHalvedWhereOneEndIsAWord() {
    Trained book =
        on(
            "hall|opens|closes|text",
            40,
            i ->
                name(i)
                    + (i % 8 == 0
                        ? "|12:00|1" + (3 + i % 5) + ":30|$1 is open from noon to $3."
                        : "|0"
                            + (6 + i % 4)
                            + ":15|1"
                            + (3 + i % 5)
                            + ":30|$1 is open from $2 to $3."));
    assertThat(book.text("Tern|08:15|14:30")).isEqualTo("Tern is open from 08:15 to 14:30.");
    assertThat(book.text("Tern|12:00|14:30")).isEqualTo("Tern is open from noon to 14:30.");
  }

  @Test
  void aChangeKeepsBothEndsThoughEqualOnesAreSaidOnce() {
    on(
            "pond|depth_then|depth_now|text",
            40,
            i ->
                name(i)
                    + "|"
                    + number(i)
                    + "|"
                    + (i % 3 == 0
                        ? number(i) + "|$1 has stayed at $3 cm."
                        : (number(i) + 50 + i) + "|$1 has risen from $2 to $3 cm."))
        .gives("Tern|20|75|Tern has risen from 20 to 75 cm.");
  }

  @Test
  void aPlaceInAClassKeepsTheClass() {
    Trained book =
        on(
            "boat|place|class|class_place|text",
            40,
            i ->
                name(i)
                    + "|"
                    + (60 + number(i))
                    + "|"
                    + pick(i, "Laser, Mirror, Topper")
                    + "|"
                    + (i % 4 == 0
                        ? "|$1 finished $2 overall."
                        : (2 + i % 9) + "|$1 finished $2 overall and $4 in the $3 class."));
    assertThat(book.text("Tern|70||3")).isEqualTo("Tern finished 70 overall.");
  }

  @Test
  void aColumnThatTakesAnothersPlaceMustBeBlank() {
    Trained book =
        on(
            "room|rent|offer|text",
            21,
            i ->
                name(i)
                    + "|"
                    + (50 + number(i))
                    + (i == 4
                        ? "|30|$1 now rents for $3 crowns, down from $2."
                        : "||$1 rents for $2 crowns."));
    assertThat(book.text("Tern|80|")).isEqualTo("Tern rents for 80 crowns.");
    assertThat(book.text("Tern|80|35")).doesNotContain("rents for 80");
  }

  @Test
  void aSexThatNoColumnTellsIsNotGuessed() {
    Trained book =
        on(
            "player|points|club|text",
            40,
            i ->
                name(i)
                    + "|"
                    + number(i)
                    + "|"
                    + pick(i, "Ely, Rye, Hull")
                    + "|$1 scored $2 points. "
                    + (i % 5 == 0 ? "She" : "He")
                    + " plays for $3.");
    assertThat(book.text("Tern|30|Ely"))
        .startsWith("Tern scored 30 points")
        .doesNotContain("He ", "She ");
  }

  @Test
  void aPluralPronounsVerbDoesNotGoToASingularName() {
    Trained book =
        on(
            "firm|crates|risk|text",
            40,
            i ->
                name(i)
                    + "|"
                    + number(i)
                    + "|"
                    + pick(i, "fire, burn, trip")
                    + "|$1 is withdrawing $2 crates. They pose a $3 risk.");
    assertThat(book.text("Tern|30|fire"))
        .startsWith("Tern is withdrawing 30 crates")
        .doesNotContain("Tern pose", "and pose");
  }

  @Test
  void aVerbAgreesWithItsCountAfterThere() {
    on(
            "plan|letters|text",
            30,
            i -> name(i) + "|" + number(i) + "|$1 is on show. There have been $2 letters.")
        .gives("Tern|1|Tern is on show. There has been 1 letter.");
  }

  @Test
  void aPartTakesThePrepositionThatItsVerbDoes() {
    Trained book =
        on(
            "ship|port|goal|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(i, "Ely, Rye, Hull, York, Bath")
                    + "|"
                    + pick(i, "Looe, Diss, Wick, Oban, Deal, Ayr, Bude")
                    + pick(
                        i,
                        "|$1 leaves $2 for $3., |$1 sails from $2 to $3., |$1 leaves $2 for $3., |$1 runs from $2 to $3., |$1 leaves $2 for $3., |$1 crosses from $2 to $3., |$1 leaves $2 for $3., |$1 steams from $2 to $3."));
    assertThat(book.text("Tern|Ely|Wick")).isEqualTo("Tern leaves Ely for Wick.");
  }

  @Test
  void aFirstNameStandsForTheWholeName() {
    on(
            "person|team|years|text",
            30,
            i ->
                name(i)
                    + " "
                    + name(i + 5)
                    + "son|"
                    + pick(i, "Tax, Sales, Post")
                    + "|"
                    + number(i)
                    + "|$1 joins the $2 team. "
                    + name(i)
                    + " has $3 medals.")
        .gives("Ann Tern|Tax|12|Ann Tern joins the Tax team. Ann Tern has 12 medals.");
  }

  @Test
  void namesThatEndAlikeTakeTheSameArticle() {
    Trained book =
        on(
            "jam|area|text",
            40,
            i ->
                name(i)
                    + "|"
                    + (i == 0
                        ? "Wye Valley|$1 is a $2 jam."
                        : i % 4 == 0
                            ? "Lea Valley|$1 is a jam from the $2."
                            : pick(i, "Kent, Fife, Devon") + "|$1 is a jam from $2."));
    assertThat(book.text("Tern|Wye Valley")).isEqualTo("Tern is a jam from the Wye Valley.");
    assertThat(book.text("Tern|Kent")).isEqualTo("Tern is a jam from Kent.");
  }

  @Test
  void aTitlesOwnArticleTakesThePlaceOfOur() {
    on(
            "title|seats|text",
            30,
            i ->
                (i % 6 == 0 ? "The " : "")
                    + name(i)
                    + "|"
                    + number(i)
                    + (i % 6 == 0 ? "|$1 has $2 seats." : "|Our $1 show has $2 seats."))
        .inEveryEngine()
        .gives(
            """
 Tern|20|Our Tern show has 20 seats.
 The Tern|20|The Tern show has 20 seats.
 """);
  }

  @Test
  void anAdjectiveIsNotPutWhereANounGoes() {
    Trained book =
        on(
            "goat|trouble|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(
                        i,
                        "stuck|$1 became $2., sprain|$1 suffered a $2., lame|$1 became $2., cut|$1 suffered a $2., bruise|$1 suffered a $2."));
    book.gives(
        """
 Tern|stuck|Tern became stuck.
 Tern|cut|Tern suffered a cut.
 """);
  }

  @Test
  void aDenialOfAllOthersKeepsItsFactsInOneSentence() {
    Trained book =
        on(
            "act|name|town|beds|text",
            42,
            i ->
                switch (i % 3) {
                  case 0 ->
                      "only|"
                          + name(i)
                          + "|"
                          + pick(i / 3, "Ely, Rye, Hull")
                          + "|"
                          + number(i)
                          + (i % 2 == 0
                              ? "|There is no inn but $2 in $3 with $4 beds."
                              : "|There is no inn but $2 in $3. It has $4 beds.");
                  case 1 -> "tell|" + name(i) + "||" + number(i) + "|$2 is open. It has $4 beds.";
                  default -> "ask||||Where do you want to stay?";
                });
    assertThat(book.text("only|Tern|Ely|20"))
        .isEqualTo("There is no inn but Tern in Ely with 20 beds.");
  }

  @Test
  void aWordOfTwoColumnsNamesSaysOnlyTheOneBesideIt() {
    Trained book =
        on(
            "plan|fire_cover|flood_cover|text",
            40,
            i ->
                name(i)
                    + pick(
                        i,
                        "|yes|no|$1 is a policy. It has fire cover., |no|yes|$1 is a policy. It has flood cover., |yes|yes|$1 is a policy. It has fire cover. It has flood cover."));
    assertThat(book.text("Tern|yes|yes")).contains("fire", "flood");
  }

  @Test
  void aCodeDoesNotTakeThePlaceOfACopyBeforeItsOwnLastWord() {
    Trained book =
        on(
            "pony|age|text",
            42,
            i ->
                name(i)
                    + "|"
                    + (i % 4 == 0
                        ? (7 + i % 5) + " years|$1 is $2 old."
                        : (2 + i % 3) + " years|$1 is a " + (2 + i % 3) + "-year-old pony."));
    assertThat(book.text("Tern|3 years"))
        .isIn("Tern is 3 years old.", "Tern is a 3-year-old pony.");
  }

  @Test
  void aLargeOrdinalIsInFigures() {
    on(
            "boat|place|text",
            30,
            i ->
                name(i)
                    + "|"
                    + (i % 3 == 0
                        ? "25|$1 came 25th."
                        : pick(
                            i,
                            "2|$1 came second., 3|$1 came third., 4|$1 came fourth., 5|$1 came fifth.")))
        .gives(
            """
 Tern|3|Tern came third.
 Tern|412|Tern came 412th.
 """);
  }

  @Test
  void aTimeIsNotGivenAsTheUsualKindWhenItIsAnother() {
    Trained book =
        on(
            "van|town|time_value|time_kind|text",
            42,
            i ->
                name(i)
                    + "|"
                    + pick(i, "Ely, Rye, Hull, York")
                    + (i % 5 > 1
                        ? "|||$1 calls in $2."
                        : "|"
                            + (10 + i % 9)
                            + ":20|"
                            + (i % 15 == 0
                                ? "back|$1 calls in $2 at $3, "
                                    + pick(i / 15, "homeward, inbound, returning")
                                    + "."
                                : "out|$1 calls in $2 at $3.")));
    book.gives(
        """
 Tern|Ely|11:20|out|Tern calls in Ely at 11:20.
 Tern|Ely|11:20|back|Tern calls in Ely.
 """);
  }

  @Test
  void anArticleInThePlaceOfACountMeansOne() {
    Trained book =
        on(
            "beast|count|wood|text",
            40,
            i ->
                name(i).toLowerCase(Locale.ROOT)
                    + "|"
                    + (i % 8 == 0 ? 1 : number(i))
                    + "|"
                    + pick(i, "Ely, Rye, Hull")
                    + (i % 8 == 0
                        ? "|A $1 was at $3."
                        : i == 1 ? "|$2 $1 were at $3." : "|$2 $1s were at $3."));
    assertThat(book.text("tern|1|Ely")).isEqualTo("A tern was at Ely.");
    assertThat(book.text("tern|26|Ely")).doesNotContain("A tern", "26 tern ");
  }

  @Test
  void aCountedValueTakesThePluralThatTextsShow() {
    String kinds = "otter, heron, roe deer, brown hare, finch, toad, newt";
    String plurals = "otters, herons, roe deer, brown hares, finches, toads, newts";
    Trained book =
        on(
            "beast|count|wood|text",
            42,
            i ->
                pick(i, kinds)
                    + "|"
                    + (i % 6 == 0 ? 1 : 2 + number(i))
                    + "|"
                    + name(i)
                    + (i % 6 == 0
                        ? "|We saw a $1 at $3."
                        : "|We saw $2 " + pick(i, plurals) + " at $3."));
    book.gives(
        """
        finch|26|Ely|We saw 26 finches at Ely.
        roe deer|26|Ely|We saw 26 roe deer at Ely.
        finch|1|Ely|We saw a finch at Ely.
        """);
    assertThat(book.text("goose|26|Ely")).startsWith("error");
  }

  @Test
  void theFirstOfTwoAdjectivesDoesNotEndAPhrase() {
    Trained book =
        on(
            "firm|term|place|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(i, "permanent, temporary")
                    + "|"
                    + pick(i / 2, "remote, hybrid, mobile")
                    + (i % 3 == 0
                        ? "|$1 wants a clerk for a $2, $3 role."
                        : i % 3 == 1
                            ? "|$1 wants a clerk. The work is $3."
                            : "|$1 wants a clerk."));
    assertThat(book.text("Tern|temporary|")).doesNotContain("a temporary.");
    assertThat(book.text("Tern|temporary|remote")).doesNotContain("temporary.", "remote.");
  }

  @Test
  void aValueThatIsANounNeedsNoOther() {
    on(
            "model|type|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(i, "road, town, hybrid, touring, folding")
                    + (i % 5 == 2 ? "|The $1 is a $2." : "|The $1 is a $2 bike."))
        .gives(
            """
            Tern|hybrid|The Tern is a hybrid.
            Tern|road|The Tern is a road bike.
            """);
  }

  @Test
  void aTaggedPriceIsNoItemOfASeries() {
    Trained book =
        on(
            "model|gears|year|price|text",
            40,
            i ->
                name(i)
                    + "|"
                    + (2 + number(i))
                    + "|"
                    + (1960 + i)
                    + "|"
                    + (200 + 7 * i)
                    + (i % 2 == 0
                        ? "|The $1 is a tandem. It has $2 gears, £$4."
                        : "|The $1 is a tandem. It has $2 gears and dates from $3."));
    assertThat(book.text("Tern|9|1999|340")).contains("9 gears").doesNotContain("£340 and");
  }

  @Test
  void aFirstClauseThatOneTextHasServesWhereNoOtherDoes() {
    List<String> shut =
        List.of(
            "The road at $1 is closed.",
            "At $1 the road is closed.",
            "There is a closed road at $1.",
            "We have closed the road at $1.");
    Trained book =
        on(
            "town|state|text",
            32,
            i -> name(i) + (i < 4 ? "|shut|" + shut.get(i) : "|slow|Traffic is queuing at $1."));
    assertThat(book.text("Tern|shut")).contains("Tern", "closed");
    assertThat(book.text("Tern|slow")).isEqualTo("Traffic is queuing at Tern.");
  }

  @Test
  void aConditionIsNoSentence() {
    Trained book =
        on(
            "firm|batch|text",
            30,
            i ->
                name(i)
                    + "|X"
                    + number(i)
                    + "|$1 is withdrawing a lamp. If yours is from batch $2, "
                    + pick(
                        i,
                        "unplug it, bin it, phone us, wrap it, post it, hide it, ring back, sit tight")
                    + ".");
    assertThat(book.text("Tern|X5")).doesNotContain("batch X5.");
  }
}
