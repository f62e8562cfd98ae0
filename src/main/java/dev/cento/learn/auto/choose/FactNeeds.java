package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.rulebook.Attribute;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Which facts a text has to say: those that people's texts do not mostly leave out. */
public final class FactNeeds {
  /** Writers who give a fact in this share of their texts think it worth saying. */
  private static final double OFTEN = 0.3;

  /** Below this share, a mention is as likely to be a coincidence. */
  private static final double HARDLY_EVER = 0.05;

  /** Fewer texts than this do not show that a value is left out on purpose. */
  private static final int FEW = 5;

  private final Map<Column, Need> needs = new LinkedHashMap<>();

  /**
   * What is asked of one attribute.
   *
   * @param when where the mark applies, if not to every value
   * @param required the rows whose texts must say it
   * @param said how many texts say it, of those that the mark is about
   */
  public record Need(
      Attribute.Need mark, @Nullable Requirement when, Rows required, int said, int of) {}

  public FactNeeds(Phrasebook phrasebook) {
    AlignedCorpus corpus = phrasebook.corpus();
    corpus
        .sheet()
        .attributes()
        .forEach(column -> needs.put(column, need(column, phrasebook.saying(column), corpus)));
  }

  public Need of(Column attribute) {
    return Objects.requireNonNull(needs.get(attribute));
  }

  boolean isRequired(Column column, int row) {
    return column.isAttribute() && of(column).required.has(row);
  }

  private static Need need(Column column, Rows saying, AlignedCorpus corpus) {
    Rows present = column.present();
    Rows none = corpus.sheet().none();
    int said = saying.countBoth(present);
    Column owner = corpus.owner(column);
    if (column.equals(corpus.subject()) && said > 0) {
      return new Need(Attribute.Need.REQUIRED, null, present, said, present.count());
    }
    if (owner != null && corpus.isRepeatable(owner)) {
      // What is said of one thing is said of the second.
      return new Need(Attribute.Need.REQUIRED, null, present, said, present.count());
    }
    if (column.equals(corpus.mode())) {
      return new Need(Attribute.Need.REQUIRED, null, none, said, present.count());
    }
    for (Column pair : corpus.sheet().columns()) {
      // Of two columns for one thing, the second needs saying only if it differs.
      if (pair.origin() == Column.Origin.COMPARISON
          && pair.isConstant()
          && pair.number(0).signum() == 0
          && pair.sources().contains(column)
          && said < OFTEN * present.count()) {
        return new Need(
            Attribute.Need.SILENT,
            Requirement.among(pair, code -> true),
            present.without(pair.present()),
            said,
            present.count());
      }
    }
    int[] values = column.histogram(saying);
    IntPredicate unsaid =
        code -> column.count(code) >= FEW && values[code] < OFTEN * column.count(code);
    Rows quiet =
        column.isClosed() || !corpus.apart(column).isEmpty()
            ? column.rows(
                code -> unsaid.test(code) && (column.isClosed() || corpus.apart(column).get(code)))
            : none;
    Rows rest = present.without(quiet);
    if (column.equals(corpus.gender())
        || saying.countBoth(rest) < Math.max(1, OFTEN * rest.count())) {
      boolean silent = column.equals(corpus.gender()) || said <= HARDLY_EVER * present.count();
      return new Need(
          silent ? Attribute.Need.SILENT : Attribute.Need.OPTIONAL,
          null,
          none,
          said,
          present.count());
    }
    if (quiet.isEmpty()) {
      return new Need(Attribute.Need.REQUIRED, null, present, said, present.count());
    }
    int[] left = column.histogram(quiet);
    int few = saying.countBoth(quiet);
    Attribute.Need mark =
        few <= OFTEN / 2 * quiet.count()
                && (quiet.count() > rest.count() / 2 || few > 0 || !column.isClosed())
            ? Attribute.Need.SILENT
            : Attribute.Need.OPTIONAL;
    return new Need(
        mark, Requirement.among(column, code -> left[code] > 0), rest, few, quiet.count());
  }
}
