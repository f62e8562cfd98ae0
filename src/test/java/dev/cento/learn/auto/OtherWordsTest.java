package dev.cento.learn.auto;

import static dev.cento.learn.auto.Samples.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Values that the texts do not copy as they stand. */
class OtherWordsTest {
  @TempDir Path folder;

  @Test
  void aCodeIsSaidInWordsAndANewCodeIsLeftUnsaid() {
    List<String> lines =
        List.of("nl|Northlink", "cm|Caledonian", "pf|Pentland", "wf|Western Isles");
    List<String> rows =
        rows(
            40,
            s -> {
              String[] line = s.oneOf(lines).split("\\|", -1);
              String port = s.name();
              return "%s|%s|Sail to %s with %s today.".formatted(line[0], port, port, line[1]);
            });
    Trained.on(folder, "line|port|text", rows)
        .inEveryEngine()
        .gives(
            """
            cm|Tain|Sail to Tain with Caledonian today.
            wf|Tain|Sail to Tain with Western Isles today.
            zx|Tain|Sail to Tain.
            """);
  }

  @Test
  void underscoresAndLetterCaseFollowTheTexts() {
    Trained.on(
            folder,
            """
            from|to|text
            fort_william|oban|Trains run from Fort William to Oban.
            perth|castle_douglas|Trains run from Perth to Castle Douglas.
            port_ellen|wick|Trains run from Port Ellen to Wick.
            ayr|new_lanark|Trains run from Ayr to New Lanark.
            """)
        .gives("broughty_ferry|tain|Trains run from Broughty Ferry to Tain.");
  }

  private Trained polish() {
    List<String> towns =
        List.of(
            "Kraków|Krakowie",
            "Warszawa|Warszawie",
            "Gdańsk|Gdańsku",
            "Łódź|Łodzi",
            "Poznań|Poznaniu");
    List<String> rows =
        rows(
            30,
            s -> {
              String[] town = s.oneOf(towns).split("\\|", -1);
              String name = s.name();
              return "%s|%s|Hotel %s znajduje się w %s.".formatted(name, town[0], name, town[1]);
            });
    return Trained.on(folder, "nazwa|miasto|text", rows);
  }

  @Test
  void oneWordSaysTwoFacts() {
    List<String> days =
        List.of("hot|humid|muggy", "hot|dry|scorching", "cold|humid|raw", "cold|dry|crisp");
    List<String> rows = new ArrayList<>();
    for (String town : List.of("Wick", "Tain", "Oban", "Ayr", "Largs", "Troon")) {
      for (String day : days) {
        int word = day.lastIndexOf('|') + 1;
        rows.add(
            town
                + "|"
                + day.substring(0, word)
                + town
                + " will be "
                + day.substring(word)
                + " today.");
      }
    }
    Trained.on(folder, "town|heat|air|text", rows)
        .gives(
            """
      Perth|hot|humid|Perth will be muggy today.
      Perth|hot|dry|Perth will be scorching today.
      Perth|cold|humid|Perth will be raw today.
      Perth|cold|dry|Perth will be crisp today.
      """);
  }

  @Test
  void polishTownsAreInflected() {
    polish()
        .gives(
            """
            Mewa|Kraków|Hotel Mewa znajduje się w Krakowie.
            Mewa|Łódź|Hotel Mewa znajduje się w Łodzi.
            Mewa|Gdańsk|Hotel Mewa znajduje się w Gdańsku.
            Mewa|Warszawa|Hotel Mewa znajduje się w Warszawie.
            """);
  }

  @Test
  void aTownWhoseInflectionIsUnknownGetsNoGuess() {
    assertThat(polish().text("Mewa|Opole")).startsWith("error: no schema");
  }

  @Test
  void finnishTownsTakeTheCaseOfTheirPlace() {
    List<String> towns =
        List.of(
            "Helsinki|Helsingistä|Helsinkiin",
            "Turku|Turusta|Turkuun",
            "Oulu|Oulusta|Ouluun",
            "Tampere|Tampereelta|Tampereelle",
            "Lahti|Lahdesta|Lahteen");
    List<String> rows =
        rows(
            60,
            s -> {
              int start = s.between(0, 4);
              String[] from = towns.get(start).split("\\|", -1);
              String[] to = towns.get((start + s.between(1, 4)) % 5).split("\\|", -1);
              int train = s.between(10, 990);
              return "%s|%s|%s|Juna %s kulkee %s %s."
                  .formatted(train, from[0], to[0], train, from[1], to[2]);
            });
    Trained.on(folder, "juna|mistä|mihin|text", rows)
        .gives(
            """
            7|Helsinki|Turku|Juna 7 kulkee Helsingistä Turkuun.
            7|Turku|Helsinki|Juna 7 kulkee Turusta Helsinkiin.
            7|Lahti|Tampere|Juna 7 kulkee Lahdesta Tampereelle.
            7|Oulu|Lahti|Juna 7 kulkee Oulusta Lahteen.
            """);
  }

  @Test
  void anArticleAgreesWithItsNoun() {
    List<String> nouns =
        List.of("un|sac", "une|lampe", "un|vase", "une|table", "un|plaid", "une|nappe");
    List<String> rows =
        rows(
            48,
            s -> {
              String[] noun = s.oneOf(nouns).split("\\|", -1);
              String name = s.name();
              int price = s.between(10, 99);
              return "%s|%s|%s|%s est %s %s qui coûte %s euros."
                  .formatted(name, noun[1], price, name, noun[0], noun[1], price);
            });
    Trained.on(folder, "nom|article|prix|text", rows)
        .gives(
            """
            Zoé|lampe|120|Zoé est une lampe qui coûte 120 euros.
            Zoé|nappe|120|Zoé est une nappe qui coûte 120 euros.
            Zoé|sac|120|Zoé est un sac qui coûte 120 euros.
            Zoé|vase|120|Zoé est un vase qui coûte 120 euros.
            """);
  }

  @Test
  void aDialogueActChoosesTheSentence() {
    Trained.on(folder, "act|name|area|pets|text", rows(150, OtherWordsTest::turn))
        .gives(
            """
            inform|Tern|Leith||Tern is in Leith.
            inform|Tern|Leith|yes|Tern is in Leith and takes pets.
            inform|Tern||no|Tern does not take pets.
            confirm||Leith||Did you say Leith?
            confirm||any||So the area does not matter?
            request||?||Which area would you like?
            request|||?|Are you bringing a pet?
            no_match||Leith||Sorry, I found nothing in Leith.
            goodbye||||Enjoy your stay.
            """);
  }

  private static String turn(Samples s) {
    String name = s.name();
    String area = s.oneOf("Gorgie", "Newhaven", "Dalry", "Trinity", "Comiston", "Granton");
    return s.oneOf(
            "inform|N|A||N is in A.",
            "inform|N|A|yes|N is in A and takes pets.",
            "inform|N|A|no|N is in A and does not take pets.",
            "inform|N||yes|N takes pets.",
            "inform|N||no|N does not take pets.",
            "confirm||A||Did you say A?",
            "confirm||any||So the area does not matter?",
            "request||?||Which area would you like?",
            "request|||?|Are you bringing a pet?",
            "no_match||A||Sorry, I found nothing in A.",
            "goodbye||||Enjoy your stay.")
        .replaceAll("\\bN\\b", name)
        .replaceAll("\\bA\\b", area);
  }
}
