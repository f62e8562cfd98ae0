package dev.cento.learn.auto.align;

import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Tally;
import dev.cento.record.Value;
import dev.cento.rulebook.Operand;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the column that pronouns, articles and endings agree with, and gives each such word its
 * forms. Where no column holds a gender, it learns one for each noun.
 */
final class Genders {
  private static final int MOST_GENDERS = 4;

  /** A word agrees in some surroundings if this share of the texts there have the right form. */
  private static final double CONSISTENT = 0.85;

  private final Sheet sheet;
  private final Lexicon lexicon;
  private final List<List<Symbol>> texts;

  Genders(Sheet sheet, Lexicon lexicon, List<List<Symbol>> texts) {
    this.sheet = sheet;
    this.lexicon = lexicon;
    this.texts = texts;
  }

  /** Marks the words that agree, and gives the column that they agree with. */
  Optional<Column> mark() {
    Optional<Column> column =
        sheet.attributes().stream().filter(this::governs).findFirst().or(this::fromNouns);
    column.ifPresent(gender -> paradigms(gender).forEach(forms -> mark(gender, forms)));
    return column;
  }

  /** Whether each of at least two of its values has a pronoun or an article of its own. */
  private boolean governs(Column column) {
    if (column.type() != Column.Type.TEXT
        || column.distinct() < 2
        || column.distinct() > MOST_GENDERS) {
      return false;
    }
    Set<String> showing = new HashSet<>();
    lexicon.genders().values().forEach(showing::addAll);
    Set<Integer> governed = new HashSet<>();
    for (var word :
        uses(
                column,
                s -> lexicon.is(s.word(), Lexicon.WordClass.PERSONAL) || showing.contains(s.word()))
            .entrySet()) {
      int[] hits = column.histogram(word.getValue());
      for (int code = 0; code < hits.length; code++) {
        if (Chance.surprise(
                hits[code], word.getValue().count(), column.count(code), column.present().count())
            > Proof.SIGNIFICANT + 1) {
          governed.add(code);
        }
      }
    }
    return governed.size() > 1;
  }

  private Map<String, Rows> uses(Column column, Predicate<Symbol> wanted) {
    Map<String, Rows> uses = new TreeMap<>();
    column.present().stream()
        .forEach(
            row ->
                texts.get(row).stream()
                    .filter(wanted)
                    .forEach(s -> uses.computeIfAbsent(s.word(), w -> sheet.none()).add(row)));
    return uses;
  }

  /** A table of genders for the column whose values most often follow an article that shows one. */
  private Optional<Column> fromNouns() {
    Map<String, List<String>> genders = lexicon.genders();
    Map<Column, Map<Integer, Tally<String>>> votes = new LinkedHashMap<>();
    Tally<Column> nouns = new Tally<>();
    for (int row = 0; row < sheet.size() && !genders.isEmpty(); row++) {
      List<Symbol> text = texts.get(row);
      Column noun = null;
      for (int at = 1; at < text.size() && noun == null; at++) {
        ValueSpelling slot = text.get(at).spelling();
        boolean adjective = at > 1 && lexicon.isContent(text.get(at - 1));
        if (slot != null
            && slot.column().type() == Column.Type.TEXT
            && lexicon.isArticle(text.get(at - (adjective ? 2 : 1)).word())) {
          noun = slot.column();
          nouns.add(noun);
          Tally<String> own =
              votes
                  .computeIfAbsent(noun, c -> new HashMap<>())
                  .computeIfAbsent(noun.code(row), c -> new Tally<>());
          for (int i = 0; i < text.size(); i++) {
            String word = text.get(i).word();
            int weight =
                i == at - (adjective ? 2 : 1)
                    ? 3
                    : lexicon.is(word, Lexicon.WordClass.PRONOUN) ? 1 : 0;
            genders.forEach((gender, words) -> own.add(gender, words.contains(word) ? weight : 0));
          }
        }
      }
    }
    Column noun = nouns.top().orElse(null);
    if (noun == null) {
      return Optional.empty();
    }
    Map<Integer, Value> table = new HashMap<>();
    votes
        .getOrDefault(noun, Map.of())
        .forEach(
            (code, tally) ->
                tally
                    .top()
                    .filter(top -> tally.share(top) > 0.5)
                    .ifPresent(top -> table.put(code, new Value.Text(top))));
    if (table.isEmpty()) {
      return Optional.empty();
    }
    String name = noun + "_gender";
    return Optional.of(
        sheet.add(
            new Column.Definition(
                name,
                Column.Origin.LOOKUP,
                new Operand.Name(name),
                List.of(noun),
                Column.Type.TEXT),
            row -> table.get(noun.code(row))));
  }

  /**
   * The sets of forms, one for each value, that texts put before the same word; most used first.
   */
  private List<List<String>> paradigms(Column gender) {
    Map<String, List<Tally<String>>> places = new LinkedHashMap<>();
    for (int row : gender.present().stream().toArray()) {
      List<Symbol> text = texts.get(row);
      for (int at = 0; at < text.size(); at++) {
        Symbol symbol = text.get(at);
        String family = family(symbol);
        if (family != null) {
          // A content word agrees wherever it stands; which article or pronoun it is depends on the
          // place.
          String place = lexicon.isContent(symbol) ? "" : family(text, at + 1);
          places
              .computeIfAbsent(
                  family + " " + place,
                  k -> Stream.generate(Tally<String>::new).limit(gender.distinct()).toList())
              .get(gender.code(row))
              .add(symbol.word());
        }
      }
    }
    Tally<List<String>> paradigms = new Tally<>();
    for (List<Tally<String>> place : places.values()) {
      List<String> forms = place.stream().map(seen -> seen.top().orElse("")).toList();
      int all = place.stream().mapToInt(Tally::total).sum();
      int right = IntStream.range(0, forms.size()).map(i -> place.get(i).count(forms.get(i))).sum();
      if (!forms.contains("") && new HashSet<>(forms).size() > 1 && right >= CONSISTENT * all) {
        paradigms.add(forms, right);
      }
    }
    return paradigms.ranked();
  }

  private String family(List<Symbol> text, int at) {
    return at < 0 || at >= text.size()
        ? ""
        : Objects.requireNonNullElse(family(text.get(at)), text.get(at).key());
  }

  /** What the forms of one word have in common, or null for a symbol that has no forms. */
  private @Nullable String family(Symbol symbol) {
    String word = symbol.word();
    if (symbol.isSlot()
        || symbol.isMark()
        || symbol.isNumber()
        || lexicon.is(word, Lexicon.WordClass.ELIDED)) {
      return null;
    }
    if (lexicon.is(word, Lexicon.WordClass.PRONOUN, Lexicon.WordClass.OBJECT)) {
      return "pronoun";
    }
    if (lexicon.isArticle(word)) {
      return lexicon.is(word, Lexicon.WordClass.INDEFINITE) ? "indefinite" : "determiner";
    }
    return lexicon
        .agreeing(word)
        .map(pair -> pair.get(0))
        .orElse(
            lexicon.isFunctionWord(word)
                ? null
                : word.replaceFirst("(?<=...)(?:e[smnr]?|[aos]|[ao]s)$", ""));
  }

  /** Marks the word wherever both of its neighbours are ones beside which it agrees. */
  private void mark(Column gender, List<String> forms) {
    String family = Objects.requireNonNull(family(Symbol.added(forms.get(0), true)));
    Tally<String> met = new Tally<>();
    Tally<String> agreed = new Tally<>();
    for (boolean counting : new boolean[] {true, false}) {
      for (int row : gender.present().stream().toArray()) {
        List<Symbol> text = texts.get(row);
        for (int at = 0; at < text.size(); at++) {
          Symbol symbol = text.get(at);
          boolean elided =
              lexicon.is(symbol.word(), Lexicon.WordClass.ELIDED)
                  && forms.get(0).charAt(0) == symbol.word().charAt(0);
          if (symbol.forms() != null || !(elided || forms.contains(symbol.word()))) {
            continue;
          }
          boolean right = elided || symbol.word().equals(forms.get(gender.code(row)));
          String next = family + ">" + family(text, at + 1);
          List<String> sides =
              at == 0 || text.get(at - 1).isMark()
                  ? List.of(next)
                  : List.of(family + "<" + family(text, at - 1), next);
          if (counting) {
            sides.forEach(
                side -> {
                  met.add(side);
                  agreed.add(side, right ? 1 : 0);
                });
          } else if (right
              && sides.stream()
                  .allMatch(side -> agreed.count(side) >= CONSISTENT * met.count(side))) {
            text.set(at, symbol.withForms(new Symbol.Forms(gender, forms, null), forms.get(0)));
          }
        }
      }
    }
  }
}
