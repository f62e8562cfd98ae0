package dev.cento.learn.auto;

import static dev.cento.learn.auto.Samples.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.check.Checker;
import dev.cento.cli.Run;
import dev.cento.emit.Engines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListsTest {
  private static final Map<String, ?> ORDER =
      Map.of(
          "buyer",
          "Ann",
          "items",
          List.of(
              Map.of("name", "Tea", "price", 12, "state", "sent"),
              Map.of("name", "Jam", "price", 95, "state", "held"),
              Map.of("name", "Oil", "price", 40, "state", "sent")));

  @TempDir Path folder;

  private record Item(String name, int price, boolean sent) {}

  @Test
  void aMatchWithTwelveGoalsIsToldInFull() {
    Path book = folder.resolve("match.cento");
    Run run =
        Run.cento(
            "train", "examples/match/corpus.jsonl", "--text-column", "headline,report", "-o", book);
    assertThat(run.status()).as(run.err()).isZero();
    List<Map<String, ?>> goals = new ArrayList<>();
    StringBuilder story = new StringBuilder();
    for (int i = 0; i < 12; i++) {
      String scorer = i == 1 ? "P0" : "P" + i;
      boolean hosts = i < 7;
      goals.add(0, Map.of("scorer", scorer, "minute", 4 + i, "team", hosts ? "hosts" : "visitors"));
      String verb = i == 0 ? "opened the scoring" : i == 1 ? "scored again" : "scored";
      story.append(
          " %s %s for %s in the %dth minute."
              .formatted(scorer, verb, hosts ? "Ely" : "Hull", 4 + i));
    }
    Map<String, ?> match = Map.of("home", "Ely", "away", "Hull", "crowd", 5204, "goals", goals);
    Engines engines = new Engines(Checker.load(book));

    assertThat(engines.part("headline", match, OptionalLong.empty()))
        .isEqualTo("Ely beat Hull 7-5");
    assertThat(engines.text(match, OptionalLong.empty()).split("\n\n", -1))
        .satisfiesExactly(
            result -> assertThat(result).startsWith("Ely beat Hull 7-5"),
            events -> assertThat(events).isEqualTo(story.toString().strip()),
            crowd -> assertThat(crowd).isEqualTo("The attendance was 5,204."));
  }

  @Test
  void itemsInOneSentenceAreSortedAndSummed() {
    Trained trained =
        orders(
            (buyer, items) ->
                "%s ordered %s. %s owes £%d."
                    .formatted(
                        buyer,
                        items.stream()
                            .sorted(Comparator.comparingInt(item -> -item.price))
                            .map(item -> item.name + " at £" + item.price)
                            .collect(Collectors.joining(", "))
                            .replaceFirst(", ([^,]+)$", " and $1"),
                        buyer,
                        items.stream().mapToInt(Item::price).sum()));

    assertThat(trained.text(ORDER))
        .isEqualTo("Ann ordered Jam at £95, Oil at £40 and Tea at £12. Ann owes £147.");
  }

  @Test
  void onlyTheMembersThatTextsTakeAreSaid() {
    Trained trained =
        orders(
            (buyer, items) ->
                buyer
                    + " has an order."
                    + items.stream()
                        .filter(Item::sent)
                        .map(item -> " We shipped " + item.name + " for £" + item.price + ".")
                        .collect(Collectors.joining()));

    assertThat(trained.text(ORDER))
        .isEqualTo("Ann has an order. We shipped Tea for £12. We shipped Oil for £40.");
  }

  @Test
  void aListThatTextsOnlyCountIsCounted() {
    Trained trained =
        orders((buyer, items) -> "%s has an order of size %d.".formatted(buyer, items.size()));

    assertThat(trained.text(ORDER)).isEqualTo("Ann has an order of size 3.");
  }

  @Test
  void aListThatTextsIgnoreIsLeftUnsaid() {
    assertThat(orders((buyer, items) -> buyer + " has an order.").text(ORDER))
        .isEqualTo("Ann has an order.");
  }

  private Trained orders(BiFunction<String, List<Item>, String> text) {
    return Trained.on(
        folder,
        "buyer|items|text",
        rows(
            40,
            s -> {
              String buyer = s.name();
              List<Item> items =
                  IntStream.range(0, s.between(1, 4))
                      .mapToObj(i -> new Item(s.name(), s.between(10, 99), s.percent(60)))
                      .toList();
              List<String> json =
                  items.stream()
                      .map(
                          item ->
                              "{'name': '%s', 'price': %d, 'state': '%s'}"
                                  .formatted(item.name, item.price, item.sent ? "sent" : "held"))
                      .toList();
              return "%s|\"%s\"|%s"
                  .formatted(buyer, json.toString().replace("'", "\"\""), text.apply(buyer, items));
            }));
  }
}
