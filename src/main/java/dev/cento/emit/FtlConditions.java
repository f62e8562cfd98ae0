package dev.cento.emit;

import static dev.cento.emit.Ftl.string;

import dev.cento.program.Check;
import dev.cento.program.Program;
import dev.cento.program.ValueExprs;
import dev.cento.rulebook.Attribute;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Prints checks as FreeMarker expressions, and collects those that the rules name. */
final class FtlConditions {
  /** A longer expression is computed apart, so that definitions built on each other stay small. */
  private static final int LONGEST_INLINE = 300;

  private final Program program;
  private final Labels labels;
  private final FtlValues values;
  private final Map<String, String> named = new LinkedHashMap<>(Map.of(string("never"), "false"));
  private final Map<Integer, String> printed = new HashMap<>();
  private final List<String> shared = new ArrayList<>();

  FtlConditions(Program program, Labels labels, FtlValues values) {
    this.program = program;
    this.labels = labels;
    this.values = values;
  }

  /** The quoted name of a check. */
  String name(int check) {
    return name(Set.of(), check);
  }

  /** The quoted name of the condition that the record has these facts, and that a check holds. */
  String name(Collection<Integer> facts, int check) {
    List<Integer> all = new ArrayList<>(facts.stream().map(Program::presence).toList());
    if (all.isEmpty() || (check != Program.ALWAYS && !all.contains(check))) {
      all.add(check);
    }
    String has = facts.stream().map(labels::slot).collect(Collectors.joining(", ", "has ", ""));
    String name =
        string(
            facts.isEmpty()
                ? labels.check(check)
                : all.size() == facts.size() ? has : has + "; " + labels.check(check));
    named.computeIfAbsent(name, unseen -> conjunction(all, check));
    return name;
  }

  /** The check goes first, since it fails most often, and what it asks is not asked again. */
  private String conjunction(List<Integer> all, int check) {
    Check whole = program.checks().get(check);
    return join(
        all.stream()
            .filter(id -> !(whole instanceof Check.All && whole.parts().contains(id)))
            .sorted(Comparator.comparing(id -> id != check))
            .map(this::sharing)
            .toList(),
        " && ");
  }

  /** The entries of the hash of conditions. */
  List<String> entries() {
    return named.entrySet().stream()
        .map(entry -> entry.getKey() + ": " + entry.getValue())
        .toList();
  }

  /** The lines that come before that hash. */
  List<String> shared() {
    return shared;
  }

  /** An expression that needs only {@code v}. */
  String standalone(int check) {
    return print(program.checks().get(check), this::standalone);
  }

  private String sharing(int check) {
    String expression = printed.get(check);
    if (expression == null) {
      expression = print(program.checks().get(check), this::sharing);
      if (expression.length() > LONGEST_INLINE) {
        shared.add("<#local c" + check + " = " + expression + ">");
        expression = "c" + check;
      }
      printed.put(check, expression);
    }
    return expression;
  }

  private String print(Check check, IntFunction<String> inner) {
    var among = program.among(check);
    if (among.isPresent()) {
      // FreeMarker's == collates, so that different texts can be equal. A hash's keys are exact.
      Ftl texts = new Ftl();
      among.get().getValue().stream()
          .filter(text -> !text.isEmpty())
          .forEach(text -> texts.put(text, 1));
      int slot = among.get().getKey();
      String value = values.value(slot);
      return slot < program.facts().size()
              && program.facts().get(slot).type() != Attribute.Type.LIST
          ? texts + "[" + value + "]??"
          : "%s?is_string?then([%1$s], %1$s)?filter(item -> %s[item]??)?first??"
              .formatted(value, texts);
    } else if (check instanceof Check.Has has) {
      return values.value(has.slot()) + "?has_content";
    } else if (check instanceof Check.Atom atom) {
      return values.print(ValueExprs.test(atom));
    }
    List<String> parts = check.parts().stream().map(inner::apply).toList();
    if (check instanceof Check.Not) {
      return "!" + parts.get(0);
    } else if (parts.isEmpty()) {
      return String.valueOf(check instanceof Check.All);
    }
    return "(" + join(parts, check instanceof Check.All ? " && " : " || ") + ")";
  }

  /** A long chain is halved, since FreeMarker evaluates it by recursion. */
  private static String join(List<String> parts, String operator) {
    int half = parts.size() / 2;
    return parts.size() <= Byte.SIZE
        ? String.join(operator, parts)
        : "("
            + join(parts.subList(0, half), operator)
            + ")"
            + operator
            + "("
            + join(parts.subList(half, parts.size()), operator)
            + ")";
  }
}
