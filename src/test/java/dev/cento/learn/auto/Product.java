package dev.cento.learn.auto;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A row of a made-up furniture catalogue, and a description as a copywriter might vary it. */
final class Product {
  static final List<String> COLUMNS =
      List.of(
          "sku",
          "name",
          "kind",
          "brand",
          "style",
          "room",
          "material",
          "finish",
          "colour",
          "width",
          "depth",
          "height",
          "weight",
          "drawers",
          "assembled",
          "country",
          "warranty",
          "price",
          "delivery",
          "supplier");

  private final Map<String, String> cells = new LinkedHashMap<>();
  private final Samples samples;

  Product(Samples s) {
    samples = s;
    put(100, "sku", "K" + s.between(10_000, 99_999));
    put(100, "name", s.name());
    put(100, "kind", s.oneOf("desk", "sideboard", "bookcase", "dresser", "cabinet", "bench"));
    put(80, "brand", s.oneOf("Northway", "Hale", "Voss", "Linden", "Corvo"));
    put(60, "style", s.oneOf("modern", "rustic", "classic", "minimalist"));
    put(50, "room", s.oneOf("study", "hallway", "bedroom", "kitchen"));
    put(100, "material", s.oneOf("oak", "walnut", "pine", "birch", "steel", "bamboo"));
    put(60, "finish", s.oneOf("matt", "gloss", "waxed", "satin"));
    put(70, "colour", s.oneOf("white", "black", "grey", "sage green", "navy"));
    if (s.percent(80)) {
      put(100, "width", s.between(60, 220));
      put(100, "depth", s.between(30, 59));
      put(100, "height", s.between(60, 200));
    }
    put(60, "weight", s.between(8, 70));
    put(50, "drawers", s.between(2, 8));
    put(60, "assembled", s.oneOf("yes", "no"));
    put(50, "country", s.oneOf("Denmark", "Portugal", "Poland", "Vietnam"));
    put(50, "warranty", s.oneOf("2", "3", "5", "10"));
    put(100, "price", s.between(90, 990) + ".99");
    put(60, "delivery", s.between(2, 21));
    put(100, "supplier", "S-" + s.oneOf("AX", "BQ", "CZ"));
  }

  private void put(int chance, String column, Object value) {
    if (samples.percent(chance)) {
      cells.put(column, value.toString());
    }
  }

  Map<String, String> record() {
    return cells;
  }

  String row() {
    return COLUMNS.stream().map(c -> cells.getOrDefault(c, "")).collect(Collectors.joining("|"));
  }

  /** Three to five sentences, which say all but the sku and the supplier. */
  List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    sentences.add(
        say("The {name} is a", "Meet the {name}, a")
            + say(" {style}")
            + say(" {kind}")
            + say(" from {brand}", " by {brand}")
            + say(" for the {room}", " designed for the {room}"));
    sentences.add(
        say("It is made of {material}", "It is built from {material}")
            + say(" with a {finish} finish")
            + say(" and comes in {colour}", " and is available in {colour}"));
    sentences.add(
        clauses(
            say("measures {width} x {depth} x {height} cm"),
            say("weighs {weight} kg"),
            say("has {drawers} drawers", "offers {drawers} drawers")));
    sentences.add(
        clauses(
            say("is made in {country}"),
            switch (cells.getOrDefault("assembled", "")) {
              case "yes" -> "arrives fully assembled";
              case "no" -> "arrives flat-packed";
              default -> "";
            },
            say("carries a {warranty}-year warranty")));
    sentences.add(
        say("It costs £{price}", "It is yours for £{price}")
            + say(" and ships in {delivery} days", ", with delivery in {delivery} days"));
    sentences.removeIf(String::isEmpty);
    return sentences;
  }

  private static String clauses(String... clauses) {
    List<String> said = new ArrayList<>(List.of(clauses));
    said.removeIf(String::isEmpty);
    if (said.isEmpty()) {
      return "";
    }
    String last = said.remove(said.size() - 1);
    return "It " + (said.isEmpty() ? "" : String.join(", ", said) + " and ") + last;
  }

  /** Mostly the first wording, filled in; or nothing, if a value is missing. */
  private String say(String... wordings) {
    String words = samples.percent(50) ? wordings[0] : samples.oneOf(wordings);
    for (Map.Entry<String, String> cell : cells.entrySet()) {
      words = words.replace("{" + cell.getKey() + "}", cell.getValue());
    }
    return words.contains("{") ? "" : words;
  }
}
