package dev.cento.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sentences that links assemble are whole, and leave the corpus's slips behind. */
class SentencesTest {
  private static final List<String> SHIPS =
      List.of("Ada", "Brig", "Cora", "Dunlin", "Eider", "Fulmar", "Gull");
  private static final List<String> PORTS = List.of("Wick", "Tain", "Oban", "Ayr", "Largs");
  private static final List<String> HULLS = List.of("oak", "steel", "larch");

  @TempDir Path folder;

  private Trained on(String header, int rows, IntFunction<String> row) {
    return Trained.on(folder, header, IntStream.range(0, rows).mapToObj(row).toList());
  }

  private static String ship(int i) {
    return SHIPS.get(i % SHIPS.size());
  }

  private static String port(int i) {
    return PORTS.get(i % PORTS.size());
  }

  private static String hull(int i) {
    return HULLS.get(i % HULLS.size());
  }

  @Test
  void whatFollowsThePronounCanFollowTheName() {
    on(
            "ship|port|berths|hull|text",
            40,
            i ->
                switch (i % 4) {
                  case 0 ->
                      "%1$s|%2$s||%3$s|%1$s is based in %2$s. She is built of %3$s."
                          .formatted(ship(i), port(i), hull(i));
                  case 1 ->
                      "%1$s|%2$s|%3$d||%1$s is based in %2$s. She sleeps %3$d."
                          .formatted(ship(i), port(i), i + 2);
                  case 2 -> "%1$s|%2$s|||%1$s is based in %2$s.".formatted(ship(i), port(i));
                  default ->
                      "%1$s||%2$d|%3$s|%1$s sleeps %2$d. She is built of %3$s."
                          .formatted(ship(i), i + 2, hull(i));
                })
        .gives("Una|||teak|Una is built of teak.");
  }

  @Test
  void aRunOnSentenceThatSeveralTextsShareIsNotLearned() {
    Trained trained =
        on(
            "ship|port|hull|text",
            30,
            i ->
                "%1$s|%2$s|%3$s|%1$s sails from %2$s%4$s It is built of %3$s."
                    .formatted(ship(i), port(i), hull(i), i % 5 < 3 ? "" : "."));

    trained.gives("Una|Ullapool|teak|Una sails from Ullapool. It is built of teak.");
  }

  @Test
  void aSentenceDoesNotEndAtAnAdjective() {
    Trained trained =
        on(
            "ship|crewed|kind|port|text",
            60,
            i -> {
              String kind = List.of("ketch", "sloop", "yawl", "cutter").get(i % 4);
              return switch (i % 6) {
                case 3, 4, 5 ->
                    "%1$s||%2$s|%3$s|%1$s is a %2$s in %3$s.".formatted(ship(i), kind, port(i));
                case 0 ->
                    "%1$s|yes|%2$s|%3$s|%1$s is a fully crewed %2$s in %3$s."
                        .formatted(ship(i), kind, port(i));
                case 1 ->
                    "%1$s|yes||%2$s|%1$s lies in %2$s and is fully crewed."
                        .formatted(ship(i), port(i));
                default ->
                    "%1$s|yes|%2$s||%1$s is a %2$s. It is fully crewed.".formatted(ship(i), kind);
              };
            });

    assertThat(trained.text("Una|yes||")).isEqualTo("Una is fully crewed.");
  }

  @Test
  void aNameWithItsPlaceStillNeedsAVerb() {
    on(
            "ship|port|berths|text",
            60,
            i ->
                switch (i % 3) {
                  case 0 ->
                      "%1$s|%2$s|%3$d|%1$s from %2$s sleeps %3$d."
                          .formatted(ship(i), port(i), i + 2);
                  case 1 -> "%1$s||%2$d|%1$s sleeps %2$d.".formatted(ship(i), i + 2);
                  default ->
                      i == 2 || i == 5
                          ? "%1$s|%2$s||%1$s from %2$s.".formatted(ship(i), port(i))
                          : "%1$s|%2$s||%1$s sails from %2$s.".formatted(ship(i), port(i));
                })
        .gives(
            """
     Una|Ullapool||Una sails from Ullapool.
     Una|Ullapool|5|Una from Ullapool sleeps 5.
     """);
  }

  @Test
  void anArticleIsNotTakenForAPronoun() {
    Trained trained =
        on(
            "ship|port|berths|text",
            40,
            i ->
                switch (i % 8) {
                  case 0 -> "%1$s|%2$s||%1$s port is %2$s.".formatted(ship(i), port(i));
                  case 1, 2, 3 ->
                      "%1$s|%2$s|%3$d|%1$s sleeps %3$d. The port is %2$s."
                          .formatted(ship(i), port(i), i + 2);
                  default -> "%1$s||%2$d|%1$s sleeps %2$d.".formatted(ship(i), i + 2);
                });

    assertThat(trained.source()).contains("The port is {port}").doesNotContain("The sleeps");
  }

  @Test
  void wordsForHalfARangeStayWithTheirNumber() {
    on(
            "low_1|high_1|low_2|high_2|text",
            120,
            i -> {
              int low = 10 + i % 7;
              int next = 30 + i % 11;
              return i % 12 == 0
                  ? "%1$d||%2$d|%3$d|Waves %1$d or under building %2$d-%3$d."
                      .formatted(low, next, next + 5)
                  : i % 12 == 1
                      ? "%1$d||||Waves %1$d or under.".formatted(low)
                      : i % 2 == 0
                          ? "%1$d|%2$d|||Waves %1$d-%2$d.".formatted(low, low + 8)
                          : "%1$d|%2$d|%3$d|%4$d|Waves %1$d-%2$d building %3$d-%4$d."
                              .formatted(low, low + 8, next, next + 5);
            })
        .gives(
            """
            5||40|44|Waves 5 or under building 40-44.
            5|9|40|44|Waves 5-9 building 40-44.
            """);
  }

  @Test
  void aVerbBetweenTwoValuesIsNeverTrimmed() {
    on(
            "ship|rival|won|lost|text",
            40,
            i ->
                (i % 4 == 0
                        ? "%1$s|%2$s|%3$d|%3$d|%1$s and %2$s drew %3$d-%3$d."
                        : "%1$s|%2$s|%4$d|%3$d|%1$s beat %2$s %4$d-%3$d.")
                    .formatted(
                        "Ship" + (char) ('a' + i / 2) + ship(i), port(i), i % 7, i % 7 + 1 + i % 3))
        .gives(
            """
            Una|Ullapool|2|2|Una and Ullapool drew 2-2.
            Una|Ullapool|3|2|Una beat Ullapool 3-2.
            """);
  }

  @Test
  void aNameGetsNoArticleThatOnlySomeNamesHave() {
    List<String> waters =
        List.of("the |Solent", "the |Minch", "|Scapa Flow", "|Loch Ryan", "|Lyme Bay");
    on(
            "ship|water|text",
            30,
            i -> {
              String[] water = waters.get(i % 5).split("\\|", -1);
              return "%1$s|%3$s|%1$s sails in %2$s%3$s.".formatted(ship(i), water[0], water[1]);
            })
        .gives("Una|Morecambe Bay|Una sails in Morecambe Bay.");
  }

  @Test
  void aTimeWithStopsDoesNotEndItsSentence() {
    on(
            "ship|sails|port|text",
            20,
            i ->
                "%1$s|%2$d:15|%4$s|%1$s sails at %3$d:15 p.m. from %4$s."
                    .formatted(ship(i), 13 + i % 9, 1 + i % 9, port(i)))
        .gives("Una|16:40|Ullapool|Una sails at 4:40 p.m. from Ullapool.");
  }

  @Test
  void oneTextThatIsWrongAboutItsRecordProvesNothing() {
    Trained trained =
        on(
            "ship|crewed|port|text",
            40,
            i ->
                i == 0
                    ? "Ada|no|Wick|Ada sails from Wick. It is crewed."
                    : "%1$s|%2$s|%3$s|%1$s sails from %3$s.%4$s"
                        .formatted(
                            ship(i),
                            i % 2 == 0 ? "no" : "yes",
                            port(i),
                            i % 2 == 0 ? "" : " It is fully crewed."));

    trained.gives("Una|no|Ullapool|Una sails from Ullapool.");
  }
}
