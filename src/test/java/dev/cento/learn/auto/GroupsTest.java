package dev.cento.learn.auto;

import static dev.cento.learn.auto.Samples.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroupsTest {
  private static final String PERIODS = "dir_1|speed_1|dir_2|speed_2|dir_3|speed_3|text";

  @TempDir Path folder;

  @Test
  void aVerbOfChangeFollowsTheComparisonWithThePreviousMember() {
    Trained trained = Trained.on(folder, PERIODS, rows(90, GroupsTest::forecast)).inEveryEngine();

    trained.gives(
        """
        N|3|||||Wind N 3 knots.
        N|50|E|51|S|2|Wind N 50 knots, rising E 51 knots, easing S 2 knots.
        N|9|E|9|||Wind N 9 knots, E 9 knots.
        """);
    assertThat(
            trained.text(
                Map.of(
                    "dir_1", "N", "speed_1", 4, "dir_2", "E", "speed_2", 3, "dir_3", "S", "speed_3",
                    2, "dir_4", "W", "speed_4", 8)))
        .isEqualTo("Wind N 4 knots, easing E 3 knots, easing S 2 knots, rising W 8 knots.");
  }

  @Test
  void theOrderOfRowsChangesNothing() {
    List<String> rows = new ArrayList<>(rows(60, GroupsTest::forecast));
    String book = Trained.on(folder, PERIODS, rows).source();
    Collections.reverse(rows);

    assertThat(Trained.on(folder, PERIODS, rows).source()).isEqualTo(book);
  }

  @Test
  void wordsForHalfARangeStayWithTheirNumber() {
    List<String> rows = IntStream.range(0, 120).mapToObj(GroupsTest::waves).toList();

    Trained.on(folder, "low_1|high_1|low_2|high_2|text", rows)
        .gives(
            """
            5||40|44|Waves 5 or under building 40-44.
            5|9|40|44|Waves 5-9 building 40-44.
            50|55|40|44|Waves 50-55 40-44.
            """);
  }

  @Test
  void theLastMemberGetsItsConjunction() {
    List<String> rows =
        rows(
            60,
            s -> {
              String bus = s.name();
              List<String> stops =
                  IntStream.range(0, s.between(1, 4)).mapToObj(i -> s.name()).toList();
              return "%s|%s%s|The %s calls at %s."
                  .formatted(
                      bus,
                      String.join("|", stops),
                      "|".repeat(4 - stops.size()),
                      bus,
                      String.join(", ", stops).replaceFirst(", (\\w+)$", " and $1"));
            });

    Trained.on(folder, "bus|stop_1|stop_2|stop_3|stop_4|text", rows)
        .gives(
            """
            Flyer|Ayr||||The Flyer calls at Ayr.
            Flyer|Ayr|Wick|||The Flyer calls at Ayr and Wick.
            Flyer|Ayr|Wick|Oban|Tain|The Flyer calls at Ayr, Wick, Oban and Tain.
            """);
  }

  @Test
  void aMemberCanHaveASentenceAndWordsForAClosedValue() {
    List<String> rows =
        rows(
            60,
            s -> {
              String tour = s.name();
              StringBuilder cells = new StringBuilder(tour + "|");
              StringBuilder text = new StringBuilder(tour + " is a guided tour.");
              int legs = s.between(1, 3);
              for (int leg = 0; leg < legs; leg++) {
                String town = s.name();
                boolean rail = s.percent(50);
                cells.append(town + (rail ? "|rail|" : "|foot|"));
                text.append((leg == 0 ? " We " : " Then we ") + (rail ? "ride" : "walk"));
                text.append(" to " + town + ".");
              }
              return cells + "||".repeat(3 - legs) + text;
            });

    Trained.on(folder, "tour|town_1|by_1|town_2|by_2|town_3|by_3|text", rows)
        .gives(
            """
            Alpha|Ayr|foot|Wick|rail|||Alpha is a guided tour. We walk to Ayr. Then we ride to Wick.
            """);
  }

  @Test
  void numberedColumnsThatEveryRowFillsAreOrdinaryAttributes() {
    List<String> rows = rows(30, s -> "%1$s|%2$s|%1$s plays %2$s.".formatted(s.name(), s.name()));

    Trained trained = Trained.on(folder, "side_1|side_2|text", rows);

    trained.gives("Ayr|Wick|Ayr plays Wick.");
    assertThat(trained.source()).doesNotContain("group n");
  }

  private static String waves(int i) {
    int low = 10 + i % 7;
    int next = 30 + i % 11;
    if (i % 12 < 2) {
      return i % 12 == 0
          ? "%1$d||%2$d|%3$d|Waves %1$d or under building %2$d-%3$d.".formatted(low, next, next + 5)
          : "%1$d||||Waves %1$d or under.".formatted(low);
    }
    return i % 2 == 0
        ? "%1$d|%2$d|||Waves %1$d-%2$d.".formatted(low, low + 8)
        : "%1$d|%2$d|%3$d|%4$d|Waves %1$d-%2$d building %3$d-%4$d."
            .formatted(low, low + 8, next, next + 5);
  }

  private static String forecast(Samples s) {
    StringBuilder cells = new StringBuilder();
    StringBuilder text = new StringBuilder();
    int periods = s.between(1, 3);
    int speed = s.between(18, 30);
    for (int period = 0; period < periods; period++) {
      int change = s.between(2, 8) * (s.percent(50) ? 1 : -1);
      String dir = s.oneOf("N", "NE", "E", "SE", "S", "SW", "W", "NW");
      speed += change;
      cells.append(dir + "|" + speed + "|");
      text.append(period == 0 ? "Wind " : change > 0 ? ", rising " : ", easing ");
      text.append(dir + " " + speed + " knots");
    }
    return cells + "||".repeat(3 - periods) + text + ".";
  }
}
