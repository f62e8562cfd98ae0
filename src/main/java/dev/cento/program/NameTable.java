package dev.cento.program;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves a rulebook's names, with the members of its numbered groups. */
final class NameTable {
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

  NameTable(Rulebook book) {
    book.all(Statement.Group.class).forEach(group -> groups.put(group.letter(), group));
    book.attributesAndFields().forEach(attribute -> values.put(attribute.name(), attribute));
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
    Optional<Statement.Group> group =
        groups.isEmpty() ? Optional.empty() : inContents(Contents.of(condition)).findFirst();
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
    }
    Contents contents = Contents.of(statement);
    Stream<Statement.Group> own =
        contents.names().stream()
            .filter(use -> use.declares() && !(statement instanceof Rule))
            .flatMap(use -> groupOf(use.name()).stream());
    return statement instanceof Table table
        ? inName(table.attribute())
        : Stream.concat(own, inContents(contents));
  }

  private Stream<Statement.Group> inContents(Contents contents) {
    Set<Node> listed = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Condition.Compare compare : contents.all(Condition.Compare.class)) {
      if (compare.left() instanceof Operand.Name left
          && compare.right() instanceof Operand.Name right
          && values.get(left.name()) instanceof Attribute attribute
          && attribute.values().stream().anyMatch(right.name()::equalsIgnoreCase)) {
        listed.add(right);
      }
    }
    return contents.names().stream()
        .filter(use -> !use.declares() && !listed.contains(use.node()))
        .flatMap(
            use ->
                switch (use.role()) {
                  case VALUE, CONDITION -> inName(use.name());
                  case SET ->
                      Stream.ofNullable(sets.get(use.name()))
                          .flatMap(set -> groupUsedBy(set).stream());
                  case RULE, LABEL, PART -> Stream.empty();
                });
  }

  private Stream<Statement.Group> inName(String name) {
    Statement value = values.get(name);
    return value == null ? Stream.ofNullable(groups.get(name)) : groupUsedBy(value).stream();
  }
}
