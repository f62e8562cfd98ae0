package dev.cento.lsp;

import dev.cento.check.Declarations;
import dev.cento.check.Declarations.Space;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.Spelling;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Guesses at records that a rule would suit. The interpreter then says whether it does. */
final class MadeUpRecords {
  /** The openers tried in front of a rule that cannot begin a text. */
  private static final int OPENERS = 10;

  private static final String SOME_NUMBER = "10";

  private final Analysis analysis;
  private final Declarations declarations;
  private final Map<String, String> values = new LinkedHashMap<>();
  private final Set<String> absent = new HashSet<>();
  private boolean second;

  private MadeUpRecords(Analysis analysis) {
    this.analysis = analysis;
    this.declarations = analysis.declarations();
  }

  /** The barest record first, then with what an opening rule needs, then with every fact. */
  static List<List<Test.Given>> suiting(Statement statement, Analysis analysis) {
    List<List<Statement>> companies = new ArrayList<>(List.of(List.of()));
    analysis.book().all(Rule.class).stream()
        .filter(Rule::opens)
        .limit(OPENERS)
        .forEach(opener -> companies.add(List.of(opener)));
    companies.add(List.copyOf(analysis.book().all(Attribute.class)));
    return companies.stream()
        .map(
            company -> {
              MadeUpRecords record = new MadeUpRecords(analysis);
              Stream.concat(Stream.of(statement), company.stream()).forEach(record::suit);
              return record.given();
            })
        .distinct()
        .toList();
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
      absent.add(name.name());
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
    String right = SOME_NUMBER;
    if (compare.right() instanceof Operand.Quoted quoted) {
      right = quoted.text();
    } else if (compare.right() instanceof Operand.Numeral numeral) {
      right = numeral.digits();
    } else if (compare.right() instanceof Operand.Name word) {
      right = values.getOrDefault(member(word.name()), word.name());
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

  private static String plus(String number, int step) {
    return Spelling.isNumber(number)
        ? new BigDecimal(number).add(BigDecimal.valueOf(step)).toPlainString()
        : SOME_NUMBER;
  }

  private void need(Operand operand) {
    if (operand instanceof Operand.Name name) {
      need(name.name());
    } else if (operand instanceof Operand.Previous previous) {
      second = true;
      values.putIfAbsent(member(previous.name(), 1), other(previous.name(), List.of()));
    } else if (operand instanceof Operand.Binary binary) {
      need(binary.left());
      need(binary.right());
    }
  }

  private void need(String name) {
    if (declarations.find(Space.VALUE, name) instanceof Statement.Define define) {
      need(define.value());
    } else if (!values.containsKey(member(name))) {
      set(name, other(name, List.of()));
    }
  }

  private void set(String name, String value) {
    if (declarations.find(Space.VALUE, name) instanceof Attribute && !absent.contains(name)) {
      values.putIfAbsent(member(name), value);
    }
  }

  /** A value for the attribute that is none of these. */
  private String other(String name, List<String> taken) {
    if (!(declarations.find(Space.VALUE, name) instanceof Attribute attribute)) {
      return SOME_NUMBER;
    }
    return KnownValues.of(attribute, analysis.book()).stream()
        .filter(value -> !taken.contains(value))
        .findFirst()
        .orElse(attribute.type() == Attribute.Type.NUMBER ? SOME_NUMBER : "‹" + name + "›");
  }

  /**
   * A grouped name as its first member or, where that is taken for {@code previous}, its second.
   */
  private String member(String name) {
    return member(name, second ? 2 : 1);
  }

  private String member(String name, int number) {
    return declarations.groupOf(name) == null
        ? name
        : name.substring(0, name.lastIndexOf('_') + 1) + number;
  }
}
