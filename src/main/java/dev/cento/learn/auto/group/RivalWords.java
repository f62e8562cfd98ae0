package dev.cento.learn.auto.group;

import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Proves the rival wordings for one place in a member's text, and keeps the few that serve. */
final class RivalWords {
  /** A word with no condition is plain if this share of the members it could serve have it. */
  static final double PLAIN = 0.25;

  /** Added to the members that a wording could serve, so that a few lucky ones do not win. */
  private static final int DOUBT = 5;

  /** More than a seed can take off, so that variety never costs a fact. */
  private static final int FACT_STEP = 600;

  private static final int STEP = 100;

  private final MemberSheet members;
  private final Lexicon lexicon;
  private final Rows base;
  private final Map<String, Rows> words = new HashMap<>();
  private final Map<String, List<Requirement>> proofs = new HashMap<>();
  private final List<Option> options = new ArrayList<>();

  /**
   * A wording that is proven.
   *
   * @param used the members whose texts have it
   * @param fits the members of which it is true
   * @param facts how many fields it says
   */
  record Option(
      List<Term> terms, List<Requirement> requirements, Rows used, Rows fits, int facts) {}

  /** Takes the words that each member has at this place, by its row. */
  RivalWords(MemberSheet members, Map<Integer, List<Term>> seen, Lexicon lexicon) {
    this.members = members;
    this.lexicon = lexicon;
    Sheet sheet = members.sheet();
    base = Rows.where(sheet.size(), seen::containsKey);
    Map<List<String>, Rows> uses = new LinkedHashMap<>();
    new TreeMap<>(seen)
        .forEach(
            (row, terms) -> {
              uses.computeIfAbsent(Term.keys(terms), key -> sheet.none()).add(row);
              terms.forEach(t -> words.computeIfAbsent(t.key(), key -> sheet.none()).add(row));
            });
    for (Rows used : uses.values()) {
      List<Term> terms = Objects.requireNonNull(seen.get(used.next(0)));
      long texts = used.stream().mapToObj(r -> members.mentions().get(r).text()).distinct().count();
      if (texts > 1 && !terms.isEmpty()) {
        prove(terms, used).ifPresent(options::add);
      }
    }
  }

  private Optional<Option> prove(List<Term> terms, Rows used) {
    List<String> fields = Term.columns(terms).stream().filter(this::isField).toList();
    Rows able = fields.stream().map(members::having).reduce(base, Rows::and);
    List<Requirement> requirements = new ArrayList<>();
    List<Term> claims = terms.stream().filter(this::isClaim).toList();
    claims.forEach(term -> requirements.addAll(proof(term)));
    Rows proven = meeting(able, requirements);
    requirements.addAll(members.conditions(used.and(proven), proven));
    requirements.removeIf(r -> r.kind() == Requirement.Kind.PRESENT && able.isWithin(r.rows()));
    List<String> said = members.says(requirements);
    requirements.replaceAll(r -> said.contains(r.column().name()) ? usual(r, used) : r);
    Rows fits = meeting(able, requirements);
    for (Term term : claims) {
      if (members.isValue(term.key())
          || (proof(term).isEmpty() && rows(term).countBoth(fits) < PLAIN * fits.count())) {
        return Optional.empty();
      }
    }
    int facts = fields.size() + members.says(requirements).size();
    return used.countBoth(fits) < 2
        ? Optional.empty()
        : Optional.of(new Option(terms, requirements, used, fits, facts));
  }

  /** Of the values that its words go with, a wording keeps those for which writers choose it. */
  private Requirement usual(Requirement requirement, Rows used) {
    if (requirement.kind() != Requirement.Kind.AMONG) {
      return requirement;
    }
    Column column = requirement.column();
    int[] uses = column.histogram(used);
    int[] all = column.histogram(base);

    return Requirement.among(
        column,
        code ->
            requirement.values().contains(column.text(code))
                && uses[code] > 1
                && uses[code] >= PLAIN / 2 * all[code]);
  }

  private boolean isField(String name) {
    return members.sheet().column(name).filter(Column::isAttribute).isPresent();
  }

  /** A content word can be false, and so can another value of the record in this member's place. */
  boolean isClaim(Term term) {
    String column = term.column();
    return column == null
        ? !term.isMark() && !lexicon.isFunctionWord(term.key())
        : !isField(column);
  }

  private Rows rows(Term term) {
    return Objects.requireNonNull(words.get(term.key()));
  }

  private List<Requirement> proof(Term term) {
    return proofs.computeIfAbsent(term.key(), key -> members.conditions(rows(term), base));
  }

  static Rows meeting(Rows rows, List<Requirement> requirements) {
    return requirements.stream().map(Requirement::rows).reduce(rows, Rows::and);
  }

  /** The wordings to write, best first: each serves members that those before it do not. */
  List<Option> chosen() {
    List<Option> chosen = new ArrayList<>();
    Rows left = base;
    for (Option next = best(left); next != null; next = best(left)) {
      chosen.add(next);
      left = left.without(next.fits);
    }
    return chosen;
  }

  /** The commonest wording with no condition, which serves members unlike any in the corpus. */
  Optional<Option> general(Predicate<Option> allowed) {
    return options.stream()
        .filter(option -> option.requirements.isEmpty() && allowed.test(option))
        .max(Comparator.comparingInt(Option::facts).thenComparingInt(o -> o.used.count()));
  }

  private @Nullable Option best(Rows left) {
    List<Option> live =
        options.stream().filter(o -> o.used.and(o.fits).countBoth(left) > 1).toList();
    Comparator<Option> better =
        Comparator.comparingInt(Option::facts)
            .thenComparingDouble(
                o ->
                    o.used.and(o.fits).countBoth(left) / (double) (o.fits.countBoth(left) + DOUBT));
    Option best =
        live.stream()
            .filter(o -> live.stream().noneMatch(wide -> yields(o, wide, left)))
            .max(better)
            .orElse(null);
    return best == null
        ? null
        : live.stream()
            .filter(o -> isNarrower(o, best, left) && !yields(o, best, left))
            .max(better)
            .orElse(best);
  }

  private static boolean isNarrower(Option one, Option wide, Rows left) {
    return one.facts >= wide.facts
        && one.fits.and(left).isWithin(wide.fits)
        && one.fits.countBoth(left) < wide.fits.countBoth(left);
  }

  /**
   * A narrower wording gives way to a wider one that says the same facts and is used more. If it
   * rests on more than those facts, it may claim more than its conditions hold: then most of its
   * members must have it.
   */
  private boolean yields(Option one, Option wide, Rows left) {
    Rows own = one.fits.and(left);
    List<String> said = members.says(one.requirements);
    boolean loaded =
        one.requirements.stream()
            .anyMatch(
                r ->
                    !wide.requirements.contains(r)
                        && !said.contains(r.column().name())
                        && !members.isNumbering(r));
    int uses = one.used.countBoth(own);
    return isNarrower(one, wide, left)
        && one.facts == wide.facts
        && uses <= (loaded ? own.count() - uses : wide.used.countBoth(own));
  }

  /** The options as a set's fragments, each lighter than any earlier one that it could rival. */
  static List<Commented<FragmentSet.Fragment>> fragments(
      List<Option> options, Function<Option, Wording> wording, MemberSheet members) {
    List<Commented<FragmentSet.Fragment>> fragments = new ArrayList<>();
    for (Option option : options) {
      int weight = Weight.SCALE - STEP;
      for (int i = 0; i < fragments.size(); i++) {
        Option earlier = options.get(i);
        if (earlier.fits.countBoth(option.fits) > 0 || option.requirements.isEmpty()) {
          int step = earlier.facts > option.facts ? FACT_STEP : STEP;
          weight = Math.min(weight, fragments.get(i).value().weight().base() - step);
        }
      }
      var fragment =
          new FragmentSet.Fragment(
              wording.apply(option),
              members.says(option.requirements).stream()
                  .filter(field -> !Term.columns(option.terms).contains(field))
                  .toList(),
              members.condition(option.requirements),
              Weight.of(Math.max(STEP, weight)));
      fragments.add(Commented.beside(fragment, evidence(option)));
    }
    return fragments;
  }

  private static String evidence(Option option) {
    int all = option.used.count();
    int meeting = meeting(option.used, option.requirements).count();
    return option.requirements.isEmpty()
        ? all + " uses"
        : (meeting == all ? "all " : meeting + " of ") + all + " uses have this";
  }
}
