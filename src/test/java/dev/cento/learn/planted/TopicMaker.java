package dev.cento.learn.planted;

import static dev.cento.learn.planted.InventedWords.pick;
import static dev.cento.learn.planted.PlantedClaim.claim;
import static dev.cento.learn.planted.Premise.atLeast;
import static dev.cento.learn.planted.Premise.below;
import static dev.cento.learn.planted.Premise.equal;
import static dev.cento.learn.planted.Premise.greater;
import static dev.cento.learn.planted.Premise.is;
import static dev.cento.learn.planted.Premise.lacks;
import static dev.cento.learn.planted.Premise.named;
import static dev.cento.learn.planted.WorldColumn.always;
import static dev.cento.learn.planted.WorldColumn.closed;
import static dev.cento.learn.planted.WorldColumn.copyOf;
import static dev.cento.learn.planted.WorldColumn.number;
import static dev.cento.learn.planted.WorldColumn.open;
import static dev.cento.learn.planted.WorldColumn.yesOrNo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** The family of worlds: one method for each kind of topic. */
final class TopicMaker {
  private final RandomGenerator random;
  private final InventedWords words;
  private final double blanks;

  TopicMaker(RandomGenerator random, InventedWords words) {
    this.random = random;
    this.words = words;
    blanks = pick(random, List.of(0.0, 0.05, 0.15));
  }

  /** An opening, and two to four topics of different kinds. */
  List<PlantedTopic> topics() {
    List<Supplier<PlantedTopic>> kinds =
        new ArrayList<>(
            List.of(
                this::comparison,
                this::winnerFirst,
                this::direction,
                this::equality,
                this::threshold,
                this::bands,
                this::twoThresholds,
                this::rareValue,
                this::currency,
                this::twinSwitches,
                this::twinNumbers,
                this::negatedList,
                this::constant,
                this::absence));
    List<PlantedTopic> topics = new ArrayList<>(List.of(opening()));
    for (int left = random.nextInt(2, 5); left > 0; left--) {
      topics.add(kinds.remove(random.nextInt(kinds.size())).get());
    }
    return topics;
  }

  /** What the thing is. Its batch, if it has one, is in no text and decides nothing. */
  private PlantedTopic opening() {
    List<WorldColumn> columns = new ArrayList<>();
    columns.add(closed("kind", words.words(random.nextInt(2, 6)), words.word()));
    columns.add(blanked(open("town", words.names(12), words.name())));
    if (random.nextBoolean()) {
      columns.add(closed("batch", words.words(random.nextInt(1, 4)), words.word()));
    }
    List<PlantedClaim> claims =
        List.of(
            claim("is a {kind} from {town}").share(0.7),
            claim("is a {kind}"),
            claim("comes from {town}", "is from {town}").share(0.7));
    return new PlantedTopic("opening", columns, claims, 0);
  }

  private PlantedTopic comparison() {
    String unit = plural();
    String before = unit + "_before";
    String now = unit + "_now";
    String change = " from {" + before + "} to {" + now + "} " + unit;
    double ties = pick(random, List.of(0.0, 0.15));
    return topic(
        "comparison",
        List.of(
            blanked(number(before, 10, 90)),
            number(now, 10, 90).unlike(before).sometimes(ties, copyOf(before))),
        claim("has " + past() + change).when(greater(now, before)),
        claim("has " + past() + change).when(greater(before, now)),
        claim("has stayed at {" + now + "} " + unit).when(equal(now, before)).alsoSays(before),
        claim("now has {" + now + "} " + unit));
  }

  private PlantedTopic winnerFirst() {
    List<String> teams = words.names(10);
    String home = "{home} %s {away} {home_score}-{away_score}";
    String away = "{away} %s {home} {away_score}-{home_score}";
    String verb = past();
    String rarer = past();
    return topic(
        "roles by comparison",
        List.of(
            open("home", teams, words.name()),
            open("away", teams, words.name()).unlike("home"),
            number("home_score", 40, 120),
            number("away_score", 40, 120).unlike("home_score").oddly(copyOf("home_score"))),
        claim(home.formatted(verb), home.formatted(rarer))
            .when(greater("home_score", "away_score")),
        claim(away.formatted(verb), away.formatted(rarer))
            .when(greater("away_score", "home_score")));
  }

  /** A column decides which place is the start. No writer gives one end alone. */
  private PlantedTopic direction() {
    List<String> places = words.names(10);
    List<String> legs = words.words(2);
    String verb = plural();
    return topic(
        "roles by value",
        List.of(
            open("base", places, words.name()),
            open("port", places, words.name()).unlike("base"),
            closed("leg", legs, words.word())),
        claim(verb + " from {base} to {port}").when(is("leg", legs.get(0))),
        claim(verb + " from {port} to {base}").when(is("leg", legs.get(1))),
        claim(verb + " from {base}").when(is("leg", legs.get(0))).share(0),
        claim(verb + " from {port}").when(is("leg", legs.get(1))).share(0),
        claim(verb + " to {port}").when(is("leg", legs.get(0))).share(0),
        claim(verb + " to {base}").when(is("leg", legs.get(1))).share(0));
  }

  private PlantedTopic equality() {
    List<String> places = words.names(10);
    String first = past();
    String second = past();
    String origin = first + "_in";
    String place = second + "_in";
    String began = "was " + first + " in {" + origin + "}";
    double same = pick(random, List.of(0.25, 0.5, 0.8));
    return topic(
        "equality",
        List.of(
            open(origin, places, words.name()),
            blanked(open(place, places, words.name()).sometimes(same, copyOf(origin)))),
        claim(began + " and is still " + second + " there")
            .when(equal(origin, place))
            .alsoSays(place),
        claim(began),
        claim("is " + second + " in {" + place + "}"));
  }

  /** A loaded word beside a number, which most writers add where the number is high, or low. */
  private PlantedTopic threshold() {
    String unit = plural();
    int limit = random.nextInt(25, 76);
    return topic(
        "threshold",
        List.of(blanked(around(number(unit, 10, 90), limit))),
        claim("has a " + adjective() + " {" + unit + "} " + unit)
            .when(random.nextBoolean() ? atLeast(unit, limit) : below(unit, limit))
            .share(pick(random, List.of(0.7, 1.0))),
        count(unit));
  }

  /** A number that is never copied, but said by one word for each of two or three ranges. */
  private PlantedTopic bands() {
    String column = words.word();
    int low = random.nextInt(8, 14);
    int high = random.nextBoolean() ? low : random.nextInt(16, 21);
    List<PlantedClaim> claims = new ArrayList<>();
    claims.add(claim("is " + adjective()).when(below(column, low)));
    claims.add(claim("is " + adjective()).when(atLeast(column, high)));
    if (low < high) {
      claims.add(claim("is " + adjective()).when(atLeast(column, low), below(column, high)));
    }
    return topic(
        "bands",
        List.of(blanked(around(around(number(column, 4, 24), low), high))),
        claims.stream().map(claim -> claim.alsoSays(column)).toArray(PlantedClaim[]::new));
  }

  private PlantedTopic twoThresholds() {
    String first = plural();
    String second = plural();
    int one = random.nextInt(8, 20);
    int other = random.nextInt(8, 20);
    return topic(
        "two thresholds",
        List.of(around(number(first, 4, 30), one), blanked(around(number(second, 4, 30), other))),
        count(first),
        count(second),
        claim("counts as a " + words.word())
            .when(atLeast(first, one), atLeast(second, other))
            .share(pick(random, List.of(0.8, 1.0))));
  }

  /** A closed column said in other words. Its last value is rare. */
  private PlantedTopic rareValue() {
    String column = words.word();
    List<String> values = words.words(random.nextInt(2, 5));
    List<String> drawn = new ArrayList<>();
    List<PlantedClaim> claims = new ArrayList<>();
    for (String value : values) {
      boolean last = claims.size() == values.size() - 1;
      drawn.addAll(Collections.nCopies(last ? 1 : random.nextInt(5, 20), value));
      String users = plural();
      claims.add(
          claim("suits " + users, "is meant for " + users)
              .when(is(column, value))
              .alsoSays(column));
    }
    return topic(
        "rare value",
        List.of(blanked(closed(column, drawn, words.word()))),
        claims.toArray(PlantedClaim[]::new));
  }

  /** A sign that depends on a column whose second value is common, rare or never seen. */
  private PlantedTopic currency() {
    double euros = pick(random, List.of(0.0, 0.04, 0.3));
    return topic(
        "currency",
        List.of(
            blanked(number("price", 10, 300)),
            closed("currency", List.of("GBP"), "JPY").sometimes(euros, always("EUR"))),
        claim("costs £{price}", "sells for £{price}").when(named("currency", "GBP")),
        claim("costs €{price}", "sells for €{price}").when(named("currency", "EUR")));
  }

  /** Two columns that agree in every row of the corpus. The words depend on only one. */
  private PlantedTopic twinSwitches() {
    List<String> names = words.words(2);
    String cause = pick(random, names);
    String thing = plural();
    return topic(
        "twin switches",
        List.of(
            blanked(yesOrNo(names.get(0), 0.5)),
            yesOrNo(names.get(1), 0.5).sometimes(1, copyOf(names.get(0)))),
        claim("resists " + thing).when(is(cause, "yes")).alsoSays(cause),
        claim("needs shelter from " + thing).when(is(cause, "no")).alsoSays(cause));
  }

  /** Two numbers that are equal in every row of the corpus. The words name the one they copy. */
  private PlantedTopic twinNumbers() {
    List<String> units = List.of(plural(), plural());
    return topic(
        "twin numbers",
        List.of(
            blanked(number(units.get(0), 10, 90)),
            number(units.get(1), 10, 90).sometimes(1, copyOf(units.get(0)))),
        count(pick(random, units)));
  }

  private PlantedTopic negatedList() {
    String verb = pick(random, List.of("take", "allow", "accept"));
    List<WorldColumn> columns = new ArrayList<>();
    List<PlantedClaim> claims = new ArrayList<>();
    for (int i = 0, count = random.nextInt(3, 5); i < count; i++) {
      String item = plural();
      columns.add(blanked(yesOrNo(item, random.nextDouble(0.25, 0.75))));
      claims.add(i, claim(verb + "s |" + item).when(named(item, "yes")).alsoSays(item));
      claims.add(
          claim("does not " + verb + " |" + item)
              .when(named(item, "no"))
              .alsoSays(item)
              .share(0.85));
    }
    return topic("negated list", columns, claims.toArray(PlantedClaim[]::new));
  }

  /** A column with one value in the whole corpus. The words name the column or the value. */
  private PlantedTopic constant() {
    String word = words.word();
    if (random.nextBoolean()) {
      String column = "in_" + word;
      return topic(
          "constant",
          List.of(yesOrNo(column, 1)),
          claim("is in " + word).when(named(column, "yes")).alsoSays(column));
    }
    return topic(
        "constant",
        List.of(closed("finish", List.of(word), words.word())),
        claim("has a {finish} finish"));
  }

  /**
   * A rent that holds only without an offer. No writer gives the offer alone, though it is true.
   */
  private PlantedTopic absence() {
    String unit = plural();
    String offer = "rents for {offer} " + unit;
    return topic(
        "absence",
        List.of(
            number("rent", 50, 99),
            number("offer", 10, 49).sometimes(pick(random, List.of(0.5, 0.7, 0.9)), always(""))),
        claim("now " + offer + ", down from {rent}").when(greater("rent", "offer")),
        claim("rents for {rent} " + unit).when(lacks("offer")),
        claim("now " + offer, offer).share(0));
  }

  private PlantedTopic topic(String kind, List<WorldColumn> columns, PlantedClaim... claims) {
    return new PlantedTopic(kind, columns, List.of(claims), pick(random, List.of(0.0, 0.1, 0.3)));
  }

  private static PlantedClaim count(String unit) {
    String counted = "|{" + unit + "} " + unit;
    return claim("has " + counted, "comes with " + counted);
  }

  private static WorldColumn around(WorldColumn column, int limit) {
    return column.oddly(always(limit - 1), always(limit));
  }

  private WorldColumn blanked(WorldColumn column) {
    return column.sometimes(blanks, always(""));
  }

  private String plural() {
    return words.word() + "s";
  }

  private String past() {
    return words.word() + "ed";
  }

  private String adjective() {
    return words.word() + pick(random, List.of("ish", "y", "ous"));
  }
}
