package dev.cento.program;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Statement;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rulebook with its names resolved, its groups unrolled and its conditions numbered. Every engine
 * runs this and decides nothing else. The parts refer to each other by their index in these lists.
 *
 * @param slots the values that a record gives: the facts' own first, then those derived from them
 * @param checks the conditions; each refers only to earlier ones
 * @param phrases every wording; each picks only from choices of earlier ones
 * @param steps the schemas and links by name, which is the order that settles ties
 * @param contexts what a link can leave for the next one to follow, as indexes of {@code tags}
 * @param tags the names that stand after {@code after}
 * @param groups the size of each numbered attribute's group, by its key without the number
 * @param texts the main text, and then the named parts
 * @param dropsRepeats whether an optional part or a member of a series drops out where its fact is
 *     already said
 */
public record Program(
    String name,
    List<Fact> facts,
    List<Slot> slots,
    List<Check> checks,
    List<Phrase> phrases,
    List<Choice> choices,
    List<Step> steps,
    List<List<Integer>> contexts,
    List<String> tags,
    List<Order> orders,
    Map<String, Integer> groups,
    HouseRules house,
    List<Text> texts,
    boolean dropsRepeats) {

  /** The index of the check that always holds. */
  public static final int ALWAYS = 0;

  /** The index of the check that never holds. */
  public static final int NEVER = 1;

  /** The index of the check that a fact is present; these come straight after the constants. */
  public static int presence(int fact) {
    return NEVER + 1 + fact;
  }

  /** The main text's. */
  public Style style() {
    return texts.get(0).style();
  }

  /** The names of the parts, in the order declared. */
  public List<String> partNames() {
    return texts.stream().skip(1).map(Text::name).toList();
  }

  public List<Step> steps(Text text) {
    return steps.stream().filter(step -> step.part().equals(text.name())).toList();
  }

  /** The words of every phrase, series and loop, with repeats. */
  public Stream<Part.Words> words() {
    Stream<Part> parts = phrases.stream().flatMap(phrase -> phrase.parts().stream());
    return Stream.concat(
        parts.flatMap(
            part ->
                part instanceof Part.Series series
                    ? series.joiners().stream()
                    : part instanceof Part.Words plain ? Stream.of(plain) : Stream.empty()),
        choices.stream().flatMap(choice -> choice.joiners().stream()));
  }

  /** The slot and the texts, where a check is one or more tests of the same slot for a text. */
  public Optional<Map.Entry<Integer, List<String>>> among(Check check) {
    List<Check> parts =
        check instanceof Check.Any any
            ? any.checks().stream().map(checks::get).toList()
            : List.of(check);
    List<Check.Is> tests =
        parts.stream().filter(Check.Is.class::isInstance).map(Check.Is.class::cast).toList();
    return tests.size() == parts.size()
            && tests.stream().map(Check.Is::slot).distinct().count() == 1
        ? Optional.of(Map.entry(tests.get(0).slot(), tests.stream().map(Check.Is::text).toList()))
        : Optional.empty();
  }

  /**
   * The checks on which the choice of a text's rules depends, with their parts. A test of one slot
   * for several texts counts as one check.
   */
  public BitSet asked() {
    return withParts(
        Stream.of(
                facts.stream().flatMap(fact -> Stream.of(fact.required(), fact.insisted())),
                phrases.stream().flatMap(phrase -> checksOf(phrase.when(), phrase.terms())),
                orders.stream().flatMap(order -> checksOf(order.when(), order.terms())),
                house.duties().stream().map(HouseRules.Duty::when),
                house.additions().stream().map(HouseRules.Addition::when))
            .flatMap(ids -> ids));
  }

  BitSet withParts(Stream<Integer> ids) {
    BitSet all = new BitSet();
    ids.forEach(all::set);
    for (int id = all.length() - 1; id >= 0; id = all.previousSetBit(id - 1)) {
      if (among(checks.get(id)).isEmpty()) {
        checks.get(id).parts().forEach(all::set);
      }
    }
    return all;
  }

  private static Stream<Integer> checksOf(int when, List<Phrase.Term> terms) {
    return Stream.concat(Stream.of(when), terms.stream().map(Phrase.Term::check));
  }

  /** Whether the order of facts can matter: for rules that follow others, or for dropping facts. */
  public boolean needsOrders() {
    return steps.stream().anyMatch(step -> step.link() || step.continues())
        || texts.stream().anyMatch(text -> text.style().maximum() > 0);
  }

  public List<Phrase> options(Choice choice) {
    return choice.phrases().stream().map(phrases::get).toList();
  }

  /** Whether a slot holds one of the rulebook's listed values, and not the user's own words. */
  public boolean isListed(int slot) {
    return slot < facts.size() && facts.get(slot).type() == Attribute.Type.LISTED;
  }

  /**
   * An attribute, or one member of a numbered one.
   *
   * @param from another key under which a record may hold it
   * @param importance its rank among the attributes' importances, from 0 for the lowest
   * @param required the check under which leaving it unsaid counts against a text
   * @param reported the check under which leaving it unsaid is reported
   * @param insisted the check under which leaving it unsaid is an error
   * @param unlisted the check that it holds a value which its attribute does not list
   * @param list the list of records that it is a field of, or -1
   * @param salt mixes the length of its value into a seed
   */
  public record Fact(
      String name,
      @Nullable String from,
      Attribute.Type type,
      List<String> values,
      boolean subject,
      int importance,
      int required,
      int reported,
      int insisted,
      int unlisted,
      int list,
      int salt) {}

  /**
   * Phrases of which the heaviest usable one is said, the earliest on a tie: a fragment set, the
   * forms of a plural, or the one phrase of an optional part.
   *
   * @param joiners as for a {@link Part.Series}, between the members of {@code each}
   */
  public record Choice(
      String name,
      List<Integer> phrases,
      boolean rotates,
      @Nullable Each each,
      List<Part.Words> joiners) {}

  /** The main text, whose name is empty, or a named part. */
  public record Text(String name, Style style) {}

  /**
   * Some members of a list of records, in order.
   *
   * @param by the slot to sort by, or -1
   * @param first how many to keep
   */
  public record Each(int list, int where, int by, boolean numeric, boolean descending, int first) {}

  /**
   * A sequence of all the facts.
   *
   * @param source absent for the order by name, which applies where no other does
   */
  public record Order(
      String name,
      List<Integer> facts,
      int when,
      int weight,
      List<Phrase.Term> terms,
      Statement.@Nullable Order source) {}
}
