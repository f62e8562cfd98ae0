package dev.cento.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where a sentence may be cut, and where its parts may go. */
class PartsTest {
  private static final List<String> PLACES =
      List.of("Ely", "Rye", "Hull", "York", "Bath", "Diss", "Looe");

  @TempDir Path folder;

  private Trained on(String header, int rows, IntFunction<String> row) {
    return Trained.on(folder, header, IntStream.range(0, rows).mapToObj(row).toList());
  }

  private static String name(int i) {
    return List.of("Al", "Bra", "Cor", "Del", "Fen", "Gor", "Hal").get(i % 7)
        + List.of("ton", "wick", "by", "mere", "low", "den", "fold", "gate").get(i / 7 % 8);
  }

  private static String place(int i) {
    return PLACES.get(i * 3 % 7);
  }

  @Test
  void aPartStaysWithItsVerb() {
    on(
            "crew|cup|holder|text",
            40,
            i ->
                i % 2 == 0
                    ? "%1$s|%2$s|%3$s|%1$s has taken the %2$s from %3$s."
                        .formatted(name(i), place(i) + " Cup", name(i + 9))
                    : "%1$s|%2$s|%1$s|%1$s has retained the %2$s."
                        .formatted(name(i), place(i) + " Cup"))
        .gives(
            """
            Tern|Wye Cup|Tern|Tern has retained the Wye Cup.
            Tern|Wye Cup|Ibis|Tern has taken the Wye Cup from Ibis.
            """);
  }

  @Test
  void aSizeKeepsTheWordsForItsSign() {
    Trained book =
        on(
            "stall|takings|text",
            40,
            i -> {
              int sum = 11 + 7 * i;
              return i % 4 > 0
                  ? "%1$s|%2$d|%1$s was £%2$d ahead.".formatted(name(i), sum)
                  : "%1$s|-%2$d|%1$s was £%2$d %3$s."
                      .formatted(
                          name(i),
                          sum,
                          List.of(
                                  "in the red",
                                  "in debt",
                                  "to the bad",
                                  "out of pocket",
                                  "under water")
                              .get(i / 4 % 5));
            });
    assertThat(book.text("Tern|45")).isEqualTo("Tern was £45 ahead.");
    assertThat(book.text("Tern|-45")).isNotEqualTo("Tern was £45.").doesNotContain("ahead");
  }

  @Test
  void anUnknownVerbIsNeverOptional() {
    Trained book =
        on(
            "pond|level|fish|text",
            30,
            i ->
                "%1$s|%2$d|%3$d|The water at %1$s dropped %2$d cm.%4$s"
                    .formatted(
                        name(i),
                        10 + i,
                        100 + 3 * i,
                        i % 2 == 0 ? " It holds " + (100 + 3 * i) + " fish." : ""));
    assertThat(book.text("Tern|12|")).isEqualTo("The water at Tern dropped 12 cm.");
    assertThat(book.text("Tern||140")).doesNotContain("The water at Tern.");
  }

  @Test
  void aVerbAfterAGreetingStaysWithItsSubject() {
    on(
            "guest|driver|town|text",
            30,
            i ->
                "%1$s|%2$s|%3$s|Hello %1$s, %2$s parked in %3$s."
                    .formatted(name(i), List.of("Ann", "Raj", "Zoe", "Ian").get(i % 4), place(i)))
        .gives("Tern|Eve|Ayr|Hello Tern, Eve parked in Ayr.");
  }

  @Test
  void aValueBeforeTheNameMayBeBlank() {
    on(
            "boat|hull|year|berths|text",
            30,
            i -> {
              String hull = List.of("red", "blue", "green").get(i % 3);
              return "%1$s|%2$s|%3$d|%4$d|".formatted(name(i), hull, 1960 + i, 3 + i % 8)
                  + (i % 10 == 0
                      ? "We love this %d %s.".formatted(1960 + i, name(i))
                      : "This %s %d %s has %d berths."
                          .formatted(hull, 1960 + i, name(i), 3 + i % 8));
            })
        .gives(
            """
            Tern|red|1999|4|This red 1999 Tern has 4 berths.
            Tern||1999|4|This 1999 Tern has 4 berths.
            """);
  }

  @Test
  void aValueTakesItsOwnArticle() {
    List<String> causes = List.of("a landslip", "flooding", "a gas leak", "high winds", "a parade");
    on(
            "path|cause|text",
            40,
            i ->
                "%1$s|%2$s|%1$s is shut because of %3$s."
                    .formatted(
                        name(i), causes.get(i % 5).replaceFirst("^a ", ""), causes.get(i % 5)))
        .gives(
            """
            Tern|gas leak|Tern is shut because of a gas leak.
            Tern|flooding|Tern is shut because of flooding.
            """);
  }

  @Test
  void aNameTakesItsOwnArticle() {
    List<String> regions = List.of("the Fens", "Kent", "Devon", "the Weald", "Fife");
    on(
            "farm|region|text",
            40,
            i ->
                "%1$s|%2$s|%1$s is a farm in %3$s."
                    .formatted(name(i), regions.get(i % 5).replace("the ", ""), regions.get(i % 5)))
        .gives(
            """
            Tern|Weald|Tern is a farm in the Weald.
            Tern|Kent|Tern is a farm in Kent.
            """);
  }

  @Test
  void aVerbAgreesWithTheValueBeforeIt() {
    List<String> causes = List.of("fog", "gales", "snow", "floods");
    Trained book =
        on(
            "path|cause|text",
            40,
            i ->
                "%1$s|%2$s|%3$s %4$s blocking %1$s."
                    .formatted(
                        name(i),
                        causes.get(i % 4),
                        List.of("Fog", "Gales", "Snow", "Floods").get(i % 4),
                        i % 2 == 0 ? "is" : "are"));
    book.gives(
        """
        Tern|gales|Gales are blocking Tern.
        Tern|snow|Snow is blocking Tern.
        """);
  }

  @Test
  void aListThatTheTextGoesOnWithKeepsItsJoiner() {
    List<String> tools = List.of("Git", "Java", "Rust", "Perl", "Lua");
    Trained book =
        on(
            "post|tools|years|text",
            30,
            i ->
                (i % 3 > 0
                        ? "%1$s|%2$s, %3$s||%1$s needs %2$s and %3$s."
                        : "%1$s|%2$s, %3$s|%4$d|%1$s needs %2$s, %3$s and %4$d years of practice.")
                    .formatted(
                        name(i), tools.get(i % 5), tools.get((i + 1 + i / 5 % 3) % 5), 2 + i % 7));
    assertThat(book.text("Tern|[Git, Lua]|3")).containsPattern("Git(,| and) Lua");
  }

  @Test
  void aPluralVerbIsNotPutAfterAnyName() {
    on(
            "act|hall|text",
            40,
            i ->
                "%1$s|%2$s|%1$s %3$s in the square at %2$s."
                    .formatted(name(i), place(i), i % 5 < 3 ? "play" : "plays"))
        .gives("Eve Tern|Ayr|Eve Tern plays in the square at Ayr.");
  }

  @Test
  void aPrepositionKeepsToTheValueThatItTells() {
    on(
            "ferry|side|hour|text",
            60,
            i ->
                "%1$s|%2$s|%3$d|%1$s sails %4$s %5$s."
                    .formatted(
                        name(i % 56),
                        i % 2 == 0 ? "lt" : "gt",
                        i % 3 == 0 ? 12 : 13 + i % 7,
                        i % 2 == 0 ? "before" : "after",
                        i % 3 == 0 ? "noon" : (13 + i % 7) + " hours"))
        .gives(
            """
            Tern|lt|12|Tern sails before noon.
            Tern|gt|12|Tern sails after noon.
            """);
  }

  @Test
  void aCommonVerbIsTakenBeforeARareOne() {
    on(
            "side|rival|goals|text",
            40,
            i ->
                "%1$s|%2$s|%3$d|%1$s %4$s %2$s with %3$d goals."
                    .formatted(name(i), place(i), 2 + i % 6, i % 10 == 0 ? "edged" : "beat"))
        .gives("Tern|Ayr|7|Tern beat Ayr with 7 goals.");
  }

  @Test
  void aOneWordSentenceInAGenderedCorpusIsLearnedFrom() {
    on(
            "pupil|sex|mark|text",
            30,
            i ->
                "%1$s|%2$s|%3$d|%1$s is a pupil. %4$s scored %3$d.%5$s"
                    .formatted(
                        name(i),
                        i % 2 == 0 ? "f" : "m",
                        40 + i,
                        i % 2 == 0 ? "She" : "He",
                        i % 5 == 0 ? " Bravo!" : ""))
        .gives("Tern|f|77|Tern is a pupil. She scored 77.");
  }

  @Test
  void aFrequentClaimWithNoFactIsProposed() {
    Trained book =
        on(
            "inn|town|text",
            40,
            i ->
                "%1$s|%2$s|%1$s is in %2$s.%3$s"
                    .formatted(name(i), place(i), i % 8 == 0 ? " Booking is essential." : ""));
    assertThat(book.text("Tern|Ayr")).isEqualTo("Tern is in Ayr.");
    assertThat(book.source()).containsPattern("\"Booking is essential\\.\" continues proposed");
  }

  @Test
  void aPartDoesNotStopWhereEveryTextGoesOn() {
    List<String> ends = List.of("to go", "to run", "to spare", "in hand", "to come");
    Trained book =
        on(
            "lot|bids|wait|text",
            40,
            i ->
                "%1$s|%2$d|%3$d|%1$s has %2$d bids, with %3$d days %4$s.%5$s"
                    .formatted(
                        name(i),
                        20 + i,
                        2 + i % 9,
                        ends.get(i % 5),
                        i % 10 == 0 ? " Bid within " + (2 + i % 9) + " days." : ""));
    assertThat(book.text("Tern|30|4"))
        .startsWith("Tern has 30 bids")
        .doesNotContain("with 4 days.");
  }

  @Test
  void aPluralValueGetsNoArticle() {
    Trained book =
        on(
            "coat|mark|text",
            40,
            i -> {
              String mark = i % 10 == 0 ? "badges" : name(i).toLowerCase(Locale.ROOT) + " patch";
              return "%1$s|%2$s|%1$s is a coat with %3$s%2$s."
                  .formatted(name(i), mark, i % 10 == 0 ? "" : "a ");
            });
    assertThat(book.text("Tern|hood")).isEqualTo("Tern is a coat with a hood.");
    assertThat(book.text("Tern|badges")).doesNotContain("a badges");
  }

  @Test
  void aVerbSeenOnlyBesideAZeroStaysWithIt() {
    on(
            "runner|sum|left|text",
            40,
            i ->
                "%1$s|%2$d|%3$d|%1$s %4$s £%2$d for the club."
                    .formatted(
                        name(i),
                        100 + 7 * i,
                        i % 13 == 0 ? 0 : 1 + i % 20,
                        i % 13 == 0 ? "collected" : "has collected"))
        .gives("Tern|150|9|Tern has collected £150 for the club.");
  }

  @Test
  void mayOrMayNotStaysWhole() {
    List<String> wordings =
        List.of("that may be let", "that is not let", "that may or may not be let");
    on(
            "hut|town|let|text",
            60,
            i ->
                "%1$s|%2$s|%3$s|%1$s is a hut in %2$s %4$s."
                    .formatted(
                        name(i % 56),
                        place(i),
                        List.of("yes", "no", "unknown").get(i % 3),
                        wordings.get(i % 3)))
        .gives("Tern|Ayr|unknown|Tern is a hut in Ayr that may or may not be let.");
  }

  @Test
  void theCommonerOfTwoVerbsStillKeepsToItsComparison() {
    Trained book =
        on(
            "herd|size_before|size_now|text",
            9,
            i ->
                "%1$s|%2$d|%3$d|%1$s has %4$s from %2$d to %3$d head."
                    .formatted(
                        name(i),
                        20 + 3 * i,
                        20 + 3 * i + (i < 6 ? 4 + i : -i),
                        i < 6 ? "grown" : "shrunk"));
    assertThat(book.text("Tern|30|38")).isEqualTo("Tern has grown from 30 to 38 head.");
    assertThat(book.text("Tern|30|28")).doesNotContain("grown");
  }
}
