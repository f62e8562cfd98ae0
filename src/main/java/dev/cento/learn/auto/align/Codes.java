package dev.cento.learn.auto.align;

import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the words that texts put for a column's values, where each value has its own and they all
 * stand in the same surroundings: "north-east" for NE, or a town's name with another ending. These
 * become a slot like a copy.
 */
final class Codes {
  private static final int MOST_VALUES = 64;
  private static final int LONGEST = 3;

  /** The least harmonic mean of Express and Core at which words stand for a value. */
  private static final double FIT = Evidence.SIGMA;

  private record Place(int row, int from, int to) {}

  private final Sheet sheet;
  private final Lexicon lexicon;
  private final List<List<Symbol>> texts;

  Codes(Sheet sheet, Lexicon lexicon, List<List<Symbol>> texts) {
    this.sheet = sheet;
    this.lexicon = lexicon;
    this.texts = texts;
  }

  /** Puts slots in the texts if the column has codes, and says whether it has. */
  boolean replace(Column column, Rows copied) {
    int[] copies = column.histogram(copied);
    Rows coded = column.rows(code -> 3 * copies[code] < column.count(code));
    if (column.type() != Column.Type.TEXT
        || column.distinct() < 3
        || column.distinct() > MOST_VALUES
        || isOpen(column, copied)
        || 2 * coded.count() < column.present().count()) {
      return false;
    }
    Map<String, List<Place>> places = new LinkedHashMap<>();
    column.present().stream().forEach(row -> collect(row, places));
    Map<Integer, List<Place>> found = best(column, coded, places);
    found.values().removeIf(own -> !sharesSurroundings(own, found.values()));
    int said = found.values().stream().mapToInt(List::size).sum() + copied.without(coded).count();
    if (found.size() < 3 || said < FIT * column.present().count()) {
      return false;
    }
    boolean apart = standApart(column, found.values());
    ValueSpelling usual = spelling(column, found, !apart && 4 * copied.count() > said);
    ValueSpelling spelling =
        apart
            ? new ValueSpelling(column, "{" + column + " code}", usual.variants(), usual.guard())
            : usual;
    found.values().forEach(own -> own.forEach(place -> put(place, spelling)));
    for (List<Symbol> text : apart ? List.<List<Symbol>>of() : texts) {
      text.replaceAll(
          s ->
              s.copies(column)
                  ? Symbol.slot(spelling, s.text(), s.spaced(), s.start(), s.end())
                  : s);
    }
    return true;
  }

  /**
   * Whether nearly each row has a value of its own and some are copied, as new ones then can be.
   */
  private static boolean isOpen(Column column, Rows copied) {
    return copied.count() > 2 && 5 * column.distinct() > 4 * column.present().count();
  }

  /** Each run of whole words that begins and ends with a content word. */
  private void collect(int row, Map<String, List<Place>> places) {
    List<Symbol> text = texts.get(row);
    for (int from = 0; from < text.size(); from++) {
      if (!lexicon.isContent(text.get(from)) || isJoined(text, from)) {
        continue;
      }
      int words = 0;
      for (int to = from + 1; to <= text.size() && words < LONGEST; to++) {
        Symbol last = text.get(to - 1);
        if (last.isSlot() || (last.isMark() && !last.is("-"))) {
          break;
        }
        words += isJoined(text, to) ? 0 : 1;
        if (!isJoined(text, to) && lexicon.isContent(last)) {
          List<Place> own =
              places.computeIfAbsent(Symbol.key(text.subList(from, to)), k -> new ArrayList<>());
          if (own.isEmpty() || own.get(own.size() - 1).row != row) {
            own.add(new Place(row, from, to));
          }
        }
      }
    }
  }

  private static boolean isJoined(List<Symbol> text, int at) {
    return at > 0
        && at < text.size()
        && !text.get(at).spaced()
        && (text.get(at).is("-") || text.get(at - 1).is("-"));
  }

  /** For each value, the places of the words that fit it best. */
  private Map<Integer, List<Place>> best(
      Column column, Rows coded, Map<String, List<Place>> places) {
    Map<Integer, List<Place>> best = new TreeMap<>();
    Map<Integer, Double> fits = new HashMap<>();
    for (List<Place> all : places.values()) {
      Tally<Integer> codes = new Tally<>();
      all.forEach(place -> codes.add(column.code(place.row)));
      for (int code : codes.keys()) {
        int hits = codes.count(code);
        double fit = 2.0 * hits / (all.size() + column.count(code));
        if (fit < FIT) {
          continue;
        }
        List<Place> own = all.stream().filter(place -> column.code(place.row) == code).toList();
        List<Symbol> words = symbols(own.get(0));
        boolean alike =
            Pointers.sharedStart(
                    Haystack.fold(words.get(0).word()), Haystack.fold(column.text(code)))
                >= 3;
        // Of words that fit equally, the longer wins only if it adds a word that is the value's
        // own.
        boolean whole =
            hits > 1
                ? isOwn(words, places, all.size())
                : Pointers.shows(words.get(words.size() - 1).word(), column.text(code));
        fit += (alike ? FIT : 0) + 1e-3 * (whole ? words.size() : -words.size());
        double surprise =
            Chance.surprise(hits, all.size(), column.count(code), column.present().count());
        if (coded.has(own.get(0).row)
            && (alike || (hits > 1 && surprise > Proof.SIGNIFICANT))
            && fit > fits.getOrDefault(code, 0.0)) {
          fits.put(code, fit);
          best.put(code, own);
        }
      }
    }
    return best;
  }

  private static boolean isOwn(List<Symbol> words, Map<String, List<Place>> places, int texts) {
    return Stream.of(words.get(0), words.get(words.size() - 1))
        .allMatch(
            word ->
                FIT * places.getOrDefault(Symbol.key(List.of(word)), List.of()).size() <= texts);
  }

  /**
   * Whether most copies come before the word that the codes end in: "2 years old", "2-year-old".
   */
  private boolean standApart(Column column, Collection<List<Place>> codes) {
    Tally<String> next = new Tally<>();
    texts.forEach(
        text ->
            IntStream.range(1, text.size())
                .filter(at -> text.get(at - 1).copies(column))
                .forEach(at -> next.add(text.get(at).word())));
    return next.top()
        .filter(
            word ->
                codes.stream()
                    .map(own -> symbols(own.get(0)))
                    .allMatch(words -> words.get(words.size() - 1).is(word)))
        .isPresent();
  }

  private boolean sharesSurroundings(List<Place> own, Collection<List<Place>> all) {
    Map<String, Integer> values = new HashMap<>();
    for (List<Place> other : all) {
      other.stream()
          .map(this::surroundings)
          .distinct()
          .forEach(key -> values.merge(key, 1, Integer::sum));
    }
    return 2
            * own.stream().filter(place -> values.getOrDefault(surroundings(place), 0) >= 3).count()
        >= own.size();
  }

  private String surroundings(Place place) {
    List<Symbol> text = texts.get(place.row);
    return place.from == 0
        ? ""
        : text.get(place.from - 1).isMark() && place.to < text.size()
            ? " " + text.get(place.to).key()
            : text.get(place.from - 1).key();
  }

  private ValueSpelling spelling(
      Column column, Map<Integer, List<Place>> found, boolean copiesOthers) {
    List<ValueSpelling.Variant> variants = new ArrayList<>();
    found.forEach(
        (code, places) -> {
          Tally<String> seen = new Tally<>();
          for (Place place : places) {
            List<Symbol> words = symbols(place);
            seen.add(
                sheet
                    .example(place.row)
                    .text()
                    .substring(words.get(0).start(), words.get(words.size() - 1).end()));
          }
          Condition is =
              new Condition.Compare(
                  column.operand(),
                  Condition.Relation.EQUAL,
                  new Operand.Quoted(column.text(code)));
          variants.add(
              new ValueSpelling.Variant(
                  Wording.of(new Wording.Words(seen.top().orElseThrow())), is));
        });
    Requirement known = Requirement.among(column, found::containsKey);
    if (copiesOthers) {
      variants.add(
          ValueSpelling.copy(
              column,
              List.of(Wording.Format.SPACED),
              new Condition.In(column.operand(), true, known.values())));
    }
    return new ValueSpelling(column, "{" + column + "}", variants, copiesOthers ? null : known);
  }

  private List<Symbol> symbols(Place place) {
    return texts.get(place.row).subList(place.from, place.to);
  }

  private void put(Place place, ValueSpelling spelling) {
    List<Symbol> words = symbols(place);
    Symbol first = words.get(0);
    Symbol slot =
        Symbol.slot(
            spelling,
            first.text(),
            first.spaced(),
            first.start(),
            words.get(words.size() - 1).end());
    words.clear();
    words.add(slot);
  }
}
