package dev.cento.runtime;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A record's finished text. Making it applies the rules that need the finished text, which are
 * {@code never say} and the maximum length.
 */
@SuppressWarnings("PatternMatchingInstanceof") // The runtime is Java 11.
public final class Composition {
  public final Blueprint blueprint;
  public final String text;

  /** Those under which it is the best. */
  public final Restrictions restrictions;

  private final TextRules section;
  private final Scope record;

  public Composition(
      TextRules section, Scope record, Restrictions restrictions, Blueprint blueprint) {
    this.section = section;
    this.record = record;
    this.restrictions = restrictions;
    this.blueprint = blueprint;
    text = blueprint.text(record, null);
  }

  /** The best text, or an {@link IllegalArgumentException} that names why there is none. */
  public static Composition of(TextRules section, Scope record, Restrictions restrictions) {
    Composition best = permitted(section, record, restrictions);
    if (Uses.MAXIMUM) {
      best = best.fits() ? best : best.shortened();
    }
    return best;
  }

  private static Composition permitted(TextRules section, Scope record, Restrictions restrictions) {
    Blueprint blueprint =
        restrictions.equals(Restrictions.NONE) && record.members.isEmpty()
            ? section.remembered(record)
            : new Selection(section, record, restrictions).best(1).get(0);
    Composition best = new Composition(section, record, restrictions, blueprint);
    if (Uses.NEVER_SAY) {
      for (Restrictions more = best.breach(); more != null; more = best.breach()) {
        best =
            new Composition(
                section, record, more, new Selection(section, record, more).best(1).get(0));
      }
    }
    return best;
  }

  /** If it holds forbidden words, its restrictions with a ban on the wording that gives way. */
  public @Nullable Restrictions breach() {
    for (int i = 0; i < record.book.taboos.size(); i++) {
      Map.Entry<Pattern, Integer> taboo = record.book.taboos.get(i);
      Matcher match = taboo.getKey().matcher(record.holds(taboo.getValue()) ? text : "");
      for (int from = 0; match.find(from); from = match.start() + 1) {
        Production culprit = culprit(match.start(), match.end());
        if (culprit != null) {
          Restrictions more = restrictions.copy();
          more.banned.put(culprit, i);
          return more;
        }
      }
    }
    return null;
  }

  /** The wording that gives way for a match; null if the match lies wholly in the user's data. */
  private @Nullable Production culprit(int start, int end) {
    int[] ends = new int[blueprint.pieces.size()];
    blueprint.text(record, ends);
    Production culprit = null;
    for (int i = 0; i < ends.length; i++) {
      int from = Math.max(start, i == 0 ? 0 : ends[i - 1]);
      int to = Math.min(end, ends[i]);
      Filled owner = blueprint.owners.get(i);
      Object piece = blueprint.pieces.get(i);
      if (owner != null
          && from < to
          && !text.substring(from, to).trim().isEmpty()
          && (!(piece instanceof Insert) || isListed((Insert) piece, owner))
          && (culprit == null || owner.wording.kind >= culprit.kind)) {
        culprit = owner.wording;
      }
    }
    return culprit;
  }

  private boolean isListed(Insert insert, Filled owner) {
    return insert.listed && !Objects.requireNonNullElse(owner.member, record).holds(insert.unless);
  }

  public boolean fits() {
    return section.maximum == 0 || length() <= section.maximum;
  }

  private int length() {
    return text.codePointCount(0, text.length());
  }

  /** Drops facts one by one until the text fits. A fact without which there is no text stays. */
  private Composition shortened() {
    Composition best = this;
    BitSet tried = new BitSet();
    while (!best.fits()) {
      int fact = best.firstToDrop(tried);
      tried.set(fact);
      Restrictions fewer = best.restrictions.copy();
      fewer.dropped.set(fact);
      fewer.banned.clear();
      best = best.under(fewer);
    }
    return best;
  }

  /** The text under other restrictions, or this one if there is none. */
  private Composition under(Restrictions others) {
    try {
      Composition other = permitted(section, record, others);
      return other.blueprint.outline.isEmpty() ? this : other;
    } catch (IllegalArgumentException noText) {
      return this;
    }
  }

  /** Silent and optional facts go first, then by importance, then the latest in the best order. */
  private int firstToDrop(BitSet tried) {
    List<Field> fields = record.book.fields;
    List<Integer> sequence =
        record.book.orders.stream()
            .filter(order -> record.holds(order.when))
            .min(Comparator.comparingInt(order -> -record.weigh(order.weight)))
            .orElseThrow()
            .sequence;
    return sequence.stream()
        .filter(id -> blueprint.said.get(id) && !tried.get(id) && !fields.get(id).subject)
        .filter(id -> !section.name.isEmpty() || !record.holds(fields.get(id).insisted))
        .min(
            Comparator.comparing((Integer id) -> record.holds(fields.get(id).required))
                .thenComparingInt(id -> fields.get(id).importance)
                .thenComparingInt(id -> -sequence.indexOf(id)))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "the shortest text "
                        + (section.name.isEmpty() ? "" : "for `" + section.name + "` ")
                        + "has "
                        + length()
                        + " characters, and the maximum is "
                        + section.maximum));
  }
}
