package dev.cento.revise;

import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Writes synthetic listings of boats, in several wordings, for the tests of retraining. */
final class Fleet {
  private static final List<String> SYLLABLES =
      List.of("Ar", "Bel", "Cor", "Dun", "El", "Fal", "Gal");
  private static final List<String> PORTS =
      List.of("Oban", "Hull", "Cork", "Brest", "Kiel", "Bergen");

  private Fleet() {}

  /**
   * Rows of JSON Lines.
   *
   * @param moored the words before the port
   * @param crewed whether some rows have the attribute {@code crew}
   */
  static String rows(long seed, int count, String moored, boolean crewed) {
    Random random = new Random(seed);
    StringBuilder rows = new StringBuilder();
    for (int row = 0; row < count; row++) {
      String ship =
          pick(SYLLABLES, random) + pick(SYLLABLES, random).toLowerCase(Locale.ROOT) + "a";
      int berths = 2 + random.nextInt(30);
      String port = pick(PORTS, random);
      StringBuilder data = new StringBuilder("\"ship\": \"" + ship + '"');
      StringBuilder text =
          new StringBuilder(ship + (random.nextInt(4) == 0 ? " is a fine yacht" : " is a yacht"));
      int shape = random.nextInt(4);
      if (shape != 0) {
        data.append(", \"berths\": ").append(berths);
        text.append(random.nextInt(3) == 0 ? " that has " : " with ")
            .append(berths)
            .append(" berths");
      }
      if (shape != 1) {
        data.append(", \"port\": \"").append(port).append('"');
        text.append(", ").append(moored).append(' ').append(port);
      }
      text.append('.');
      if (crewed && random.nextBoolean()) {
        int crew = 40 + random.nextInt(30);
        data.append(", \"crew\": ").append(crew);
        text.append(" She carries a crew of ").append(crew).append('.');
      }
      rows.append("{").append(data).append(", \"text\": \"").append(text).append("\"}\n");
    }
    return rows.toString();
  }

  /** The corpus that the tests start from. */
  static String first() {
    return rows(1, 120, "moored at", false);
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
