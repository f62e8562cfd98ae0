package dev.cento.learn.links;

import dev.cento.learn.fit.SparseFit;
import dev.cento.learn.text.Tally;
import dev.cento.record.Example;
import dev.cento.rulebook.Weight;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Equation 3: which sequence of attributes a record's text will have. The sequences are those that
 * a few orders of all the roles give, so that any record has one.
 */
final class Sequences {
  /** Each order is searched for every record, also in a template, so they must be few. */
  private static final int MOST_ORDERS = 6;

  /** The most frequent sequences are the only ones tried as orders. */
  private static final int MOST_TRIED = 60;

  /** A further order must give this share of the texts their own sequence. */
  private static final double LEAST_SHARE = 0.02;

  private static final int MOST_TERMS = 3;

  /** As for word groups: a few rows' worth of doubt about each feature. */
  private static final double RIDGE = 4;

  /** A term must explain one wholly wrong row. */
  private static final double LEAST_GAIN = 1;

  /** An order of all the copied roles, with how likely a text is to follow it. */
  record Order(List<String> roles, Weight weight, int texts) {}

  /** One record's attributes in one order. */
  record Sequence(List<String> attributes, double probability) {}

  private final Roles roles;
  private final List<RecordFeature.View> views;
  private final Map<RecordFeature, Integer> columns = new LinkedHashMap<>();
  private final Map<List<String>, SparseFit> fits = new LinkedHashMap<>();
  private final Tally<List<String>> followers = new Tally<>();

  Sequences(CopiedValues alignment, Roles roles) {
    this.roles = roles;
    views =
        roles.types().keySet().stream()
            .filter(role -> !roles.isGroup(role))
            .map(role -> new RecordFeature.View(role, 0))
            .toList();
    Tally<List<String>> seen = new Tally<>();
    List<int[]> rows = new ArrayList<>();
    for (Delexicalised text : alignment.texts()) {
      seen.add(text.sequence());
      rows.add(
          RecordFeature.holding(views, text.example(), 0, roles).stream()
              .mapToInt(feature -> columns.computeIfAbsent(feature, c -> columns.size()))
              .toArray());
    }
    for (List<String> order : choose(seen, alignment.copied())) {
      Set<List<String>> following = following(order, seen.keys());
      double[] follows =
          alignment.texts().stream()
              .mapToDouble(text -> following.contains(text.sequence()) ? 1 : 0)
              .toArray();
      followers.add(order, following.stream().mapToInt(seen::count).sum());
      fits.put(order, SparseFit.of(rows, columns.size(), follows, RIDGE, MOST_TERMS, LEAST_GAIN));
    }
  }

  List<Order> orders() {
    List<RecordFeature> features = List.copyOf(columns.keySet());
    return fits.entrySet().stream()
        .map(
            fit ->
                new Order(
                    fit.getKey(),
                    Weights.of(fit.getValue(), 1, column -> features.get(column).condition(roles)),
                    followers.count(fit.getKey())))
        .toList();
  }

  /** The distinct sequences in which the record's copied attributes may come. */
  List<Sequence> of(Example record) {
    int[] row =
        RecordFeature.holding(views, record, 0, roles).stream()
            .map(columns::get)
            .filter(Objects::nonNull)
            .mapToInt(column -> column)
            .toArray();
    Map<List<String>, Double> best = new LinkedHashMap<>();
    fits.forEach(
        (order, fit) ->
            best.merge(arrange(order, record.data().keySet()), fit.predict(row), Math::max));
    return best.entrySet().stream().map(e -> new Sequence(e.getKey(), e.getValue())).toList();
  }

  /** Again and again, the order that fits most of the texts that none so far fits. */
  private List<List<String>> choose(Tally<List<String>> seen, List<String> usual) {
    Set<List<String>> tried = new LinkedHashSet<>(List.of(complete(List.of(), usual)));
    seen.ranked().stream().limit(MOST_TRIED).forEach(s -> tried.add(complete(s, usual)));
    Set<List<String>> left = new HashSet<>(seen.keys());
    List<List<String>> chosen = new ArrayList<>();
    while (chosen.size() < MOST_ORDERS) {
      Tally<List<String>> gains = new Tally<>();
      tried.forEach(o -> gains.add(o, following(o, left).stream().mapToInt(seen::count).sum()));
      List<String> best = gains.top().orElseThrow();
      if (!chosen.isEmpty() && gains.count(best) <= LEAST_SHARE * seen.total()) {
        break;
      }
      chosen.add(best);
      left.removeAll(following(best, left));
    }
    return chosen;
  }

  private Set<List<String>> following(List<String> order, Set<List<String>> sequences) {
    return sequences.stream().filter(s -> arrange(order, s).equals(s)).collect(Collectors.toSet());
  }

  /** The sequence's roles, with each missing one after the role that it usually follows. */
  private List<String> complete(List<String> sequence, List<String> usual) {
    List<String> order = new ArrayList<>(sequence.stream().map(roles::role).distinct().toList());
    for (int i = 0; i < usual.size(); i++) {
      if (!order.contains(usual.get(i))) {
        order.add(i == 0 ? 0 : order.indexOf(usual.get(i - 1)) + 1, usual.get(i));
      }
    }
    // A role between the group's would cut each member in two.
    List<String> group = order.stream().filter(roles::isGroup).toList();
    int start = group.isEmpty() ? 0 : order.indexOf(group.get(0));
    order.removeAll(group);
    order.addAll(start, group);
    return order;
  }

  /** As the language reads an order: the group's roles are repeated member by member. */
  private List<String> arrange(List<String> order, Collection<String> attributes) {
    int group = (int) order.stream().takeWhile(role -> !roles.isGroup(role)).count();
    return attributes.stream()
        .filter(attribute -> order.contains(roles.role(attribute)))
        .sorted(
            Comparator.comparingInt((String a) -> roles.member(a) > 0 ? group : order.indexOf(a))
                .thenComparingInt(roles::member)
                .thenComparingInt(a -> order.indexOf(roles.role(a))))
        .toList();
  }
}
