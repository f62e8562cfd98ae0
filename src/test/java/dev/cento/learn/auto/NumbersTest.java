package dev.cento.learn.auto;

import static dev.cento.learn.auto.Samples.rows;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Words that depend on how large a number is, or on how two compare. */
class NumbersTest {
  @TempDir Path folder;

  @Test
  void thresholdsStandForANumberThatIsNotCopied() {
    List<String> rows =
        rows(
            90,
            s -> {
              String name = s.name();
              int seats = s.between(2, 90);
              String size = seats <= 20 ? "small" : seats <= 60 ? "roomy" : "huge";
              return "%s|%s|%s is a %s hall.".formatted(name, seats, name, size);
            });
    Trained.on(folder, "name|seats|text", rows)
        .gives(
            """
            Tern|1|Tern is a small hall.
            Tern|15|Tern is a small hall.
            Tern|27|Tern is a roomy hall.
            Tern|55|Tern is a roomy hall.
            Tern|500|Tern is a huge hall.
            """);
  }

  @Test
  void aWordBesideACopiedNumberHasAThreshold() {
    List<String> rows =
        rows(
            60,
            s -> {
              String town = s.name();
              int degrees = s.between(2, 32);
              return "%s|%s|%s will be a %s %s degrees."
                  .formatted(town, degrees, town, degrees < 15 ? "chilly" : "warm", degrees);
            });
    Trained.on(folder, "town|degrees|text", rows)
        .gives(
            """
            Tain|-3|Tain will be a chilly -3 degrees.
            Tain|9|Tain will be a chilly 9 degrees.
            Tain|35|Tain will be a warm 35 degrees.
            """);
  }

  @Test
  void aVerbDependsOnAComparison() {
    List<String> rows =
        rows(
            80,
            s -> {
              String firm = s.name();
              int open = s.between(20, 90);
              int close = s.percent(20) ? open : open + s.between(1, 9) * (s.percent(50) ? 1 : -1);
              String move =
                  open == close
                      ? "held at " + close
                      : (close > open ? "rose" : "fell") + " from " + open + " to " + close;
              return "%s|%s|%s|%s %s.".formatted(firm, open, close, firm, move);
            });
    Trained.on(folder, "firm|open|close|text", rows)
        .gives(
            """
            Acme|5|6|Acme rose from 5 to 6.
            Acme|300|120|Acme fell from 300 to 120.
            Acme|140|140|Acme held at 140.
            """);
  }

  @Test
  void aStrongVerbDependsOnTheMargin() {
    List<String> rows =
        rows(
            200,
            s -> {
              String home = s.name();
              String away = s.name();
              int scored = s.between(0, 5);
              int conceded = s.between(0, 4);
              String verb =
                  scored > conceded + 2
                      ? "routed"
                      : scored > conceded ? "beat" : scored < conceded ? "lost to" : "drew with";
              return "%s|%s|%s|%s|%s %s %s %s-%s."
                  .formatted(home, away, scored, conceded, home, verb, away, scored, conceded);
            });
    Trained.on(folder, "home|away|scored|conceded|text", rows)
        .gives(
            """
      Ayr|Wick|9|1|Ayr routed Wick 9-1.
      Ayr|Wick|5|4|Ayr beat Wick 5-4.
      Ayr|Wick|4|9|Ayr lost to Wick 4-9.
      """);
  }

  @Test
  void aResultDependsOnBothScores() {
    List<String> rows =
        rows(
            90,
            s -> {
              String home = s.name();
              String away = s.name();
              int scored = s.between(0, 4);
              int conceded = s.between(0, 4);
              String verb =
                  scored > conceded ? "beat" : scored < conceded ? "lost to" : "drew with";
              return "%s|%s|%s|%s|%s %s %s %s-%s."
                  .formatted(home, away, scored, conceded, home, verb, away, scored, conceded);
            });
    Trained.on(folder, "home|away|scored|conceded|text", rows)
        .gives(
            """
            Ayr|Wick|7|5|Ayr beat Wick 7-5.
            Ayr|Wick|1|0|Ayr beat Wick 1-0.
            Ayr|Wick|4|6|Ayr lost to Wick 4-6.
            Ayr|Wick|5|5|Ayr drew with Wick 5-5.
            """);
  }
}
