package dev.cento.learn.auto;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A catalogue of 300 rows and 20 columns, in which no two descriptions are alike. */
class CatalogueTest {
  /** Each is made once, as a sentence of its own or at the end of another. */
  private static final List<String> CLAIMS =
      List.of(
          ". It won a design award in Milan",
          ". A hidden compartment keeps letters safe",
          ". Every purchase plants a tree",
          ". Matching stools are sold separately",
          ". Our founder owns one",
          ". It is fireproof",
          " and is completely waterproof",
          " and folds away in seconds",
          " with brass handles",
          ", as seen on television",
          ", a bestseller since 1987",
          " and never scratches");

  private static final String CLAIMED =
      "(?i).*(award|hidden|tree|stools|founder|proof|folds|brass|television|bestseller|scratch).*";
  private static final String HEADER = String.join("|", Product.COLUMNS) + "|text";

  @TempDir static Path folder;
  private static final List<String> ROWS = new ArrayList<>();
  private static final Map<Map<String, String>, String> TEXTS = new LinkedHashMap<>();
  private static Trained book;

  @BeforeAll
  static void train() {
    Samples samples = new Samples(1);
    for (int i = 0; i < 300; i++) {
      Product product = new Product(samples);
      List<String> sentences = product.sentences();
      if (i < CLAIMS.size()) {
        int place = i % sentences.size();
        sentences.set(place, sentences.get(place) + CLAIMS.get(i));
      }
      ROWS.add(product.row() + "|" + String.join(". ", sentences) + ".");
    }
    book = Trained.on(folder, HEADER, ROWS);
    for (int i = 0; i < 100; i++) {
      Map<String, String> record = new Product(samples).record();
      if (i % 2 == 0) {
        record.putAll(Map.of("kind", "wardrobe", "material", "teak"));
        record.replace("brand", "Ostrava Works");
        record.replace("colour", "coral");
      }
      TEXTS.put(record, book.text(record));
    }
  }

  @Test
  void newRowsGetCompleteDescriptions() {
    TEXTS.forEach((record, text) -> assertThat(text).contains(phrases(record)));
  }

  /** Each value with the words that tell what it is. */
  private static List<String> phrases(Map<String, String> record) {
    List<String> phrases = new ArrayList<>();
    record.forEach(
        (column, value) ->
            phrases.add(
                switch (column) {
                  case "sku", "supplier", "depth", "height" -> "";
                  case "width" ->
                      "%s x %s x %s cm".formatted(value, record.get("depth"), record.get("height"));
                  case "finish", "drawers" -> value + " " + column;
                  case "weight" -> "weighs " + value + " kg";
                  case "assembled" -> value.equals("yes") ? "fully assembled" : "flat-packed";
                  case "country" -> "made in " + value;
                  case "warranty" -> value + "-year warranty";
                  case "price" -> "£" + value;
                  case "delivery" -> "in " + value + " days";
                  default -> value;
                }));
    return phrases;
  }

  @Test
  void noClaimLeaks() {
    assertThat(TEXTS.values()).noneMatch(text -> text.matches(CLAIMED));
    assertThat(book.source().lines().map(line -> line.replaceFirst("#.*", "")))
        .noneMatch(line -> line.matches(CLAIMED));
  }

  @Test
  void everySentenceIsOneThatTheCopywriterCouldHaveWritten() {
    String clause =
        "(measures [\\d x]+ cm|weighs \\d+ kg|(has|offers) \\d drawers|is made in \\w+"
            + "|arrives (fully assembled|flat-packed)|carries a \\d+-year warranty)";
    String sentence =
        String.join(
            "|",
            "(The \\w+ is|Meet the \\w+,) a( \\w+){1,2}( (from|by) \\w+( Works)?)?"
                + "(( designed)? for the \\w+)?",
            "It is (made of|built from) \\w+( with a \\w+ finish)?"
                + "( and (comes|is available) in \\w+( green)?)?",
            "It " + clause + "((, " + clause + ")* and " + clause + ")?",
            "It (costs|is yours for) £[\\d.]+(( and ships|, with delivery) in \\d+ days)?");
    assertThat(TEXTS.values().stream().flatMap(text -> Stream.of(text.split("\\.( |$)"))))
        .filteredOn(written -> !written.matches(sentence))
        .isEmpty();
  }

  @Test
  void theEnginesAgree() {
    book.inEveryEngine();
    TEXTS.keySet().stream()
        .limit(10)
        .forEach(record -> assertThat(book.text(record)).isEqualTo(TEXTS.get(record)));
  }

  @Test
  void shuffledRowsGiveTheSameRules() {
    List<String> shuffled = new ArrayList<>(ROWS);
    Collections.shuffle(shuffled, new Random(1));
    // A proposal names its row, and the header's mark covers that comment too.
    String places = "# (row \\d+|training \\w+)";
    assertThat(Trained.on(folder, HEADER, shuffled).source().replaceAll(places, ""))
        .isEqualTo(book.source().replaceAll(places, ""));
  }
}
