package dev.cento.corpus;

import dev.cento.corpus.ReadOptions.DecimalMark;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.record.Corpus;
import dev.cento.record.Corpus.LeftOut;
import dev.cento.record.Corpus.Temporal;
import dev.cento.record.Example;
import dev.cento.record.Value;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Settles what only a whole column and its texts can tell: which cells are lists, which are
 * numbers, dates or times in a local form, and which mean yes or no.
 */
final class ColumnTypes {
  /** What programs write for a value that is missing. */
  private static final Pattern NO_VALUE =
      Pattern.compile("(?i)na[nt]|#?n/?a|null|[-–—]|#[a-z/0]+[!?]");

  /** Every date and time has digits beside something else. */
  private static final Pattern MAY_BE_MOMENT =
      Pattern.compile("\\d[^\\d.,]|[^\\d.,+-]\\d|\\.\\d+\\.");

  private static final Pattern TWELVE_HOUR = Pattern.compile("(?i)\\d\\h?" + TypedTimes.HALF_DAY);

  /** Codes and phone numbers can look like {@code 1E5}, {@code 415 555} or {@code 10.200.100}. */
  private static final Pattern CODE =
      Pattern.compile("\\d+[eE]\\d+|\\d+( \\d+)+|\\d+(\\.\\d+){2,}");

  /** One odd value is a slip if there are at least this many others. */
  private static final int ROWS_FOR_ONE_SLIP = 3;

  /** Several make a column of mixed values, unless there are this many others for each. */
  private static final int ROWS_PER_SLIP = 20;

  /** A word that stands more often than this is a value that the user means. */
  private static final int SLIP_REPEATS = 2;

  /** A yes-or-no column can have a few other values, such as one for "unknown". */
  private static final int OTHER_ANSWERS = 3;

  /** In a code this short, letter case can carry meaning: {@code mW} is not {@code MW}. */
  private static final int CODE_LETTERS = 3;

  private final ReadOptions options;
  private final IdentityHashMap<Example, String> leftOut = new IdentityHashMap<>();
  private final Map<String, Temporal> temporal = new TreeMap<>();

  private ColumnTypes(ReadOptions options) {
    this.options = options;
  }

  /**
   * Changes the examples' values in place, and leaves out rows that have a slip.
   *
   * @param flat whether dates and times stay as typed
   */
  static Corpus settle(Corpus corpus, ReadOptions options, InputFile input, boolean flat) {
    List<CorpusColumn> columns = CorpusColumn.of(corpus);
    ColumnTypes settler = new ColumnTypes(options);
    List<CorpusColumn> numeric = new ArrayList<>();
    for (CorpusColumn column : columns) {
      if (column.hasRecords()) {
        settler.settleRecords(column);
      } else if (column.hasLists()) {
        column.replace(cell -> new Value.Items(List.of(cell)));
      } else {
        boolean settled =
            (!flat && settler.settleMoments(column))
                || (input.isTable() && splitLists(column))
                || settleAnswers(column);
        if (!settled && isNumeric(column)) {
          numeric.add(column);
          settler.checkDayCounts(column);
        } else if (!settled) {
          settleSpellings(column);
        }
      }
    }
    NumberNotation notation =
        NumberNotation.of(
            options.decimal(),
            input.hasSemicolons(),
            numeric.stream()
                .flatMap(column -> column.cells().stream())
                .filter(cell -> !CODE.matcher(cell).matches()));
    numeric.forEach(column -> settler.settleNumbers(column, notation));
    Corpus settled = settler.without(corpus);
    settler.checkTextsHoldValues(settled, columns);
    return settled;
  }

  private Corpus without(Corpus corpus) {
    List<Example> kept = new ArrayList<>();
    Set<LeftOut> rows = new LinkedHashSet<>();
    for (Example example : corpus.examples()) {
      String reason = leftOut.get(example);
      if (reason == null) {
        kept.add(example);
      } else {
        rows.add(new LeftOut(example.position(), reason));
      }
    }
    List<LeftOut> all = new ArrayList<>(corpus.leftOut());
    all.addAll(rows);
    all.sort(Comparator.comparingInt(row -> row.position().line()));
    return new Corpus(corpus.file(), corpus.headers(), kept, temporal, corpus.parts(), all);
  }

  private void leaveOut(List<Example> examples, String reason) {
    examples.forEach(example -> leftOut.putIfAbsent(example, reason));
    options
        .warnings()
        .accept(Diagnostic.warning(examples.get(0).position(), reason + "; the row is left out"));
  }

  private void settleRecords(CorpusColumn column) {
    column.replace(cell -> null);
    List<Example> odd = new ArrayList<>(column.withoutRecords());
    Set<Example> empty = Collections.newSetFromMap(new IdentityHashMap<>());
    empty.addAll(column.holding("[]"));
    odd.removeIf(empty::contains);
    if (!odd.isEmpty()) {
      leaveOut(
          odd, "`%s` holds lists of records, but here something else".formatted(column.header()));
    }
  }

  /** Whether the column holds dates or times, which are then in ISO form unless a warning says. */
  private boolean settleMoments(CorpusColumn column) {
    List<String> cells =
        column.cells().stream().filter(cell -> !NO_VALUE.matcher(cell).matches()).toList();
    List<String> undated =
        cells.stream()
            .filter(cell -> !MAY_BE_MOMENT.matcher(TypedTimes.narrow(cell)).find())
            .toList();
    if (cells.isEmpty() || !areSlips(column, undated, cells)) {
      return false;
    }
    TypedDates dates = new TypedDates(options.dateOrder(), "en", cells);
    Map<String, String> asDates = new LinkedHashMap<>();
    Map<String, String> asTimes = new LinkedHashMap<>();
    Map<String, String> doubts = new LinkedHashMap<>();
    long mostSlips = Math.max(1, column.rows(cells) / ROWS_PER_SLIP);
    for (String cell : cells) {
      List<LocalDate> readings = dates.readings(cell);
      LocalTime time = TypedTimes.read(cell, !readings.isEmpty());
      String doubt = dates.doubt(column.header(), cell);
      if (doubt != null) {
        doubts.put(cell, doubt);
      } else if (!readings.isEmpty() && time != null && time.toSecondOfDay() > 0) {
        doubts.put(
            cell, "`%s` holds dates with times; give each a column".formatted(column.header()));
      } else if (!readings.isEmpty()) {
        asDates.put(cell, readings.get(0).toString());
      } else if (time != null) {
        asTimes.put(cell, time.toString());
      } else if (--mostSlips < 0) {
        return false;
      }
    }
    if (!doubts.isEmpty()) {
      doubts.keySet().stream()
          .filter(cell -> !column.isCopied(cell))
          .findFirst()
          .ifPresent(
              cell ->
                  warn(column, cell, doubts.get(cell) + ". Until then the column stays as typed"));
      return true;
    }
    boolean isDate = asDates.size() >= asTimes.size();
    Map<String, String> iso = isDate ? asDates : asTimes;
    List<String> others = cells.stream().filter(cell -> !iso.containsKey(cell)).toList();
    if (iso.isEmpty() || !areSlips(column, others, cells) || isCopiedAsTyped(column, iso)) {
      return false;
    }
    String holds =
        "`%s` holds %s, but here ".formatted(column.header(), isDate ? "dates" : "times");
    for (String cell : others) {
      if (column.isCopied(cell)) {
        warn(column, cell, holds + Cells.quote(cell) + ", so it is read as text");
        return true;
      }
    }
    others.forEach(cell -> leaveOut(column.holding(cell), holds + Cells.quote(cell)));
    column.replace(cell -> iso.containsKey(cell) ? new Value.Text(iso.get(cell)) : null);
    temporal.put(column.name(), isDate ? Temporal.DATE : Temporal.TIME);
    return true;
  }

  /**
   * Texts that copy {@code 5/3/2027} or {@code 3:45} as it stands need no date or time, and the
   * second may be a score or a song's length.
   */
  private static boolean isCopiedAsTyped(CorpusColumn column, Map<String, String> iso) {
    Set<String> cells = iso.keySet();
    return cells.stream()
            .anyMatch(c -> TypedDates.isInDigits(c) || c.matches("\\d:\\d\\d(:\\d\\d)?"))
        && cells.stream().filter(column::isCopied).count() * 2 > cells.size()
        && cells.stream()
            .flatMap(cell -> column.holding(cell).stream())
            .noneMatch(example -> TWELVE_HOUR.matcher(CorpusColumn.texts(example)).find());
  }

  /** Warns of numbers that the texts say as dates, whose cells have lost their format. */
  private void checkDayCounts(CorpusColumn column) {
    List<String> dated = new ArrayList<>();
    for (String cell : column.cells()) {
      LocalDate date = TypedDates.asCountOfDays(cell);
      if (date != null && !column.isCopied(cell)) {
        String texts = CorpusColumn.texts(column.holding(cell).get(0));
        if (Stream.of(date.getYear(), date.getDayOfMonth())
            .allMatch(number -> TextMatches.holds(texts, number.toString()))) {
          dated.add(cell);
        }
      }
    }
    if (dated.size() * 2 > column.cells().size()) {
      String doubt = new TypedDates(null, "en", List.of()).doubt(column.header(), dated.get(0));
      warn(column, dated.get(0), doubt + ". Until then it holds numbers");
    }
  }

  /** Whether these are few and rare enough, among all the cells, to be slips of the hand. */
  private static boolean areSlips(CorpusColumn column, List<String> odd, List<String> all) {
    long rows = column.rows(odd);
    return rows * (odd.size() == 1 ? ROWS_FOR_ONE_SLIP : ROWS_PER_SLIP) <= column.rows(all) - rows
        && odd.stream().allMatch(cell -> column.rows(List.of(cell)) <= SLIP_REPEATS);
  }

  /** A column holds lists if its texts more often say a cell's items apart than the cell whole. */
  private static boolean splitLists(CorpusColumn column) {
    Set<String> cells = column.cells();
    char separator = ListCells.separator(cells);
    int apart = 0;
    int whole = 0;
    for (String cell : cells) {
      if (cell.indexOf(separator) >= 0 && !TypedNumbers.isNumber(cell)) {
        List<String> items = ListCells.split(cell, separator);
        for (Example example : column.holding(cell)) {
          if (TextMatches.holds(CorpusColumn.texts(example), cell)) {
            whole++;
          } else if (items.size() > 1
              && TextMatches.holdsInOrder(CorpusColumn.texts(example), items)) {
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
  private static boolean settleAnswers(CorpusColumn column) {
    Set<String> cells = column.cells();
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
  private static void settleSpellings(CorpusColumn column) {
    Map<String, String> usual = new HashMap<>();
    Comparator<String> byUse =
        Comparator.comparingInt((String cell) -> column.holding(cell).size())
            .thenComparing(Comparator.naturalOrder());
    for (String cell : column.cells()) {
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

  private static List<String> words(CorpusColumn column) {
    return column.cells().stream()
        .filter(cell -> !TypedNumbers.isNumber(cell) && !NO_VALUE.matcher(cell).matches())
        .toList();
  }

  private static boolean isNumeric(CorpusColumn column) {
    List<String> words = words(column);
    List<String> numbers = column.cells().stream().filter(TypedNumbers::isNumber).toList();
    return !numbers.isEmpty()
        && areSlips(column, words, Stream.concat(words.stream(), numbers.stream()).toList());
  }

  private void settleNumbers(CorpusColumn column, NumberNotation notation) {
    Map<String, Value> numbers = new HashMap<>();
    Set<String> words = new HashSet<>(words(column));
    for (String cell : column.cells()) {
      List<String> readings = notation.readings(cell);
      if (CODE.matcher(cell).matches()
          && notation.mark() != DecimalMark.COMMA
          && column.isCopied(cell)) {
        return;
      } else if (readings.size() > 1) {
        String message = TypedNumbers.ambiguity(column.header(), cell, readings);
        if (!column.isCopied(cell)) {
          throw new InputException(column.first(cell), message);
        }
        warn(column, cell, message + ". Until then the column stays as typed");
        return;
      } else if (readings.size() == 1) {
        numbers.put(cell, new Value.Text(readings.get(0)));
      }
    }
    // Leaving out a row for a word that its text copies would lose a kind of value that users have.
    boolean isText = words.stream().anyMatch(column::isCopied);
    for (String cell : column.cells()) {
      String slip = "`%s` holds numbers, but here %s".formatted(column.header(), Cells.quote(cell));
      if (words.contains(cell) && isText) {
        warn(column, cell, slip + ", so it is read as text");
      } else if (words.contains(cell)) {
        leaveOut(column.holding(cell), slip);
      } else if (!isText && !numbers.containsKey(cell)) {
        warn(column, cell, slip + ", which counts as empty");
      }
    }
    if (!isText) {
      column.replace(numbers::get);
    }
  }

  private void warn(CorpusColumn column, String cell, String message) {
    options.warnings().accept(Diagnostic.warning(column.first(cell), message));
  }

  /** Texts can say numbers and a few recurring values in other words, but never names. */
  private void checkTextsHoldValues(Corpus corpus, Collection<CorpusColumn> columns) {
    if (!temporal.isEmpty() && !corpus.examples().isEmpty() && columns.size() == temporal.size()) {
      return;
    }
    for (Example example : corpus.examples()) {
      for (Value value : example.data().values()) {
        if (value.items().stream()
            .anyMatch(item -> TextMatches.holds(CorpusColumn.texts(example), item))) {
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
