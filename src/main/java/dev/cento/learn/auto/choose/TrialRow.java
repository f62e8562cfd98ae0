package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.table.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row on which rulebooks are tried: it fills forms as the engines would. */
final class TrialRow {
  private static final int COMMA = ",".hashCode();

  private final int row;
  private final int conjunction;
  private final int longestSeries;
  private final List<Column> columns = new ArrayList<>();
  private final Map<Column, Long> bits = new HashMap<>();
  private final Map<CorpusPhrase, Long> masks = new HashMap<>();
  private final long required;
  private final long repeatable;
  private final long subject;

  private int[] out = new int[64];
  private int length;
  private long said;
  private long own;
  private int cost;
  private int excess;

  /**
   * A filled sentence.
   *
   * @param facts a bit for each fact that it says, in the order of the facts
   * @param cost how far down their sets its phrases are
   * @param excess by how many members its series are too long
   */
  @SuppressWarnings("ArrayRecordComponent") // Compared by its hash alone.
  record Filled(int[] symbols, long facts, int cost, int excess, long hash) {}

  TrialRow(int row, AlignedCorpus corpus, FactOrder order, FactNeeds needs, int longestSeries) {
    this.row = row;
    this.longestSeries = longestSeries;
    conjunction = corpus.lexicon().first(Lexicon.WordClass.AND).hashCode();
    long must = 0;
    long again = 0;
    for (Column column : order.columns()) {
      if (column.present().has(row) && bits.size() < Long.SIZE) {
        long bit = 1L << bits.size();
        bits.put(column, bit);
        columns.add(column);
        must |= needs.isRequired(column, row) ? bit : 0;
        again |= corpus.isRepeatable(column) ? bit : 0;
      }
    }
    required = must;
    repeatable = again;
    subject = bits.getOrDefault(corpus.subject(), 0L) & required;
  }

  int row() {
    return row;
  }

  long required() {
    return required;
  }

  /** The row's facts among these bits. */
  List<Column> facts(long among) {
    List<Column> facts = new ArrayList<>();
    for (long left = among & ~repeatable; left != 0; left &= left - 1) {
      facts.add(columns.get(Long.numberOfTrailingZeros(left)));
    }
    return facts;
  }

  /** The bit of the subject, if a text must name it. */
  long subject() {
    return subject;
  }

  /** The sentence after these facts have been said, or null if it cannot be filled. */
  @Nullable Filled fill(Form form, String stop, long before) {
    length = 0;
    said = before & ~repeatable;
    own = 0;
    cost = 0;
    excess = 0;
    if (!fill(form)) {
      return null;
    }
    add(NgramOverlap.id(stop));
    int[] symbols = Arrays.copyOf(out, length);
    return new Filled(
        symbols, own, cost, excess, Arrays.hashCode(symbols) * 0x9E3779B97F4A7C15L + own);
  }

  private boolean fill(Form form) {
    return form.match(this::shared, this::pick, this::run, this::series);
  }

  private boolean shared(Form.Shared shared) {
    shared.symbols().forEach(symbol -> add(NgramOverlap.id(symbol)));
    return true;
  }

  private boolean pick(Form.Pick pick) {
    int place = pick.set().pick(row);
    if (place < 0) {
      return false;
    }
    CorpusPhrase phrase = pick.set().phrases().get(place);
    long facts =
        masks.computeIfAbsent(
            phrase, p -> p.facts().stream().mapToLong(fact -> bits.getOrDefault(fact, 0L)).sum());
    if ((facts & said) != 0) {
      return false;
    }
    said |= facts & ~repeatable;
    own |= facts;
    cost += place;
    pick.symbols(phrase).forEach(symbol -> add(NgramOverlap.id(symbol)));
    return true;
  }

  private boolean run(Form.Run run) {
    return attempt(run.forms()) || run.optional();
  }

  /** Fills all of the forms, or leaves no trace. */
  private boolean attempt(List<Form> forms) {
    int oldLength = length;
    long oldSaid = said;
    long oldOwn = own;
    int oldCost = cost;
    for (Form form : forms) {
      if (!fill(form)) {
        length = oldLength;
        said = oldSaid;
        own = oldOwn;
        cost = oldCost;
        return false;
      }
    }
    return true;
  }

  private boolean series(Form.Series series) {
    int members = 0;
    int joint = -1;
    for (Form member : series.members()) {
      int start = length;
      if (members > 0) {
        add(COMMA);
      }
      if (fill(member)) {
        joint = members++ > 0 ? start : -1;
      } else {
        length = start;
      }
    }
    if (joint >= 0) {
      out[joint] = conjunction;
    }
    excess += Math.max(0, members - longestSeries);
    return members > 0;
  }

  private void add(int symbol) {
    out = length == out.length ? Arrays.copyOf(out, 2 * length) : out;
    out[length++] = symbol;
  }
}
