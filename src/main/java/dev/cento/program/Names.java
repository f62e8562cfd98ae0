package dev.cento.program;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves a rulebook's names, with the members of its numbered groups. */
final class Names {
  private static final Pattern NUMBERED = Pattern.compile("(.*_)([1-9]\\d{0,8})");

  private final Map<String, Statement.Group> groups = new TreeMap<>();
  private final Map<String, Statement> values = new HashMap<>();
  private final Map<String, FragmentSet> sets = new HashMap<>();
  private final IdentityHashMap<Statement, Optional<Statement.Group>> used =
      new IdentityHashMap<>();

  /** One member of a group, for which a statement is being lowered. */
  record Member(Statement.@Nullable Group group, int number) {
    static final Member NONE = new Member(null, 0);

    /** The name with this member's number in place of the group's letter. */
    String spell(String name) {
      return group != null && name.endsWith(group.letter())
          ? name.substring(0, name.length() - group.letter().length()) + number
          : name;
    }
  }

  /** A statement for one member. */
  record Bound<T>(T statement, Member member) {}

  Names(Rulebook book) {
    book.all(Statement.Group.class).forEach(group -> groups.put(group.letter(), group));
    book.all(Attribute.class).forEach(attribute -> values.put(attribute.name(), attribute));
    book.all(Statement.Define.class).forEach(define -> values.put(define.name(), define));
    book.all(Statement.DefineCondition.class).forEach(define -> values.put(define.name(), define));
    for (Table table : book.all(Table.class)) {
      table.columns().forEach(column -> values.put(column.name(), table));
    }
    book.all(FragmentSet.class).forEach(set -> sets.put(set.name(), set));
  }

  /** The attribute or definition of this name. */
  Optional<Bound<Statement>> value(String name, Member member) {
    return find(values, name, member);
  }

  Optional<Bound<FragmentSet>> set(String name, Member member) {
    return find(sets, name, member);
  }

  /** The group whose letter ends this name. */
  Optional<Statement.Group> groupOf(String name) {
    return groups.values().stream()
        .filter(group -> name.endsWith("_" + group.letter()))
        .findFirst();
  }

  /** The members that a statement holds for; the one {@link Member#NONE} if it uses no group. */
  List<Member> members(Statement statement) {
    return members(groupUsedBy(statement));
  }

  /** The members to try a condition for, where {@code member} does not already settle it. */
  List<Member> members(Condition condition, Member member) {
    Optional<Statement.Group> group = inCondition(condition).findFirst();
    return group.isPresent() && group.get().equals(member.group())
        ? List.of(member)
        : members(group);
  }

  static List<Member> members(Optional<Statement.Group> group) {
    return group
        .map(g -> IntStream.rangeClosed(1, g.size()).mapToObj(n -> new Member(g, n)).toList())
        .orElse(List.of(Member.NONE));
  }

  private <T extends Statement> Optional<Bound<T>> find(
      Map<String, T> table, String name, Member member) {
    T plain = table.get(name);
    if (plain != null) {
      return Optional.of(new Bound<>(plain, groupUsedBy(plain).isPresent() ? member : Member.NONE));
    }
    Matcher numbered = NUMBERED.matcher(name);
    if (numbered.matches()) {
      for (Statement.Group group : groups.values()) {
        T general = table.get(numbered.group(1) + group.letter());
        if (general != null) {
          return Optional.of(
              new Bound<>(general, new Member(group, Integer.parseInt(numbered.group(2)))));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Statement.Group> groupUsedBy(Statement statement) {
    if (groups.isEmpty()) {
      return Optional.empty();
    }
    if (!used.containsKey(statement)) {
      used.put(statement, inStatement(statement).findFirst());
    }
    return used.getOrDefault(statement, Optional.empty());
  }

  private Stream<Statement.Group> inStatement(Statement statement) {
    if (statement instanceof Attribute attribute) {
      return groupOf(attribute.name()).stream();
    } else if (statement instanceof Statement.Define define) {
      return Stream.concat(groupOf(define.name()).stream(), inOperand(define.value()));
    } else if (statement instanceof Statement.DefineCondition define) {
      return Stream.concat(groupOf(define.name()).stream(), inCondition(define.condition()));
    } else if (statement instanceof Table table) {
      return inName(table.attribute());
    } else if (statement instanceof Rule rule) {
      return inRule(rule.wording(), rule.says(), rule.when(), rule.weight());
    } else if (statement instanceof Control.AlwaysAdd add) {
      return inRule(add.wording(), List.of(), add.when(), Weight.ONE);
    } else if (statement instanceof FragmentSet set) {
      return Stream.concat(
          Stream.concat(groupOf(set.name()).stream(), set.says().stream().flatMap(this::inName)),
          set.fragments().stream()
              .map(Commented::value)
              .flatMap(f -> inRule(f.wording(), f.says(), f.when(), f.weight())));
    }
    return Stream.empty();
  }

  private Stream<Statement.Group> inRule(
      Wording wording, List<String> says, Condition when, Weight weight) {
    return Stream.of(
            wording.leaves().flatMap(this::inPart),
            says.stream().flatMap(this::inName),
            inCondition(when),
            weight.terms().stream().flatMap(term -> inCondition(term.condition())))
        .flatMap(found -> found);
  }

  private Stream<Statement.Group> inPart(Wording.Part part) {
    if (part instanceof Wording.Copy copy) {
      return Stream.concat(
              Stream.of(copy.name()),
              copy.formats().stream()
                  .filter(Wording.Format::namesValue)
                  .map(Wording.Format::argument))
          .flatMap(this::inName);
    } else if (part instanceof Wording.Choice plural) {
      return inName(plural.name());
    }
    FragmentSet set = part instanceof Wording.Pick pick ? sets.get(pick.set()) : null;
    return set == null ? Stream.empty() : groupUsedBy(set).stream();
  }

  private Stream<Statement.Group> inCondition(Condition condition) {
    if (condition instanceof Condition.All all) {
      return all.conditions().stream().flatMap(this::inCondition);
    } else if (condition instanceof Condition.Any any) {
      return any.conditions().stream().flatMap(this::inCondition);
    } else if (condition instanceof Condition.Not not) {
      return inCondition(not.condition());
    } else if (condition instanceof Condition.Has has) {
      return inOperand(has.value());
    } else if (condition instanceof Condition.Compare compare) {
      boolean listed =
          compare.left() instanceof Operand.Name left
              && compare.right() instanceof Operand.Name right
              && values.get(left.name()) instanceof Attribute attribute
              && attribute.values().stream().anyMatch(right.name()::equalsIgnoreCase);
      return Stream.concat(
          inOperand(compare.left()), listed ? Stream.empty() : inOperand(compare.right()));
    } else if (condition instanceof Condition.In in) {
      return inOperand(in.value());
    } else if (condition instanceof Condition.Contains contains) {
      return inName(contains.attribute());
    }
    return condition instanceof Condition.Named named ? inName(named.name()) : Stream.empty();
  }

  private Stream<Statement.Group> inOperand(Operand operand) {
    if (operand instanceof Operand.Name name) {
      return inName(name.name());
    } else if (operand instanceof Operand.Previous previous) {
      return inName(previous.name());
    } else if (operand instanceof Operand.Next next) {
      return inName(next.name());
    } else if (operand instanceof Operand.Binary binary) {
      return Stream.concat(inOperand(binary.left()), inOperand(binary.right()));
    } else if (operand instanceof Operand.Call call) {
      return call.arguments().stream().flatMap(this::inOperand);
    }
    return Stream.empty();
  }

  private Stream<Statement.Group> inName(String name) {
    Statement value = values.get(name);
    return value == null ? Stream.ofNullable(groups.get(name)) : groupUsedBy(value).stream();
  }
}
