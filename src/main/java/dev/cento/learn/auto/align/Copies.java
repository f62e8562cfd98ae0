package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Table;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Tally;
import dev.cento.record.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Anchors the values that texts copy. It comes first, since it alone works for unseen values. */
final class Copies {
  /** A value that turns up in fewer of its texts than this is there by chance. */
  private static final double COPIED = 0.3;

  /** With this share of changed words, an attribute is one that the language inflects. */
  private static final double INFLECTED = 0.15;

  /** A value found in this share of other records' texts is an everyday word too. */
  private static final double EVERYDAY = 0.25;

  /** How many rows' worth of weight an attribute's habit has when a single value is judged. */
  private static final double HABIT = 2;

  /** A marker is a value of at least this many attributes. */
  private static final int WIDESPREAD = 5;

  private final KnownValues known;
  private final List<Text> texts;
  private final List<List<Option>> options = new ArrayList<>();
  private final Set<Stem> inflected = new HashSet<>();
  private final Tally<Context> contexts = new Tally<>();

  private record Option(Column column, Matches.Match match) {
    int length() {
      return match.to() - match.from();
    }
  }

  private record Context(Stem stem, int side, String word) {}

  private record Fact(Stem stem, int code) {}

  Copies(Table table, List<Text> texts, Matches matches, KnownValues known) {
    this.known = known;
    this.texts = texts;
    Set<Value> markers = markers(table);
    for (Text text : texts) {
      List<Option> found = new ArrayList<>();
      for (Column column : table.columns()) {
        int code = text.row().code(column);
        if (code != Variable.ABSENT
            && !column.stem().isYesOrNo(code)
            && !markers.contains(column.stem().value(code))) {
          matches.find(text, column.stem().value(code)).stream()
              .filter(match -> !known.isPartOfAnother(text, match.from(), match.to()))
              .forEach(match -> found.add(new Option(column, match)));
        }
      }
      options.add(found);
    }
  }

  /**
   * Values such as "unknown", the only one that many attributes share. They are remarks, not data.
   */
  private static Set<Value> markers(Table table) {
    Map<Value, Set<Stem>> holders = new HashMap<>();
    for (Stem stem : table.stems()) {
      stem.codes()
          .filter(code -> !stem.isNumeric())
          .forEach(
              code -> holders.computeIfAbsent(stem.value(code), k -> new HashSet<>()).add(stem));
    }
    holders.values().removeIf(stems -> stems.size() < 2);
    return holders.entrySet().stream()
        .filter(entry -> entry.getValue().size() >= WIDESPREAD)
        .filter(
            entry ->
                holders.values().stream()
                        .filter(
                            others ->
                                2 * others.stream().filter(entry.getValue()::contains).count()
                                    > entry.getValue().size())
                        .count()
                    == 1)
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }

  /** Adds the anchors, and returns the attributes whose values the texts inflect. */
  Set<Stem> anchor() {
    findInflected();
    dropChanceMatches();
    for (int i = 0; i < texts.size(); i++) {
      countContexts(texts.get(i), options.get(i));
    }
    for (int i = 0; i < texts.size(); i++) {
      choose(texts.get(i), options.get(i));
    }
    return inflected;
  }

  private void findInflected() {
    Tally<Stem> changed = new Tally<>();
    for (List<Option> found : options) {
      Set<Column> whole =
          found.stream()
              .filter(o -> !o.match.inflected())
              .map(Option::column)
              .collect(Collectors.toSet());
      found.stream()
          .map(Option::column)
          .distinct()
          .filter(c -> !whole.contains(c))
          .forEach(c -> changed.add(c.stem()));
    }
    changed.keys().stream()
        .filter(stem -> changed.count(stem) >= Math.max(2, INFLECTED * stem.total()))
        .forEach(inflected::add);
    options.forEach(
        found -> found.removeIf(o -> o.match.inflected() && !inflected.contains(o.column.stem())));
  }

  private void dropChanceMatches() {
    Tally<Fact> byValue = new Tally<>();
    Tally<Stem> byStem = new Tally<>();
    for (int i = 0; i < texts.size(); i++) {
      for (Column column : options.get(i).stream().map(Option::column).distinct().toList()) {
        byValue.add(new Fact(column.stem(), texts.get(i).row().code(column)));
        byStem.add(column.stem());
      }
    }
    for (int i = 0; i < texts.size(); i++) {
      Row row = texts.get(i).row();
      options
          .get(i)
          .removeIf(
              option -> {
                Stem stem = option.column.stem();
                int code = row.code(option.column);
                double habit = (double) byStem.count(stem) / stem.total();
                double rate =
                    (byValue.count(new Fact(stem, code)) + HABIT * habit)
                        / (stem.count(code) + HABIT);
                return rate < COPIED
                    || rate < Math.min(1 - EVERYDAY, 2 * known.background(stem.value(code)));
              });
    }
  }

  /** Learns what stands beside each attribute, from the copies that leave no doubt. */
  private void countContexts(Text text, List<Option> found) {
    for (Option option : found) {
      boolean alone =
          found.stream()
              .noneMatch(
                  o ->
                      !o.equals(option)
                          && (o.column.equals(option.column)
                              || (overlap(o, option) && o.length() >= option.length())));
      if (alone) {
        contextsOf(text, option).forEach(contexts::add);
      }
    }
  }

  private static boolean overlap(Option a, Option b) {
    return a.match.from() < b.match.to() && b.match.from() < a.match.to();
  }

  private static List<Context> contextsOf(Text text, Option option) {
    Stem stem = option.column.stem();
    int from = option.match.from();
    return List.of(
        new Context(stem, -2, text.word(from - 2) + " " + text.word(from - 1)),
        new Context(stem, -1, text.word(from - 1)),
        new Context(stem, 1, text.word(option.match.to())));
  }

  /** Longer values choose first, so that a name keeps the words inside it. */
  private void choose(Text text, List<Option> found) {
    int members = found.stream().mapToInt(option -> option.column.member()).max().orElse(1);
    Map<Option, Double> fit = new HashMap<>();
    found.forEach(option -> fit.put(option, fit(text, option, members)));
    found.sort(
        Comparator.comparingInt(Option::length)
            .thenComparing(option -> fit.getOrDefault(option, 0.0))
            .reversed());
    TreeMap<Integer, Integer> endings = new TreeMap<>();
    for (int length : found.stream().map(Option::length).distinct().toList()) {
      for (Anchor.Kind kind : List.of(Anchor.Kind.SLOT, Anchor.Kind.AGAIN)) {
        for (Option option : found) {
          Matches.Match match = option.match;
          boolean wanted =
              kind == Anchor.Kind.SLOT ? !text.says(option.column) : repeats(text, option);
          if (option.length() == length && wanted && text.isFree(match.from(), match.to())) {
            text.add(anchor(text, option, kind));
            if (match.ending() > 0 && !inflected.contains(option.column.stem())) {
              endings.put(match.from(), match.ending());
            }
          }
        }
      }
    }
    firstMentionLeads(text);
    for (int i = text.anchors().size() - 1; i >= 0; i--) {
      Anchor anchor = text.anchors().get(i);
      Integer ending = endings.get(anchor.from());
      if (ending != null) {
        text.splitEnding(anchor, ending);
      }
    }
  }

  private static void firstMentionLeads(Text text) {
    Set<Column> said = new HashSet<>();
    text.anchors()
        .replaceAll(a -> a.as(said.add(a.column()) ? Anchor.Kind.SLOT : Anchor.Kind.AGAIN));
  }

  private boolean repeats(Text text, Option option) {
    Stem stem = option.column.stem();
    int code = text.row().code(option.column);
    return (stem.distinct() == 1 && stem.text(code).length() > 2)
        || (stem.text(code).length() > 2
            && !stem.isNumeric()
            && known.background(stem.value(code)) < EVERYDAY);
  }

  /** How likely it is that these tokens are the value, and not the same word for another reason. */
  private double fit(Text text, Option option, int members) {
    Stem stem = option.column.stem();
    Matches.Match match = option.match;
    double fit = match.exact() ? 1 : 0;
    for (Context context : contextsOf(text, option)) {
      fit += StrictMath.log((contexts.count(context) + 0.1) / (stem.total() + 1));
    }
    if (text.source(match.from(), match.to()).equals(stem.text(text.row().code(option.column)))) {
      fit += 2;
    }
    double place = (match.from() + 0.5) / text.tokens().size();
    double expected = members == 1 ? 0 : (option.column.member() - 0.5) / members;
    return fit - Math.abs(place - expected) * (members == 1 ? 0.01 : 4 * members);
  }

  private Anchor anchor(Text text, Option option, Anchor.Kind kind) {
    Stem stem = option.column.stem();
    double express = 1 - known.background(stem.value(text.row().code(option.column)));
    return new Anchor(
        option.match.from(), option.match.to(), kind, List.of(option.column), null, express, 1);
  }
}
