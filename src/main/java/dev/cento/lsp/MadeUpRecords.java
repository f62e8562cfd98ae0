package dev.cento.lsp;

import dev.cento.check.Declarations;
import dev.cento.check.Declarations.Space;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.Spelling;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Guesses at records that a rule would suit. The interpreter then says whether it does. */
final class MadeUpRecords {
  /** Of each kind of record. Each costs a selection, and a hover must come at once. */
  private static final int TRIES = 15;

  /** A first member, a second, and one whose previous member is not the first. */
  private static final int MEMBERS = 3;

  /** Numbers go up by this much from member to member. */
  private static final int STEP = 10;

  private final Analysis analysis;
  private final Declarations declarations;
  private final Map<String, String> values = new LinkedHashMap<>();
  private final Set<String> absent = new HashSet<>();

  /** The member for which grouped names stand. */
  private int member;

  private MadeUpRecords(Statement statement, int member, Analysis analysis) {
    this.analysis = analysis;
    this.declarations = analysis.declarations();
    this.member = member;
    suit(statement);
  }

  /** With what an opening rule needs, and then with more and more facts in the usual order. */
  static Stream<List<Test.Given>> suiting(Statement statement, Analysis analysis) {
    Rulebook book = analysis.book();
    List<String> order =
        Stream.concat(
                book.all(Statement.Order.class).stream().flatMap(o -> o.attributes().stream()),
                book.all(Attribute.class).stream().map(Attribute::name))
            .distinct()
            .toList();
    Stream<MadeUpRecords> opened =
        Stream.concat(Stream.of(statement), book.all(Rule.class).stream().filter(Rule::opens))
            .limit(TRIES)
            .map(opener -> new MadeUpRecords(statement, 1, analysis).with(opener));
    int members = book.all(Statement.Group.class).isEmpty() ? 1 : MEMBERS;
    int lengths = Math.min(order.size(), TRIES);
    Stream<MadeUpRecords> filled =
        IntStream.range(0, members * lengths)
            .mapToObj(
                i ->
                    new MadeUpRecords(statement, 1 + i / lengths, analysis)
                        .with(order, 1 + i % lengths));
    return Stream.concat(opened, filled).map(MadeUpRecords::given).distinct();
  }

  private MadeUpRecords with(Statement other) {
    suit(other);
    return this;
  }

  /** Gives the later members every fact, and the rest of the record the first few. */
  private MadeUpRecords with(List<String> order, int few) {
    for (; member > 1; member--) {
      order.stream().filter(name -> declarations.groupOf(name) != null).forEach(this::need);
    }
    order.subList(0, few).forEach(this::need);
    return this;
  }

  private List<Test.Given> given() {
    return values.entrySet().stream()
        .map(entry -> new Test.Given(entry.getKey(), new Value.Text(entry.getValue())))
        .toList();
  }

  private void suit(Statement statement) {
    if (statement instanceof Rule rule) {
      suit(rule.when(), rule.wording(), rule.says());
    } else if (statement instanceof FragmentSet set && !set.fragments().isEmpty()) {
      FragmentSet.Fragment first = set.fragments().get(0).value();
      suit(first.when(), first.wording(), first.says());
      Stream.concat(Stream.of(set.name()), set.says().stream()).forEach(this::need);
    } else if (statement instanceof Attribute attribute) {
      need(attribute.name());
    }
  }

  private void suit(Condition when, Wording wording, List<String> says) {
    meet(when);
    for (Wording.Part part : wording.leaves().toList()) {
      if (part instanceof Wording.Copy copy) {
        need(copy.name());
      } else if (part instanceof Wording.Plural plural) {
        need(plural.name());
      } else if (part instanceof Wording.Pick pick
          && declarations.find(Space.SET, pick.set()) instanceof FragmentSet set) {
        suit(set);
      }
    }
    says.forEach(this::need);
  }

  private void meet(Condition condition) {
    if (condition instanceof Condition.All all) {
      all.conditions().forEach(this::meet);
    } else if (condition instanceof Condition.Any any) {
      meet(any.conditions().get(0));
    } else if (condition instanceof Condition.Has has) {
      need(has.value());
    } else if (condition instanceof Condition.Not not
        && not.condition() instanceof Condition.Has has
        && has.value() instanceof Operand.Name name) {
      absent.add(numbered(name.name()));
    } else if (condition instanceof Condition.Contains contains) {
      set(contains.attribute(), contains.item());
    } else if (condition instanceof Condition.In in && in.value() instanceof Operand.Name name) {
      set(name.name(), in.negated() ? other(name.name(), in.values()) : in.values().get(0));
    } else if (condition instanceof Condition.Compare compare) {
      meet(compare);
    } else if (condition instanceof Condition.Named named
        && declarations.find(Space.VALUE, named.name()) instanceof Statement.DefineCondition it) {
      meet(it.condition());
    }
  }

  private void meet(Condition.Compare compare) {
    need(compare.right());
    String right = someNumber();
    if (compare.right() instanceof Operand.Quoted quoted) {
      right = quoted.text();
    } else if (compare.right() instanceof Operand.Numeral numeral) {
      right = numeral.digits();
    } else if (compare.right() instanceof Operand.Previous) {
      right = plus(right, -STEP);
    } else if (compare.right() instanceof Operand.Name word) {
      right = values.getOrDefault(numbered(word.name()), word.name());
    }
    if (compare.left() instanceof Operand.Name left) {
      set(
          left.name(),
          switch (compare.relation()) {
            case EQUAL, AT_MOST, AT_LEAST -> right;
            case UNEQUAL -> other(left.name(), List.of(right));
            case LESS -> plus(right, -1);
            case MORE -> plus(right, 1);
          });
    }
    need(compare.left());
  }

  private String plus(String number, int step) {
    return Spelling.isNumber(number)
        ? new BigDecimal(number).add(BigDecimal.valueOf(step)).toPlainString()
        : someNumber();
  }

  private void need(Operand operand) {
    if (operand instanceof Operand.Name name) {
      need(name.name());

    } else if (operand instanceof Operand.Binary binary) {
      need(binary.left());
      need(binary.right());
    }
  }

  private void need(String name) {
    if (declarations.find(Space.VALUE, name) instanceof Statement.Define define) {
      need(define.value());
    } else if (!values.containsKey(numbered(name))) {
      set(name, other(name, List.of()));
    }
  }

  private void set(String name, String value) {
    if (declarations.find(Space.VALUE, name) instanceof Attribute
        && !absent.contains(numbered(name))) {
      values.putIfAbsent(numbered(name), value);
    }
  }

  /** A value for the attribute that is none of these. */
  private String other(String name, List<String> taken) {
    if (!(declarations.find(Space.VALUE, name) instanceof Attribute attribute)) {
      return someNumber();
    }
    return KnownValues.of(attribute, analysis.book()).stream()
        .filter(value -> !taken.contains(value))
        .findFirst()
        .orElse(
            attribute.type() == Attribute.Type.NUMBER ? someNumber() : "‹" + numbered(name) + "›");
  }

  private String someNumber() {
    return String.valueOf(STEP * member);
  }

  private String numbered(String name) {
    return declarations.groupOf(name) == null
        ? name
        : name.substring(0, name.lastIndexOf('_') + 1) + member;
  }
}
