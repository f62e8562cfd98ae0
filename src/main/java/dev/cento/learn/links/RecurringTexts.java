package dev.cento.learn.links;

import dev.cento.learn.text.Tally;
import dev.cento.record.Example;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the kinds of record that recur and that the decoder gives one text: the schemas. */
final class RecurringTexts {
  /** Fewer rows than this do not show that the text holds for other values. */
  private static final int LEAST_ROWS = 5;

  /** The share of a situation's rows that must get the same text. */
  private static final double AGREEMENT = 0.8;

  /** Links say the rest, so more schemas would only be more to read. */
  private static final int MOST_SCHEMAS = 50;

  /** A decoded text, for the records of which the condition holds. */
  record Recurring(StackDecoder.Decoded text, Condition when, int rows) {}

  /** The attributes that a record has for copying, and what is true of it besides. */
  private record Situation(Set<String> copied, Map<String, Condition> facts) {}

  private final Roles roles;
  private final List<String> copiedRoles;
  private final Map<Situation, Tally<StackDecoder.Decoded>> texts = new LinkedHashMap<>();
  private final Map<Set<String>, Set<String>> uncopied = new HashMap<>();

  RecurringTexts(Roles roles, List<String> copiedRoles) {
    this.roles = roles;
    this.copiedRoles = copiedRoles;
  }

  void add(Example record, StackDecoder.Decoded text) {
    Situation situation = new Situation(Set.copyOf(text.sequence()), new TreeMap<>());
    record
        .data()
        .forEach(
            (attribute, value) -> {
              String role = roles.role(attribute);
              Attribute.Type type = roles.types().get(role);
              Operand name = new Operand.Name(attribute);
              if (copiedRoles.contains(role)) {
                change(record, attribute).ifPresent(c -> situation.facts.put(attribute, c));
                return;
              }
              uncopied.computeIfAbsent(situation.copied, c -> new TreeSet<>()).add(attribute);
              situation.facts.put(
                  attribute,
                  type == Attribute.Type.LIST
                      ? new Condition.Has(name)
                      : RecordFeature.equal(
                          name, value.items().get(0), type == Attribute.Type.NUMBER));
            });
    texts.computeIfAbsent(situation, s -> new Tally<>()).add(text);
  }

  /** The most frequent first. */
  List<Recurring> recurring() {
    List<Recurring> found = new ArrayList<>();
    texts.forEach(
        (situation, decoded) -> {
          StackDecoder.Decoded text = decoded.top().orElseThrow();
          if (decoded.count(text) >= LEAST_ROWS && decoded.share(text) >= AGREEMENT) {
            found.add(new Recurring(text, condition(situation), decoded.count(text)));
          }
        });
    found.sort(Comparator.comparingInt(recurring -> -recurring.rows));
    return found.subList(0, Math.min(MOST_SCHEMAS, found.size()));
  }

  private Condition condition(Situation situation) {
    List<Condition> all = new ArrayList<>(situation.facts.values());
    for (String attribute : uncopied.getOrDefault(situation.copied, Set.of())) {
      if (!situation.facts.containsKey(attribute)) {
        all.add(new Condition.Not(new Condition.Has(new Operand.Name(attribute))));
      }
    }
    return Condition.all(all);
  }

  /** How a member's number compares with the one before it, since words may depend on that. */
  private Optional<Condition> change(Example record, String attribute) {
    String role = roles.role(attribute);
    if (roles.types().get(role) != Attribute.Type.NUMBER) {
      return Optional.empty();
    }
    for (int member = roles.member(attribute) - 1; member > 0; member--) {
      String earlier = roles.attribute(role, member);
      Value before = record.data().get(earlier);
      if (before != null) {
        int sign =
            RecordFeature.number(Objects.requireNonNull(record.data().get(attribute)))
                .compareTo(RecordFeature.number(before));
        Condition.Relation unequal = sign > 0 ? Condition.Relation.MORE : Condition.Relation.LESS;
        return Optional.of(
            new Condition.Compare(
                new Operand.Name(attribute),
                sign == 0 ? Condition.Relation.EQUAL : unequal,
                new Operand.Name(earlier)));
      }
    }
    return Optional.empty();
  }
}
