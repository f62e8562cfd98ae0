package dev.cento.corpus;

import dev.cento.corpus.ReadOptions.DecimalMark;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.record.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Settles what only a whole column and its texts can tell: which cells are lists, which are numbers
 * in a local form, and which mean yes or no.
 */
final class Columns {
  /** What programs write for a number that is missing. */
  private static final Pattern NO_NUMBER =
      Pattern.compile("(?i)nan|#?n/?a|null|[-–—]|#[a-z/0]+[!?]");

  /** Codes and phone numbers can look like {@code 1E5}, {@code 415 555} or {@code 10.200.100}. */
  private static final Pattern CODE =
      Pattern.compile("\\d+[eE]\\d+|\\d+( \\d+)+|\\d+(\\.\\d+){2,}");

  /** One word among numbers is a slip if there are at least this many numbers. */
  private static final int NUMBERS_FOR_ONE_SLIP = 3;

  /** Several words make a column of mixed values, unless there are this many numbers for each. */
  private static final int NUMBERS_PER_SLIP = 20;

  /** A word that stands more often than this is a value that the user means. */
  private static final int SLIP_REPEATS = 2;

  /** A yes-or-no column can have a few other values, such as one for "unknown". */
  private static final int OTHER_ANSWERS = 3;

  /** In a code this short, letter case can carry meaning: {@code mW} is not {@code MW}. */
  private static final int CODE_LETTERS = 3;

  private final ReadOptions options;
  private final Set<Example> leftOut = Collections.newSetFromMap(new IdentityHashMap<>());

  /** An attribute, with the examples that hold each of its single values. */
  private record Column(
      String name, String header, Map<String, List<Example>> cells, List<Example> lists) {
    /** Gives each cell a new value, or none for null. */
    void replace(Function<String, @Nullable Value> change) {
      cells.forEach(
          (cell, examples) -> {
            Value value = change.apply(cell);
            examples.forEach(example -> example.data().compute(name, (key, old) -> value));
          });
    }

    long rows(Collection<String> values) {
      return values.stream().mapToLong(value -> holding(value).size()).sum();
    }

    List<Example> holding(String cell) {
      return cells.getOrDefault(cell, List.of());
    }

    boolean isCopied(String cell) {
      return holding(cell).stream().anyMatch(example -> Mentions.holds(example.text(), cell));
    }
  }

  private Columns(ReadOptions options) {
    this.options = options;
  }

  /** Changes the examples' values in place, and leaves out rows that have a slip. */
  static Corpus settle(Corpus corpus, ReadOptions options, InputFile input) {
    Map<String, Column> columns = new LinkedHashMap<>();
    corpus
        .headers()
        .forEach(
            (name, header) ->
                columns.put(
                    name, new Column(name, header, new LinkedHashMap<>(), new ArrayList<>())));
    for (Example example : corpus.examples()) {
      example
          .data()
          .forEach(
              (name, value) -> {
                Column column = Objects.requireNonNull(columns.get(name));
                if (value instanceof Value.Text text) {
                  column
                      .cells()
                      .computeIfAbsent(text.text(), cell -> new ArrayList<>())
                      .add(example);
                } else {
                  column.lists().add(example);
                }
              });
    }
    Columns settler = new Columns(options);
    List<Column> numeric = new ArrayList<>();
    for (Column column : columns.values()) {
      if (!column.lists().isEmpty()) {
        column.replace(cell -> new Value.Items(List.of(cell)));
        continue;
      }
      if ((input.isTable() && splitLists(column)) || settleAnswers(column)) {
        continue;
      }
      if (isNumeric(column)) {
        numeric.add(column);
      } else {
        settleSpellings(column);
      }
    }
    Notation notation =
        Notation.of(
            options.decimal(),
            input.hasSemicolons(),
            numeric.stream()
                .flatMap(column -> column.cells().keySet().stream())
                .filter(cell -> !CODE.matcher(cell).matches()));
    numeric.forEach(column -> settler.settleNumbers(column, notation));
    Corpus settled =
        corpus.with(corpus.examples().stream().filter(e -> !settler.leftOut.contains(e)).toList());
    settler.checkTextsHoldValues(settled, columns.values());
    return settled;
  }

  /** A column holds lists if its texts more often say a cell's items apart than the cell whole. */
  private static boolean splitLists(Column column) {
    Set<String> cells = column.cells().keySet();
    char separator = ListCells.separator(cells);
    int apart = 0;
    int whole = 0;
    for (String cell : cells) {
      if (cell.indexOf(separator) >= 0 && !Numbers.isNumber(cell)) {
        List<String> items = ListCells.split(cell, separator);
        for (Example example : column.holding(cell)) {
          if (Mentions.holds(example.text(), cell)) {
            whole++;
          } else if (items.size() > 1 && Mentions.holdsInOrder(example.text(), items)) {
            apart++;
          }
        }
      }
    }
    if (apart <= whole && cells.stream().noneMatch(ListCells::isLiteral)) {
      return false;
    }
    column.replace(
        cell -> {
          List<String> items = ListCells.split(cell, separator);
          return items.isEmpty() ? null : new Value.Items(items);
        });
    return true;
  }

  /** A lone {@code NO} among other codes is a country, and stays. */
  private static boolean settleAnswers(Column column) {
    Set<String> cells = column.cells().keySet();
    Set<String> answers = new HashSet<>();
    int others = 0;
    for (String cell : cells) {
      String answer = Cells.truth(cell);
      if (answer == null) {
        others++;
      } else {
        answers.add(answer);
      }
    }
    boolean yesOrNo =
        answers.size() == 2 ? others <= OTHER_ANSWERS : others == 0 && !cells.equals(Set.of("NO"));
    if (yesOrNo) {
      column.replace(cell -> new Value.Text(Objects.requireNonNullElse(Cells.truth(cell), cell)));
    }
    return yesOrNo;
  }

  /** A value typed in another letter case is the usual one, unless its text writes it so too. */
  private static void settleSpellings(Column column) {
    Map<String, String> usual = new HashMap<>();
    Comparator<String> byUse =
        Comparator.comparingInt((String cell) -> column.holding(cell).size())
            .thenComparing(Comparator.naturalOrder());
    for (String cell : column.cells().keySet()) {
      usual.merge(cell.toLowerCase(Locale.ROOT), cell, BinaryOperator.maxBy(byUse));
    }
    if (usual.size() < column.cells().size()) {
      column.replace(
          cell -> {
            String common = usual.getOrDefault(cell.toLowerCase(Locale.ROOT), cell);
            boolean slip =
                column.holding(cell).size() <= SLIP_REPEATS
                    && column.holding(cell).size() < column.holding(common).size()
                    && cell.length() > CODE_LETTERS
                    && column.holding(cell).stream().noneMatch(e -> e.text().contains(cell));
            return new Value.Text(slip ? common : cell);
          });
    }
  }

  private static List<String> words(Column column) {
    return column.cells().keySet().stream()
        .filter(cell -> !Numbers.isNumber(cell) && !NO_NUMBER.matcher(cell).matches())
        .toList();
  }

  private static boolean isNumeric(Column column) {
    List<String> words = words(column);
    List<String> numbers = column.cells().keySet().stream().filter(Numbers::isNumber).toList();
    return !numbers.isEmpty()
        && column.rows(words) * (words.size() == 1 ? NUMBERS_FOR_ONE_SLIP : NUMBERS_PER_SLIP)
            <= column.rows(numbers)
        && words.stream().allMatch(word -> column.holding(word).size() <= SLIP_REPEATS);
  }

  private void settleNumbers(Column column, Notation notation) {
    Map<String, Value> numbers = new HashMap<>();
    Set<String> words = new HashSet<>(words(column));
    for (String cell : column.cells().keySet()) {
      List<String> readings = notation.readings(cell);
      if (CODE.matcher(cell).matches()
          && notation.mark() != DecimalMark.COMMA
          && column.isCopied(cell)) {
        return;
      } else if (readings.size() > 1) {
        String message = Numbers.ambiguity(column.header(), cell, readings);
        if (!column.isCopied(cell)) {
          throw new InputException(column.holding(cell).get(0).position(), message);
        }
        warn(column, cell, message + ". Until then the column stays as typed");
        return;
      } else if (readings.size() == 1) {
        numbers.put(cell, new Value.Text(readings.get(0)));
      }
    }
    // Leaving out a row for a word that its text copies would lose a kind of value that users have.
    boolean isText = words.stream().anyMatch(column::isCopied);
    for (String cell : column.cells().keySet()) {
      String slip = "`%s` holds numbers, but here %s".formatted(column.header(), Cells.quote(cell));
      if (words.contains(cell)) {
        warn(column, cell, slip + (isText ? ", so it is read as text" : "; the row is left out"));
        leftOut.addAll(isText ? List.of() : column.holding(cell));
      } else if (!isText && !numbers.containsKey(cell)) {
        warn(column, cell, slip + ", which counts as empty");
      }
    }
    if (!isText) {
      column.replace(numbers::get);
    }
  }

  private void warn(Column column, String cell, String message) {
    options.warnings().accept(Diagnostic.warning(column.holding(cell).get(0).position(), message));
  }

  /** Texts can say numbers and a few recurring values in other words, but never names. */
  private void checkTextsHoldValues(Corpus corpus, Collection<Column> columns) {
    for (Example example : corpus.examples()) {
      for (Value value : example.data().values()) {
        if (value.items().stream().anyMatch(item -> Mentions.holds(example.text(), item))) {
          return;
        }
      }
    }
    Position whole = Position.of(corpus.file());
    String message =
        "no text holds any of its row's values; check that the texts stand in the right rows, and"
            + " that --text-column names the right column";
    if (corpus.examples().isEmpty()
        || columns.stream().anyMatch(c -> words(c).size() * 2 > corpus.examples().size())) {
      throw new InputException(whole, message);
    }
    options.warnings().accept(Diagnostic.warning(whole, message));
  }
}
