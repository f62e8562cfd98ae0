package dev.cento.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Words that suit some values or some verbs, and must not be given to others. */
class SuitingTest extends SketchedCorpus {
  private static final String TOWNS = "Ely, Rye, Hull, York, Bath";

  @Test
  void aRareVerbStaysWithItsValues() {
    Trained book =
        on(
            "name|town|hobby|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(i, TOWNS)
                    + "|"
                    + (i % 10 == 0
                        ? pick(i / 10, "chess, golf") + "|$1 lives in $2 and plays $3."
                        : name(i).toLowerCase(Locale.ROOT)
                            + "ing|$1 lives in $2. "
                            + name(i + 1)
                            + "y $3 fills the days."));
    assertThat(book.text("Tern|Ely|cooking"))
        .startsWith("Tern lives in Ely")
        .doesNotContain("plays");
  }

  @Test
  void aNameIsNotPartedFromWhatItIsExpectedToDo() {
    Trained book =
        on(
            "order|carrier|day|text",
            30,
            i ->
                name(i)
                    + "|"
                    + pick(i, "Swift, Dart, Arrow")
                    + "|"
                    + (2 + i % 20)
                    + " May|$1 is packed. We expect $2 to deliver it on $3.");
    book.gives("Tern|Dart|9 May|Tern is packed. We expect Dart to deliver it on 9 May.");
    assertThat(book.text("Tern|Dart|")).isEqualTo("Tern is packed.");
  }

  @Test
  void aParticipleIsNoSentence() {
    Trained book =
        on(
            "object|got|source|year|text",
            36,
            i ->
                name(i)
                    + "|"
                    + pick(i, "gift, loan")
                    + "|"
                    + pick(i, TOWNS)
                    + "|"
                    + (1900 + 3 * i)
                    + "|$1 is a jug. "
                    + pick(i, "Given, Lent")
                    + pick(i / 2, " by $3.,  in $4.,  by $3 in $4."));
    assertThat(book.text("Tern|loan||")).isEqualTo("Tern is a jug.");
  }

  @Test
  void aYearStaysWithTheVerbThatItsColumnIsNamedFor() {
    Trained book =
        on(
            "name|firm|joined|text",
            40,
            i ->
                name(i)
                    + "|"
                    + name(i + 7)
                    + "|"
                    + (1980 + i)
                    + (i % 2 == 0
                        ? "|$1 worked for $2."
                        : "|$1 "
                            + pick(
                                i / 2,
                                "joined from, arrived from, moved from, came from, transferred from")
                            + " $2 in $3."));
    assertThat(book.text("Tern|Acme|2019")).contains("Acme").doesNotContain("worked for Acme in");
  }

  @Test
  void aPlaceTakesOnlyThePartsThatItsVerbDoes() {
    Trained book =
        on(
            "item|desk|days|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(i, "kiosk, lodge, office")
                    + "|"
                    + (2 + number(i))
                    + (i % 2 == 0
                        ? "|$1 is at the $2."
                        : "|$1 "
                            + pick(i / 2, "may be claimed, can be fetched, should be sought")
                            + " at the $2 within $3 days."));
    assertThat(book.text("Tern|lodge|30"))
        .contains("lodge")
        .doesNotContain("is at the lodge within");
  }

  @Test
  void anAdjectiveBeforeACommaKeepsNoArticle() {
    Trained book =
        on(
            "cheese|taste|style|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(i, "mellow, nutty, tangy, salty")
                    + "|"
                    + pick(i, "hard, soft, blue")
                    + (i % 4 == 0 ? "|$1 is a $2, $3 cheese." : "|$1 is a $3 cheese. It is $2."));
    assertThat(book.text("Tern|mellow|hard"))
        .contains("mellow")
        .doesNotContain("a mellow.", "cheese and mellow");
  }

  @Test
  void theyTakesNoSingularVerb() {
    Trained book =
        on(
            "name|pronoun|town|cats|text",
            45,
            i ->
                name(i)
                    + "|"
                    + (i % 9 == 0 ? "they" : pick(i, "he, she"))
                    + "|"
                    + pick(i, TOWNS)
                    + "|"
                    + (2 + number(i))
                    + (i % 9 == 0
                        ? "|$1 is a clerk. They studied in $3."
                        : "|$1 is a clerk. "
                            + pick(i, "He, She")
                            + " studied in $3 and keeps $4 cats."));
    assertThat(book.text("Tern|they|Ely|3"))
        .contains("studied in Ely")
        .doesNotContain("and keeps", "They keeps");
    assertThat(book.text("Tern|she|Ely|3")).contains("keeps 3 cats");
  }

  @Test
  void aValueThatBeginsASentenceKeepsItsLabel() {
    Trained book =
        on(
            "plant|light|text",
            40,
            i ->
                name(i)
                    + (i % 2 == 0
                        ? "|full sun|$1 is a fern. It needs $2."
                        : i % 4 == 1
                            ? "|low|$1 is a fern. Low light suits it."
                            : "|low|$1 is a fern. It needs low light."));
    assertThat(book.text("Tern|low")).contains("ow light");
  }

  @Test
  void aFormOfAValueStaysWithThatValue() {
    Trained book =
        on(
            "coffee|origin|process|text",
            24,
            i ->
                name(i)
                    + "|"
                    + (i < 2
                        ? "Colombia|honey|$1 is a $3-processed Colombian."
                        : name(i + 9)
                            + "|"
                            + pick(i, "washed, natural")
                            + "|$1 comes from $2. It is $3."));
    assertThat(book.text("Tern|Colombia|honey")).isEqualTo("Tern is a honey-processed Colombian.");
    assertThat(book.text("Tern|Peru|honey")).doesNotContain("Colombian");
  }

  @Test
  void aPauseAfterAPrepositionEndsNoClause() {
    Trained book =
        on(
            "game|type|theme|text",
            24,
            i ->
                name(i)
                    + "|"
                    + pick(i, "dice, card, party")
                    + "|"
                    + pick(i, "bees, trains, witches, ships")
                    + (i == 0 ? "|$1 is a $2 game about, yes, $3." : "|$1 is a $2 game about $3."));
    book.gives(
        """
        Tern|dice|owls|Tern is a dice game about owls.
        Tern|dice||Tern is a dice game.
        """);
  }

  @Test
  void anotherColumnsVerbIsNotUsedForAFact() {
    Trained book =
        on(
            "game|developer|release_year|text",
            40,
            i ->
                name(i)
                    + "|"
                    + name(i + 50)
                    + "|"
                    + (i % 4 == 0
                        ? "|$1 is a game. It was released by $2."
                        : (1980 + i)
                            + "|$1 is a game. It was developed by $2 and was released in $3."));
    assertThat(book.text("Tern|Acme|")).doesNotContain("released");
  }

  @Test
  void whatIsToComeIsNotOnSaleYet() {
    Trained book =
        on(
            "game|shop|due|text",
            60,
            i ->
                name(i)
                    + "|"
                    + pick(i, TOWNS)
                    + "|"
                    + (i % 3 == 0
                        ? (2030 + i) + "|$1 is a game. It will arrive in $3."
                        : "|$1 is a game. It is sold in $2."));
    book.gives(
        """
        Tern|Ely||Tern is a game. It is sold in Ely.
        Tern|Ely|2040|Tern is a game. It will arrive in 2040.
        """);
  }

  @Test
  void aSuperlativeNeedsAllThatNarrowsItDown() {
    Trained book =
        on(
            "kind|rank|town|meal|stars|guest|text",
            120,
            i ->
                switch (i % 4) {
                  case 0 -> "find|low|" + pick(i, TOWNS) + "||||Show me the cheapest hotel in $3.";
                  case 1 ->
                      "find||"
                          + pick(i, TOWNS)
                          + "|"
                          + pick(i / 4, "lunch, supper, tea")
                          + "|||Show me some hotels in $3 with $4.";
                  case 2 -> "rate||||" + (2 + number(i)) + "||I give it $5 points.";
                  default -> "greet|||||" + name(i) + "|Good morning, $6.";
                });
    book.gives("find|low|Ely||||Show me the cheapest hotel in Ely.");
    assertThat(book.text("find|low|Ely|tea||")).isNotEqualTo("Show me the cheapest hotel in Ely.");
    assertThat(book.source()).containsPattern("always say [^\n]*meal");
  }

  @Test
  void aMonthThatLooksLikeAnAuxiliaryIsNotKept() {
    Trained book =
        on(
            "tree|colour|season|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(i, "pink, white, red")
                    + "|"
                    + (i % 4 == 0
                        ? "May to June|$1 has $2 blossom in May and June."
                        : pick(i, "May, March, July")
                            + "|$1 is a tree. It has $2 blossom. It peaks in $3."));
    assertThat(book.text("Tern|pink|August")).contains("pink").doesNotContain("May");
  }

  @Test
  void aRareVerbBeforeADescriptionStaysWithItsValues() {
    Trained book =
        on(
            "boat|crew|text",
            42,
            i ->
                name(i)
                    + "|"
                    + pick(i, "skilled, mixed, novice")
                    + "|$1 is a boat. "
                    + (i < 2
                        ? "It needs a $2 crew."
                        : name(i + 1) + "y days " + name(i + 2) + "ly await a $2 crew."));
    assertThat(book.text("Tern|skilled")).contains("needs a skilled crew");
    assertThat(book.text("Tern|novice")).doesNotContain("needs");
  }

  @Test
  void aNounThatFollowsPrepositionsDoesNotDescribeAnother() {
    Trained book =
        on(
            "tool|kind|use|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(i, "saw, knife, rake")
                    + "|"
                    + (i < 2
                        ? pick(i, "pruning, weeding") + "|$1 is a $3 $2."
                        : "v"
                            + name(i).toLowerCase(Locale.ROOT)
                            + "s|$1 is a $2. "
                            + name(i + 1)
                            + "y folk swear by it for $3."));
    assertThat(book.text("Tern|saw|pruning")).isEqualTo("Tern is a pruning saw.");
    assertThat(book.text("Tern|saw|hedges")).startsWith("Tern is a saw");
  }

  @Test
  void aNameHasNoArticleWhereManyTextsDoWithout() {
    Trained book =
        on(
            "route|town|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(i, TOWNS)
                    + "|"
                    + (i % 5 < 3 ? "The " : "")
                    + "$1 starts in $2.");
    book.gives("Tern|Ely|Tern starts in Ely.");
  }

  @Test
  void onlyAValueThatIsAVerbStandsAsOne() {
    Trained book =
        on(
            "pier|job|text",
            40,
            i ->
                name(i)
                    + "|"
                    + (i < 3
                        ? pick(i, "painting, dredging, paving") + "|We are $2 $1."
                        : "v"
                            + name(i).toLowerCase(Locale.ROOT)
                            + " repair|$1 is a pier. "
                            + name(i + 1)
                            + "y $2 work lies ahead."));
    assertThat(book.text("Tern|painting")).contains("We are painting Tern");
    assertThat(book.text("Tern|lamp repair")).doesNotContain("We are");
  }

  @Test
  void aPossessiveIsNoNounOfItsOwn() {
    Trained book =
        on(
            "coat|size|text",
            45,
            i ->
                name(i)
                    + "|"
                    + (i % 3 == 0
                        ? "child|$1 is a child's coat."
                        : pick(i, "small, medium") + "|$1 is a $2."));
    assertThat(book.text("Tern|child")).isNotEqualTo("Tern is a child.");
  }

  @Test
  void aVerbAgreesWithAValueAcrossAPlace() {
    Trained book =
        on(
            "job|town|text",
            40,
            i ->
                (i == 0
                    ? "repairs|" + name(i) + "|$2 expects $1."
                    : pick(i, "dredging, painting, paving")
                        + "|"
                        + name(i)
                        + "|$1 in $2 is under way."));
    assertThat(book.text("paving|Tern")).isEqualTo("paving in Tern is under way.");
    assertThat(book.text("repairs|Tern")).doesNotContain(" is ");
  }

  @Test
  void aClaimAboutAllYieldsToAPlainerWording() {
    Trained book =
        on(
            "inn|meal|text",
            80,
            i ->
                name(i)
                    + "|"
                    + (i % 2 == 0
                        ? pick(i / 2, "lunch, supper") + "|$1 is good for $2."
                        : "open|$1 is good for "
                            + pick(i / 2, "all meals, all meals, all meals, any meal, any meal")
                            + "."));
    assertThat(book.text("Tern|open")).startsWith("Tern is good for").doesNotContain(" all ");
  }

  @Test
  void aRarePronounIsNotUsedAmongSentencesAboutOtherThings() {
    Trained book =
        on(
            "pier|town|days|text",
            48,
            i ->
                name(i)
                    + "|"
                    + pick(i, TOWNS)
                    + "|"
                    + (2 + number(i))
                    + "|We are painting $1. We will be in $2. "
                    + (i % 12 == 0
                        ? "$1 is a pier. It closes for $3 days."
                        : name(i + 1) + "y weather may add to the $3 days."));
    assertThat(book.text("Tern|Ely|9")).doesNotContain("It ");
  }

  @Test
  void theYearOfAnEventDoesNotFollowWhatAThingIs() {
    Trained book =
        on(
            "work|form|year|text",
            48,
            i ->
                name(i)
                    + "|"
                    + pick(i, "statue, mural, bust")
                    + "|"
                    + (1900 + number(i))
                    + "|$1 is a $2. It "
                    + pick(i, "arrived, appeared, opened, emerged, returned, arrived, arrived")
                    + " in $3.");
    assertThat(book.text("Tern|bust|1950")).startsWith("Tern is a bust").doesNotContain("bust in");
  }

  @Test
  void onlyAParticipleFollowsHasBeen() {
    Trained book =
        on(
            "clock|state|text",
            40,
            i ->
                name(i)
                    + "|"
                    + (i < 3
                        ? "restored|$1 is a clock. It has been $2."
                        : i < 6
                            ? "needs work|$1 is a clock. " + name(i + 1) + "y hands say it $2."
                            : pick(i, "good, fair") + "|$1 is a clock. It is in $2 order."));
    book.gives("Tern|restored|Tern is a clock. It has been restored.");
    assertThat(book.text("Tern|needs work")).doesNotContain("has been");
  }

  @Test
  void aValueThatLooksLikeAnAuxiliaryIsCopied() {
    Trained book =
        on(
            "drink|pack|ml|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(i, "can, can, bottle")
                    + "|"
                    + (200 + 5 * i)
                    + "|$1 comes in a $3ml $2.");
    book.gives(
        """
     Tern|can|330|Tern comes in a 330ml can.
     Tern|bottle|330|Tern comes in a 330ml bottle.
     """);
  }

  @Test
  void aCodeInANameKeepsItsCapitals() {
    Trained book =
        on(
            "tool|town|text",
            40,
            i -> {
              String rest = name(i) + " Drill";
              String code = i % 2 == 0 ? "X" + i + " " : "";
              return code
                  + rest
                  + "|"
                  + pick(i, TOWNS)
                  + "|The "
                  + code
                  + rest.toLowerCase(Locale.ROOT)
                  + " is in $2.";
            });
    assertThat(book.text("X99 Tern Drill|Ely")).contains("X99");
  }

  @Test
  void aPluralVerbIsNotGivenToEveryName() {
    Trained book =
        on(
            "show|act|town|text",
            40,
            i ->
                name(i)
                    + "|"
                    + name(i + 50)
                    + "|"
                    + pick(i, TOWNS)
                    + "|$1 is a show. "
                    + (i % 4 == 0 ? "$2 is in $3." : "$2 are in $3."));
    assertThat(book.text("Tern|Skua|Ely")).startsWith("Tern is a show.").doesNotContain(" are ");
    book =
        on(
            "item|brand|town|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(i, "Ace, Bix, Cor")
                    + "|"
                    + pick(i, TOWNS)
                    + "|The $2 $1 "
                    + (i % 4 == 0 ? "is" : "are")
                    + " sold in $3.");
    assertThat(book.text("Tern|Ace|Ely")).isEqualTo("The Ace Tern is sold in Ely.");
  }

  @Test
  void whatABrandDoesIsNotSaidOfItsItem() {
    Trained book =
        on(
            "item|brand|gift|text",
            40,
            i ->
                name(i)
                    + "|"
                    + pick(i, "Ace, Bix, Cor")
                    + "|"
                    + pick(i, "voucher, refund")
                    + "|"
                    + (i % 2 == 0
                        ? "The $2 $1 is faulty. $2 is offering a $3."
                        : "$2 is offering a $3 for the $1."));
    assertThat(book.source()).contains("attribute item: text subject");
    assertThat(book.text("Tern|Ace|refund")).contains("Ace is offering a refund");
  }

  @Test
  void timesWrittenAsTextMakeARange() {
    Trained book =
        on(
            "street|town|off|back|text",
            36,
            i ->
                name(i)
                    + "|"
                    + pick(i, TOWNS)
                    + "|"
                    + (1 + i % 6)
                    + "ish|"
                    + (3 + i % 6)
                    + "ish|$1 is shut from $3 to $4 in $2.");
    book.gives("Tern|Ely|2ish|5ish|Tern is shut from 2ish to 5ish in Ely.");
    assertThat(book.text("Tern|Ely||5ish")).doesNotContain("shut to");
  }
}
