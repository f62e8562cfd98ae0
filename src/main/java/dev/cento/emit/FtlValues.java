package dev.cento.emit;

import static dev.cento.emit.Ftl.string;

import dev.cento.program.Expr;
import dev.cento.program.Program;
import dev.cento.program.Slot;
import dev.cento.program.ValueExprs;
import dev.cento.rulebook.Attribute;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints the functions of a template that read a record, compute its slots and format them. */
final class FtlValues {
  /** A longer argument is declared apart, since it tends to recur. */
  private static final int LONGEST_INLINE = 120;

  private final Program program;
  private final Labels labels;
  private final Map<String, String> constants = new LinkedHashMap<>();
  private final Map<Expr, String> formats = new LinkedHashMap<>();

  FtlValues(Program program, Labels labels) {
    this.program = program;
    this.labels = labels;
  }

  /** A slot's value, in the hash {@code v}. */
  String value(int slot) {
    String name = labels.slot(slot);
    return program.slots().get(slot) instanceof Slot.Constant
        ? string(name)
        : "v[" + string(name) + "]";
  }

  String print(Expr expr) {
    return print(expr, "");
  }

  private String print(Expr expr, String given) {
    if (expr instanceof Expr.Input) {
      return given;
    } else if (expr instanceof Expr.Ref ref) {
      return value(ref.slot());
    } else if (expr instanceof Expr.Literal literal) {
      return literal.value() instanceof String text ? string(text) : literal.value().toString();
    } else if (expr instanceof Expr.Call call) {
      return call.arguments().stream()
          .map(argument -> argument(argument, given))
          .collect(Collectors.joining(", ", "_" + call.name() + "(", ")"));
    } else if (expr instanceof Expr.Items list) {
      return Ftl.list(list.items().stream().map(item -> print(item, given)));
    }
    Ftl hash = new Ftl();
    (expr instanceof Expr.Struct struct ? struct.fields() : ((Expr.Entries) expr).entries())
        .forEach(
            (key, value) -> {
              String printed = print(value, given);
              hash.putIf(
                  expr instanceof Expr.Entries || !Set.of("false", "\"\"", "[]").contains(printed),
                  key,
                  printed);
            });
    return hash.toString();
  }

  private String argument(Expr expr, String given) {
    String printed = print(expr, given);
    return printed.length() > LONGEST_INLINE && expr.isConstant() && !(expr instanceof Expr.Call)
        ? "_" + constants.computeIfAbsent(printed, unseen -> "constant" + (constants.size() + 1))
        : printed;
  }

  /** The name of the function that prints a copy. */
  String format(Expr text) {
    return "_" + formats.computeIfAbsent(text, unseen -> "format" + (formats.size() + 1));
  }

  boolean hasFormats() {
    return !formats.isEmpty();
  }

  /** The long arguments of all that is printed so far, by name. */
  Map<String, String> constants() {
    Map<String, String> byName = new LinkedHashMap<>();
    constants.forEach((value, name) -> byName.put(name, value));
    return byName;
  }

  /** Each function's lines by its name and parameters, given how a check is printed. */
  Map<String, List<String>> functions(IntFunction<String> checks) {
    List<String> lines = new ArrayList<>();
    List<String> run = new ArrayList<>();
    Map<String, List<String>> functions = new LinkedHashMap<>(Map.of("values given", lines));
    boolean lists = read(lines);
    for (List<Integer> level : levels()) {
      List<String> entries = new ArrayList<>();
      for (int id : level) {
        String key = string(labels.slot(id));
        Slot slot = program.slots().get(id);
        if (slot instanceof Slot.Total total) {
          String sum =
              "_total(_sorted(members?filter(v -> _sameText(v[\" list\"].name, %s) && %s), %s)?map(v -> %s), %s)"
                  .formatted(
                      string(labels.slot(total.over().list())),
                      checks.apply(total.over().where()),
                      each(total.over()),
                      value(total.value()),
                      total.adds());
          lines.add(
              "<#local total = {"
                  + key
                  + ": "
                  + sum
                  + "} v += total members = members?map(v -> v + total)>");
        } else if (slot instanceof Slot.Neighbour) {
          entries.add(key + ": \"\"");
        } else {
          entries.add(key + ": " + print(ValueExprs.slot(program, slot)));
        }
      }
      String sum = "v + {" + String.join(",\n    ", entries) + "}";
      if (!entries.isEmpty() && lists) {
        String name = "derived" + functions.size();
        functions.put(name + " v", List.of("<#return " + sum + ">"));
        lines.add("<#local v = _" + name + "(v) members = members?map(_" + name + ")>");
        run.add("<#local members = members?map(_" + name + ")>");
        level.forEach(id -> neighbours(id).ifPresent(run::add));
      } else if (!entries.isEmpty()) {
        lines.add("<#local v = " + sum + ">");
      }
    }
    lines.add(
        lists
            ? "<#return v + {\" members\": members?map(v -> v + {\" holds\": _conditions(v)})}>"
            : "<#return v>");
    if (lists) {
      run.add("<#return members>");
      functions.put("run members", run);
    }
    formats.forEach(
        (text, name) -> functions.put(name + " v", List.of("<#return " + print(text) + ">")));
    return functions;
  }

  private Optional<String> neighbours(int id) {
    return program.slots().get(id) instanceof Slot.Neighbour near
        ? Optional.of(
            "<#local members = _neighbours(members, %s, %s, %s)>"
                .formatted(
                    string(labels.slot(id)),
                    string(labels.slot(near.value())),
                    near.direction() > 0))
        : Optional.empty();
  }

  /** A loop's list, order and length. */
  Ftl each(Program.Each each) {
    boolean sorts = each.by() >= 0 && !(program.slots().get(each.by()) instanceof Slot.Constant);
    return new Ftl()
        .text("list", labels.slot(each.list()))
        .putIf(sorts, "by", sorts ? string(labels.slot(each.by())) : "")
        .flag("numeric", each.numeric())
        .flag("descending", each.descending())
        .put("first", each.first());
  }

  /** Adds the lines that read the facts, and tells whether there are lists of records. */
  private boolean read(List<String> lines) {
    lines.add(
        "<#local record = given?is_string?then(_properties(given), given) v = " + facts(-1) + ">");
    if (!program.groups().isEmpty()) {
      lines.add("<@_checkGroups record/>");
    }
    List<Integer> lists =
        IntStream.range(0, program.facts().size())
            .filter(id -> program.facts().get(id).type() == Attribute.Type.RECORDS)
            .boxed()
            .toList();
    for (int list : lists) {
      lines.add(
          "<#local found = _members(%s?has_content?then(%1$s, [])?map(record -> %s), %s)\n    v += {%3$s: found?has_content?then(found?size?c, \"\")} members = %sfound>"
              .formatted(
                  value(list),
                  facts(list),
                  string(labels.slot(list)),
                  list == lists.get(0) ? "" : "members + "));
    }
    if (!lists.isEmpty()) {
      lines.add("<#local members = members?map(own -> v + own)>");
    }
    return !lists.isEmpty();
  }

  /** A hash of a list's fields, or with -1 of all facts, in which the fields are absent. */
  private String facts(int list) {
    return program.facts().stream()
        .filter(fact -> list < 0 || fact.list() == list)
        .map(
            fact ->
                "\n    " + string(fact.name()) + ": " + (fact.list() == list ? read(fact) : "\"\""))
        .collect(Collectors.joining(",", "{", "}"));
  }

  private String read(Program.Fact fact) {
    String own = read(fact, fact.name());
    return fact.from() == null
        ? own
        : own + "?has_content?then(" + own + ", " + read(fact, fact.from()) + ")";
  }

  private String read(Program.Fact fact, String key) {
    String given = "record[" + string(key) + "]";
    String read =
        fact.type() == Attribute.Type.RECORDS
            ? "_readRecords(" + given + ", " + string(fact.name()) + ")"
            : print(ValueExprs.read(program, fact), given);
    return given + "???then(" + read + ", \"\")";
  }

  /** The computed slots, in groups that each need only earlier ones. */
  private Collection<List<Integer>> levels() {
    int[] depth = new int[program.slots().size()];
    TreeMap<Integer, List<Integer>> levels = new TreeMap<>(Map.of(0, new ArrayList<>()));
    for (int id = program.facts().size(); id < depth.length; id++) {
      Slot slot = program.slots().get(id);
      if (!(slot instanceof Slot.Constant)) {
        depth[id] =
            1
                + (slot instanceof Slot.Total || slot instanceof Slot.Neighbour
                    ? levels.lastKey()
                    : new Slot.Computed(ValueExprs.slot(program, slot))
                        .inputs().stream().mapToInt(input -> depth[input]).max().orElse(0));
        levels.computeIfAbsent(depth[id], unseen -> new ArrayList<>()).add(id);
      }
    }
    return levels.values();
  }
}
