package dev.cento.learn.auto.align;

import dev.cento.learn.auto.proof.Chance;
import dev.cento.learn.auto.proof.Proof;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A corpus whose texts are symbols, with each fact found that can be, and what the columns are for.
 */
public final class AlignedCorpus {
  /**
   * A column decides the kind of text if it tells this much, in nats, of which others are there.
   */
  private static final double MODE_INFORMATION = 0.35;

  /** Two slots are side by side with fewer symbols than this between them. */
  private static final int NEAR = 6;

  /** Fewer rows than this do not make a value common. */
  private static final int COMMON = 20;

  private final Sheet sheet;
  private final Lexicon lexicon;
  private final List<List<Symbol>> texts;
  private final Map<Column, Rows> copied = new HashMap<>();
  private final Map<Column, Rows> found = new HashMap<>();
  private final Map<Column, BitSet> apart = new HashMap<>();
  private final Map<Column, Column> owners = new HashMap<>();
  private final Set<List<Column>> pairs = new HashSet<>();
  private final Map<Column, Double> copyRates = new ConcurrentHashMap<>();
  private final Set<Column> repeatable = new HashSet<>();
  private final @Nullable Column subject;
  private final @Nullable Column mode;
  private final @Nullable Column gender;
  private final List<Rows> modes = new ArrayList<>();
  private final Proof proof;
  private final boolean opensSentences;

  /** Aligns the sheet's texts, and adds the columns that they show to matter. */
  public AlignedCorpus(Sheet sheet, Lexicon lexicon, Printing printing) {
    this.sheet = sheet;
    this.lexicon = lexicon;
    Copies copies = new Copies(sheet, lexicon, printing);
    texts = copies.texts();
    countCopies();
    mode = findMode().orElse(null);
    // A word that happens to be the name of its kind of text is only a word.
    Column kinds = mode;
    texts.forEach(
        text ->
            text.replaceAll(
                s -> s.copies(kinds) ? Symbol.of(s.text(), s.spaced(), s.start(), s.end()) : s));
    countCopies();
    for (Column column : sheet.attributes()) {
      if (column.type() == Column.Type.TEXT
          && !column.isConstant()
          && !column.equals(mode)
          && CountedNouns.mark(column, sheet, texts, lexicon)) {
        countCopies();
      }
    }
    Codes codes = new Codes(sheet, lexicon, texts);
    for (Column column : List.copyOf(sheet.columns())) {
      if (column.type() == Column.Type.LIST
          || (!column.equals(mode) && ItemArticles.hasCommonNouns(column))) {
        ItemArticles.mark(column, sheet, texts, lexicon);
      }
      if (column.isAttribute() && !column.equals(mode) && codes.replace(column, copied(column))) {
        countCopies();
      }
      if (column.isNumber() && !copied(column).isEmpty() && !Derivations.needsRounding(column)) {
        PluralForms.mark(column, texts, lexicon, printing);
      }
      found.put(column, copies.found(column).or(copied(column)));
    }
    subject = findSubject().orElse(null);
    opensSentences =
        4 * texts.stream().filter(text -> text.stream().limit(3).anyMatch(this::isSubject)).count()
            >= sheet.size();
    gender = new Genders(sheet, lexicon, texts).mark().orElse(null);
    NameArticles.mark(
        sheet.attributes().stream()
            .filter(column -> !column.equals(subject) && !column.equals(second(subject)))
            .toList(),
        texts,
        lexicon);
    findValuesApart();
    findOwners();
    findPairs();
    sheet.addComparisons();
    if (kinds == null) {
      modes.add(sheet.all());
    } else {
      IntStream.range(0, kinds.distinct()).forEach(code -> modes.add(kinds.rows(c -> c == code)));
      modes.add(sheet.all().without(kinds.present()));
      modes.removeIf(Rows::isEmpty);
      modes.sort(Comparator.comparingInt(rows -> -rows.count()));
    }
    sheet.attributes().stream()
        .filter(c -> c.equals(subject) || c.equals(secondSubject()) || namesKind(c))
        .forEach(repeatable::add);
    Map<Column, BitSet> few = new HashMap<>();
    for (Column column : sheet.attributes()) {
      BitSet own = (BitSet) apart(column).clone();
      // An open column can still have a value so common that words go with it.
      IntStream.range(
              0,
              column.type() == Column.Type.TEXT && !column.equals(subject) ? column.distinct() : 0)
          .filter(code -> column.count(code) > Math.max(COMMON, column.present().count() / 4))
          .forEach(own::set);
      few.put(column, own);
    }
    proof = new Proof(sheet, subject, column -> few.getOrDefault(column, new BitSet()));
    new CueWords(this).mark();
  }

  public Sheet sheet() {
    return sheet;
  }

  public Lexicon lexicon() {
    return lexicon;
  }

  public Proof proof() {
    return proof;
  }

  public List<Symbol> text(int row) {
    return texts.get(row);
  }

  /** The column that names what a text is about. */
  public @Nullable Column subject() {
    return subject;
  }

  /** The column that decides the kind of text, such as a question or an answer. */
  public @Nullable Column mode() {
    return mode;
  }

  /** The column that pronouns, articles and endings agree with. */
  public @Nullable Column gender() {
    return gender;
  }

  /** The column that holds the same for a second thing, named with {@code _2}, if there is one. */
  public @Nullable Column second(@Nullable Column column) {
    return column == null
        ? null
        : sheet.column(column + "_2").filter(other -> other.type() == column.type()).orElse(null);
  }

  /** The name of a second thing like the subject, where sentences begin with the subject's name. */
  public @Nullable Column secondSubject() {
    return subject != null && opensSentences ? second(subject) : null;
  }

  /** Whether a text may name it again: the subject, or a kind of thing that never varies. */
  public boolean isRepeatable(Column column) {
    return repeatable.contains(column);
  }

  /** Whether it never varies, and texts put it right after the name: "the Ada ferry". */
  private boolean namesKind(Column column) {
    return column.isConstant()
        && column.type() == Column.Type.TEXT
        && 2 * copied(column).count() > sameMode(column.present()).count()
        && 10 * timesAfter(column, subject) > copied(column).count();
  }

  /**
   * The other thing that the column is about, if it is not about the subject: a town, for its
   * mayor.
   */
  public @Nullable Column owner(Column column) {
    return owners.get(column);
  }

  /** A column belongs to one whose name begins its own, if its texts mostly name that one too. */
  private void findOwners() {
    Column secondSubject = secondSubject();
    for (Column column : sheet.attributes()) {
      Column twin = second(column);
      if (secondSubject != null && twin != null && !twin.equals(secondSubject)) {
        owners.put(twin, secondSubject);
      }
      sheet.attributes().stream()
          .filter(
              other ->
                  other.type() == Column.Type.TEXT
                      && !other.equals(subject)
                      && column.name().matches(Pattern.quote(other.name()) + "_\\D.*"))
          .max(Comparator.comparingInt(other -> other.name().length()))
          .filter(
              other ->
                  !column.isNumber()
                      && 2 * copied(other).countBoth(copied(column)) > copied(column).count())
          .ifPresent(owner -> owners.put(column, owner));
    }
  }

  /**
   * Whether two amounts are halves of one statement, as a range is: texts with both put them side
   * by side.
   */
  public boolean arePaired(Column one, Column other) {
    return pairs.contains(List.of(one, other)) || pairs.contains(List.of(other, one));
  }

  /** Whether the column is the half of any such statement. */
  public boolean isPaired(Column column) {
    return pairs.stream().anyMatch(pair -> pair.contains(column));
  }

  private void findPairs() {
    Tally<List<Column>> adjacent = new Tally<>();
    for (List<Symbol> text : texts) {
      List<Integer> slots =
          IntStream.range(0, text.size()).filter(at -> text.get(at).isSlot()).boxed().toList();
      for (int i = 1; i < slots.size(); i++) {
        List<Column> pair =
            new ArrayList<>(
                List.of(
                    text.get(slots.get(i - 1)).columns().get(0),
                    text.get(slots.get(i)).columns().get(0)));
        pair.sort(Comparator.comparingInt(Column::index));
        adjacent.add(pair, slots.get(i) - slots.get(i - 1) <= NEAR ? 1 : 0);
      }
    }
    for (List<Column> pair : adjacent.keys()) {
      Column one = pair.get(0);
      Column other = pair.get(1);
      // Where the two are equal, one copy may stand for both.
      long both =
          copied(one).or(copied(other)).and(one.present()).and(other.present()).stream()
              .filter(row -> !one.text(one.code(row)).equals(other.text(other.code(row))))
              .count();
      if (!one.equals(other)
          && one.type() == other.type()
          && adjacent.count(pair) >= Math.max(2, 0.8 * both)
          && (one.type() == Column.Type.TEXT
              ? shareAmounts(one, other)
              : Pointers.areAkin(one, other)
                  || one.type() == Column.Type.TIME
                  || one.type() == Column.Type.DATE)) {
        pairs.add(pair);
      }
    }
  }

  /** Whether two columns of text have values in common that begin with a digit, such as "9am". */
  private static boolean shareAmounts(Column one, Column other) {
    Set<String> values =
        IntStream.range(0, one.distinct()).mapToObj(one::text).collect(Collectors.toSet());
    return IntStream.range(0, other.distinct())
            .mapToObj(other::text)
            .filter(value -> Character.isDigit(value.charAt(0)) && values.contains(value))
            .count()
        > 1;
  }

  /** The rows of each kind of text, largest first. */
  public List<Rows> modes() {
    return modes;
  }

  /** The rows of the kinds of text that these rows are of. */
  public Rows sameMode(Rows rows) {
    return modes.stream().filter(kind -> kind.countBoth(rows) > 0).reduce(sheet.none(), Rows::or);
  }

  /** The rows whose text has a slot for the column. */
  public Rows copied(Column column) {
    Rows rows = copied.get(column);
    return rows == null ? sheet.none() : rows;
  }

  /** The share of the column's ordinary values that stand in their texts. */
  public double copyRate(Column column) {
    return copyRates.computeIfAbsent(column, this::measureCopyRate);
  }

  private double measureCopyRate(Column column) {
    BitSet few = apart(column);
    int[] copies = column.histogram(found.getOrDefault(column, sheet.none()));
    IntPredicate ordinary =
        code -> (column.isClosed() && few.cardinality() * 2 >= column.distinct()) || !few.get(code);
    return IntStream.range(0, copies.length).filter(ordinary).map(code -> copies[code]).sum()
        / Math.max(
            1.0, IntStream.range(0, copies.length).filter(ordinary).map(column::count).sum());
  }

  /** Whether texts that say this row's value do so by copying it. */
  boolean isCopied(Column column, int row) {
    return !copied(column).isEmpty() && !apart(column).get(column.code(row));
  }

  /** The codes of a copied column's values that texts say in other words, or not at all. */
  public BitSet apart(Column column) {
    return apart.getOrDefault(column, new BitSet());
  }

  private boolean isSubject(Symbol symbol) {
    return symbol.copies(subject);
  }

  private void countCopies() {
    copied.clear();
    for (int row = 0; row < sheet.size(); row++) {
      for (Symbol symbol : texts.get(row)) {
        ValueSpelling slot = symbol.spelling();
        if (slot != null) {
          copied.computeIfAbsent(slot.column(), column -> sheet.none()).add(row);
        }
      }
    }
  }

  /** A value that is apart in one column, as "any" may be, is so in each that never copies it. */
  private void findValuesApart() {
    Set<String> values = new HashSet<>();
    for (boolean pooling : new boolean[] {false, true}) {
      for (Column column : sheet.attributes()) {
        Rows rows = found.getOrDefault(column, sheet.none());
        int[] copies = column.histogram(rows);
        int all = column.present().count();
        for (int code = 0;
            code < copies.length
                && !rows.isEmpty()
                && column.type() != Column.Type.LIST
                && !column.equals(subject)
                && !column.equals(mode);
            code++) {
          int own = column.count(code);
          int others = rows.count() - copies[code];
          boolean isApart =
              pooling
                  ? copies[code] == 0 && !column.isNumber() && values.contains(column.text(code))
                  : own > 1
                      && 10 * copies[code] < own
                      && Chance.surprise(others, rows.count(), all - own, all)
                          > Proof.SIGNIFICANT + StrictMath.log(column.distinct());
          if (isApart) {
            apart.computeIfAbsent(column, c -> new BitSet()).set(code);
            values.add(column.text(code));
          }
        }
      }
    }
  }

  /** The text column that texts copy first most often; of two such, the one that varies more. */
  private Optional<Column> findSubject() {
    Tally<Column> first = new Tally<>();
    for (List<Symbol> text : texts) {
      // Values that stand before a name, as in "this red 1962 {name}", are one phrase with it.
      int slots = 0;
      for (int at = 0; at < text.size() && (slots < 2 || text.get(at).isSlot()); at++) {
        if (text.get(at).isSlot()) {
          slots++;
          first.add(text.get(at).columns().get(0));
        }
      }
    }
    Optional<Column> usual =
        first.keys().stream()
            .filter(
                column ->
                    column.type() == Column.Type.TEXT
                        && !column.isConstant()
                        && !isLabelled(column))
            .filter(
                column ->
                    3 * first.count(column) >= sheet.size()
                        && 2 * first.count(column) > copied(column).count())
            .max(
                Comparator.comparingDouble(
                    column ->
                        (double) (first.count(column) + opens(column) / 4)
                            * StrictMath.sqrt(column.distinct())));
    // Values that come again and again name no one thing, if another column does.
    return usual
        .filter(column -> 2 * column.distinct() > sheet.size())
        .or(() -> sheet.attributes().stream().filter(this::isTitle).findFirst())
        .or(() -> usual.flatMap(this::namedAfter))
        .or(() -> usual);
  }

  /**
   * The column with a value for each row that often comes right after this one: "{brand} {item}".
   */
  private Optional<Column> namedAfter(Column before) {
    return sheet.attributes().stream()
        .filter(column -> column.type() == Column.Type.TEXT && column.distinct() == sheet.size())
        .filter(column -> 3 * timesAfter(column, before) > sheet.size())
        .findFirst();
  }

  /** How many texts copy the column right after the other. */
  private long timesAfter(Column column, @Nullable Column before) {
    return texts.stream()
        .filter(
            text ->
                IntStream.range(1, text.size())
                    .anyMatch(at -> text.get(at).copies(column) && text.get(at - 1).copies(before)))
        .count();
  }

  /** Whether its few values mostly come before a word of its name, as in "first floor". */
  private boolean isLabelled(Column column) {
    return column.isClosed()
        && 2
                * texts.stream()
                    .filter(
                        text ->
                            IntStream.range(0, text.size())
                                .filter(at -> text.get(at).copies(column))
                                .anyMatch(
                                    at ->
                                        text.subList(at + 1, Math.min(at + 3, text.size())).stream()
                                            .anyMatch(
                                                s ->
                                                    !s.isSlot()
                                                        && Pointers.names(s.word(), column))))
                    .count()
            > copied(column).count();
  }

  /** Whether each row has a value of its own, with which several texts begin. */
  private boolean isTitle(Column column) {
    return column.type() == Column.Type.TEXT
        && column.distinct() == sheet.size()
        && texts.stream()
                .filter(text -> text.stream().limit(1).anyMatch(s -> s.copies(column)))
                .count()
            > 2;
  }

  private long opens(Column column) {
    return texts.stream()
        .filter(
            text -> text.stream().filter(Symbol::isSlot).limit(1).anyMatch(s -> s.copies(column)))
        .count();
  }

  private Optional<Column> findMode() {
    return sheet.attributes().stream()
        .filter(
            column ->
                column.type() == Column.Type.TEXT && column.isClosed() && column.distinct() > 2)
        .filter(
            column ->
                10 * column.present().count() >= 9 * sheet.size()
                    && 2 * copied(column).count() < sheet.size())
        .filter(column -> information(column) > MODE_INFORMATION)
        .max(Comparator.comparingDouble(this::information));
  }

  /** Its mutual information with the presence of each other column, less what chance gives. */
  private double information(Column column) {
    double sum = 0;
    for (Column other : sheet.attributes()) {
      int[] both = column.histogram(other.present());
      int all = column.present().count();
      double gain = Chance.ways(all, IntStream.of(both).sum()) - column.distinct();
      for (int code = 0; code < both.length; code++) {
        gain -=
            Chance.ways(column.count(code), both[code]) + StrictMath.log(column.count(code)) / 2;
      }
      sum += Math.max(0, gain) / all;
    }
    return sum;
  }
}
