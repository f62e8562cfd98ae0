package dev.cento.learn.auto;

import static dev.cento.learn.auto.Samples.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user gets from a first try, with a few rows. */
class SmallCorpusTest {
  private static final String DOZEN =
      """
      name|kind|town|rooms|parking|text
      Larch House|hotel|Perth|24|yes|Larch House is a hotel in Perth with 24 rooms. Parking is free.
      The Drovers|inn|Oban|9|no|The Drovers is an inn in Oban with 9 rooms. There is no parking.
      Seaview|guest house|Nairn|6|yes|Seaview is a guest house in Nairn with 6 rooms. Parking is free.
      Glen Lodge|hostel|Crieff|14||Glen Lodge is a hostel in Crieff with 14 rooms.
      The Mill|hotel|Kelso||no|The Mill is a hotel in Kelso. There is no parking.
      Rowan|guest house||4|yes|Rowan is a guest house with 4 rooms. Parking is free.
      Harbour Lights|inn|Wick|11|yes|Harbour Lights is an inn in Wick with 11 rooms. Parking is free.
      The Grange|hotel|Elgin|40|no|The Grange, a hotel in Elgin, has 40 rooms. There is no parking.
      Braeside|hostel|Oban|18|no|Braeside is a hostel in Oban with 18 rooms. There is no parking.
      Kirk View|guest house|Troon|||Kirk View is a guest house in Troon.
      The Stag|inn|Perth|7|yes|The Stag is an inn in Perth with 7 rooms. You can park for free.
      Fernlea|hotel|Largs|32||Fernlea is a hotel in Largs with 32 rooms.
      """;

  @TempDir Path folder;

  @Test
  void aDozenRowsGiveRightTextsForNewValues() {
    Trained.on(folder, DOZEN)
        .inEveryEngine()
        .gives(
            """
            Tern|motel|Ayr|55|yes|Tern is a motel in Ayr with 55 rooms. Parking is free.
            Ivy|aparthotel|Fort William|3|no|Ivy is an aparthotel in Fort William with 3 rooms. There is no parking.
            """);
  }

  @Test
  void aMissingNounLeavesNoSentenceWithoutAVerb() {
    assertThat(Trained.on(folder, DOZEN).text("Tern||Ayr|55|yes"))
        .matches("error: .*|Tern,? [^.]*\\b(is|has)\\b.*")
        .doesNotContain(" a in", " a with");
  }

  @Test
  void oneRowIsEnough() {
    Trained.on(folder, "ship|port|berths|text\nAda|Wick|4|Ada sails from Wick with 4 berths.\n")
        .gives("Una|Tain|12|Una sails from Tain with 12 berths.");
  }

  @Test
  void aDozenRowsGiveRightTextsWhereValuesAreMissing() {
    Trained.on(folder, DOZEN)
        .gives(
            """
      Tern|motel|Ayr|||Tern is a motel in Ayr.
      Tern|motel||5|no|Tern is a motel with 5 rooms. There is no parking.
      Tern|motel|||yes|Tern is a motel. Parking is free.
      """);
  }

  @Test
  void aValueThatLooksLikeAWordOfTheText() {
    Trained.on(folder, "pupil|grade|text\nKim|A|Kim got a clear A.\n")
        .gives("Lee|B|Lee got a clear B.");
  }

  @Test
  void aValueIsFoundWithEitherApostrophe() {
    Trained.on(folder, "ship|port|text\nAda|St John’s|Ada sails from St John's.\n")
        .gives("Una|Tain|Una sails from Tain.");
  }

  @Test
  void listsOfAnyLength() {
    Trained.on(
            folder,
            """
            name|sells|text
            Orla|figs, oats|Orla sells figs and oats.
            Pip|rye|Pip sells rye.
            Wren|tea, jam, buns|Wren sells tea, jam and buns.
            Moss|pies, soup|Moss sells pies and soup.
            """)
        .gives(
            """
            Tern|[nuts]|Tern sells nuts.
            Tern|[nuts, eggs, milk, salt]|Tern sells nuts, eggs, milk and salt.
            """);
  }

  @Test
  void aColumnThatNoTextSaysStaysOut() {
    Trained.on(
            folder,
            """
            id|ship|port|text
            7001|Ada|Wick|Ada sails from Wick.
            7002|Bea|Oban|Bea sails from Oban.
            7003|Cat|Ayr|Cat sails from Ayr.
            7004|Dot|Wick|Dot sails from Wick.
            """)
        .gives("9000|Una|Tain|Una sails from Tain.");
  }

  @Test
  void aValueThatAllRowsShareIsNotSaidOfAnother() {
    Trained.on(
            folder,
            """
            ship|kind|port|text
            Ada|ferry|Wick|Ada is a ferry from Wick.
            Bea|ferry|Oban|Bea is a ferry from Oban.
            Cat|ferry|Ayr|Cat is a ferry from Ayr.
            """)
        .gives("Una|trawler|Tain|Una is a trawler from Tain.");
  }

  @Test
  void twoNumbersThatAreEqualInSomeRowsStayApart() {
    Trained.on(
            folder,
            """
            name|beds|baths|text
            Elm|2|2|Elm has 2 bedrooms and 2 bathrooms.
            Ash|3|3|Ash has 3 bedrooms and 3 bathrooms.
            Oak|4|2|Oak has 4 bedrooms and 2 bathrooms.
            Yew|2|2|Yew has 2 bedrooms and 2 bathrooms.
            Fir|5|3|Fir has 5 bedrooms and 3 bathrooms.
            """)
        .gives("Box|6|4|Box has 6 bedrooms and 4 bathrooms.");
  }

  @Test
  void aCorpusInCapitalsKeepsItsStyle() {
    Trained.on(
            folder,
            """
            ship|port|text
            Ada|Wick|ADA SAILS FROM WICK.
            Bea|Oban|BEA SAILS FROM OBAN.
            Cat|Ayr|CAT SAILS FROM AYR.
            """)
        .gives("Una|Fort William|UNA SAILS FROM FORT WILLIAM.");
  }

  @Test
  void aCorpusInLowerCaseKeepsItsStyle() {
    Trained.on(
            folder,
            """
            ship|port|text
            Ada|Wick|ada sails from wick. book early
            Bea|Oban|bea sails from oban. book early
            Cat|Ayr|cat sails from ayr. book early
            """)
        .gives("Una|Fort William|una sails from fort william. book early");
  }

  @Test
  void shuffledRowsGiveTheSameBytes() {
    List<String> lines = DOZEN.lines().toList();
    List<String> rows = new ArrayList<>(lines.subList(1, lines.size()));
    String expected = Trained.on(folder, DOZEN).source();
    for (int seed = 0; seed < 5; seed++) {
      Collections.shuffle(rows, new Random(seed));
      assertThat(Trained.on(folder, lines.get(0), rows).source()).isEqualTo(expected);
    }
  }
}
