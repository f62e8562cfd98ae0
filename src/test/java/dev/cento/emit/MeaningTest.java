package dev.cento.emit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What docs/language.md says of selection, in every engine. */
class MeaningTest {
  private static final String LISTING =
      """
      attribute name: text subject
      attribute kind: text
      attribute area: text importance 0.5
      attribute seats: number
      attribute sells: list
      attribute kids: yes | no
      order usual: name, kind, area, seats, sells weight 0.5
      link is_a "{name} is a {kind}" opens weight 0.9
      link with_seats " with {seats} seats" after is_a, area as with weight 0.9
      link in_area " in {area}" after is_a, with weight 0.8, +0.1 if after is_a
      link by_area " by {area}" after is_a, with weight 0.85
      link it_sells "{name} sells {sells}" continues weight 0.9
      link stop "." ends weight 0.9
      """;

  @Test
  void linksSayEveryFactThatTheyCan() {
    Engines book =
        Engines.of(
            LISTING
                + """
                schema whole "{name}, the {kind} of {area}." when kind = "pub" weight 0.75
                schema thanks "Thanks." continues weight 0.1
                always use thanks when seats = 99
                always use by_area when seats = 7
                always say kids when kind = "zoo"
                always add "Ask {area}." when seats = 18
                """);
    assertThat(
            book.text(
                "name", "Orla", "kind", "inn", "area", "Leith", "seats", 4, "sells", "figs", "kids",
                "no"))
        .isEqualTo("Orla is an inn in Leith with 4 seats. Orla sells figs.");
    assertThat(book.text("name", "Orla", "kind", "pub", "area", "Leith"))
        .isEqualTo("Orla, the pub of Leith.");
    assertThat(book.text("name", "Orla", "kind", "pub", "area", "Leith", "sells", "ale"))
        .isEqualTo("Orla, the pub of Leith. Orla sells ale.");
    assertThat(book.text("name", "Orla", "kind", "inn", "seats", 99))
        .isEqualTo("Orla is an inn with 99 seats. Thanks.");
    assertThat(book.text("name", "Orla", "kind", "inn", "area", "Leith", "seats", 7))
        .isEqualTo("Orla is an inn by Leith with 7 seats.");
    assertThat(book.text("name", "Orla", "kind", "inn", "area", "Leith", "seats", 18))
        .isEqualTo("Orla is an inn with 18 seats. Ask Leith.");
    assertThat(book.text("name", "Orla", "kind", "inn", "seats", 7))
        .isEqualTo(
            "error: `always use by_area` applies, but the rule cannot be used for this record");
    assertThat(book.text("name", "Orla", "kind", "zoo", "kids", true))
        .isEqualTo("error: `always say kids` applies, but no text for this record says it");
    assertThat(book.text("name", "Orla", "kind", "inn", "seats", 18))
        .isEqualTo(
            "error: `always add \"Ask {area}.\"` applies, but cannot be said for this record");
    assertThat(book.text("area", "Leith"))
        .isEqualTo("error: no schema or chain of links fits a record with area");
    assertThat(book.text("seats", "few"))
        .isEqualTo("error: `seats` must be a number, but is \"few\"");
    assertThat(book.text("kids", "maybe"))
        .isEqualTo("error: `kids` must be one of yes | no, but is \"maybe\"");
    assertThat(book.text("name", List.of("a", "b")))
        .isEqualTo("error: `name` must be one value, but is a list");
  }

  @Test
  void aWeakStartLeavesTheRestToShortfall() {
    Engines book =
        Engines.of(
            """
            attribute a: text
            attribute b: text
            attribute c: text
            schema start "{a}." weight 0.3, +0.6 if a = "strong"
            schema even_b "Even {b}." continues when a != "odd" weight 0.7
            schema even_c "Even {c}." continues weight 0.7
            schema both "Both {b} {c}." continues weight 0.6
            """);
    assertThat(book.text("a", "strong", "b", "x", "c", "y")).isEqualTo("Strong. Even x. Even y.");
    assertThat(book.text("a", "weak", "b", "x", "c", "y")).isEqualTo("Weak. Both x y.");
  }

  @Test
  void aMaximumDropsTheLeastImportantFirst() {
    Engines book = Engines.of("maximum 30 characters\n" + LISTING);
    assertThat(book.text("name", "Orla", "kind", "inn", "area", "Leith", "seats", 4))
        .isEqualTo("Orla is an inn with 4 seats.");
    assertThat(book.text("name", "Orla", "kind", "inn", "seats", 4, "sells", "figs"))
        .isEqualTo("Orla is an inn with 4 seats.");
    assertThat(book.text("name", "😀😀😀", "kind", "inns", "seats", 444))
        .isEqualTo("😀😀😀 is an inns with 444 seats.");
    assertThat(book.text("name", "O".repeat(30), "kind", "inn", "seats", 4))
        .isEqualTo("error: the shortest text has 41 characters, and the maximum is 30");
  }

  @Test
  void aForbiddenPhraseIsCaughtAcrossPieces() {
    Engines book =
        Engines.of(
            """
            attribute name: text
            attribute price: low | high
            attribute kind: bar | "dive bar"
            fragment price {
              "cheap" when price = low weight 0.9
              "good value" when price = low weight 0.8
            }
            schema plain "{name} is dirt <price>[, a {kind}]." weight 0.9
            schema other "{name} is here." weight 0.1
            never say "dirt cheap", "dive", "acme is dirt"
            """);
    assertThat(book.text("name", "Orla", "price", "low", "kind", "bar"))
        .isEqualTo("Orla is dirt good value, a bar.");
    assertThat(book.text("name", "Dirt Cheap", "price", "low", "kind", "dive bar"))
        .isEqualTo("Dirt Cheap is dirt good value.");
    assertThat(book.text("name", "Acme", "price", "low")).isEqualTo("Acme is here.");
  }

  @Test
  void oneRuleServesEveryMemberOfAGroup() {
    Engines book =
        Engines.of(
            """
            group n up to 4
            attribute dir_n: N | S
            attribute speed_n: number
            attribute gust_n: number
            define top_n = gust_n else speed_n
            define rise_n = top_n - previous top_n
            fragment dir_n {
              "north" when dir_n = N
              "south" when dir_n = S
            }
            order usual: dir_n, speed_n, gust_n
            link first "<dir_1> {speed_1}" opens
            link turn " then <dir_n>" when n > 1
            link up ", up {rise_n} to {speed_n}" when rise_n > 0
            link down ", down to {speed_n}" when rise_n <= 0
            link gusts " gusts {gust_n}" after speed_n
            link stop "." ends
            """);
    assertThat(
            book.text(
                "dir_1", "n", "speed_1", "08", "gust_1", 20, "dir_2", "S", "speed_2", 12, "speed_4",
                "14.5"))
        .isEqualTo("North 08 gusts 20 then south, down to 12, up 2.5 to 14.5.");
    assertThat(book.text("dir_1", "N", "speed_1", 8, "speed_5", 9))
        .isEqualTo("error: `speed_5` is past its group, which goes up to 4");
  }

  @Test
  void aSeedVariesAmongNearBestTextsOnly() {
    Engines book =
        Engines.of(
            """
            attribute name: text
            attribute area: text
            schema a "{name} is in {area}." weight 0.8
            schema b "{name} lies in {area}." weight 0.79
            schema far "{name} stands in {area}." weight 0.7
            schema less "{name} exists." weight 0.9
            """);
    assertThat(
            IntStream.range(-15, 15)
                .mapToObj(
                    seed ->
                        book.text(Map.of("name", "Orla", "area", "Leith"), OptionalLong.of(seed)))
                .distinct())
        .containsExactlyInAnyOrder("Orla is in Leith.", "Orla lies in Leith.");
    assertThat(
            IntStream.range(1, 30)
                .mapToObj(
                    n ->
                        book.text(
                                Map.of("name", "O".repeat(n), "area", "Leith"),
                                OptionalLong.of(Long.MIN_VALUE))
                            .contains("lies"))
                .distinct())
        .hasSize(2);
  }

  @Test
  void hundredsOfAttributesAreAllSaid() {
    int count = 300;
    Map<String, Object> record = new LinkedHashMap<>();
    StringBuilder book = new StringBuilder("link start \"Has\" opens\nlink stop \".\" ends\n");
    for (int i = 1000; i < 1000 + count; i++) {
      book.append("attribute a%d: text\nlink l%1$d \" {a%1$d}\" weight 0.9\n".formatted(i));
      record.put("a" + i, "v" + i);
    }
    assertThat(Engines.of(book.toString()).text(record, OptionalLong.empty()))
        .isEqualTo(
            record.values().stream()
                .map(Object::toString)
                .collect(Collectors.joining(" ", "Has ", ".")));
  }
}
