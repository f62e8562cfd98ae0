package dev.cento.emit;

import dev.cento.program.Check;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Distinct, readable names for a program's checks and fragment sets, which both targets print. */
final class Labels {
  /** A longer condition is cut short, since it is only a name. */
  private static final int LONGEST = 90;

  private final Program program;
  private final List<String> texts = new ArrayList<>();
  private final Map<Integer, String> checks = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final Map<Integer, String> sets = new LinkedHashMap<>();

  Labels(Program program) {
    this.program = program;
    program.checks().forEach(check -> texts.add(shortened(describe(check))));
    Set<String> names = new HashSet<>();
    for (int id = 0; id < program.choices().size(); id++) {
      Program.Choice choice = program.choices().get(id);
      if (program.options(choice).stream().allMatch(Phrase::weighted)) {
        sets.put(id, names.add(choice.name()) ? choice.name() : choice.name() + "/" + id);
      }
    }
  }

  /** The choices that are fragment sets, each after those that it picks from. */
  Map<Integer, String> sets() {
    return sets;
  }

  String check(int id) {
    return checks.computeIfAbsent(
        id, unseen -> taken.add(texts.get(id)) ? texts.get(id) : texts.get(id) + " #" + id);
  }

  /** A fact's name, a constant, or else a name with a space, which no attribute has. */
  String slot(int id) {
    if (program.slots().get(id) instanceof Slot.Constant constant) {
      return constant.text();
    }
    return id < program.facts().size() ? program.facts().get(id).name() : "value " + id;
  }

  private String describe(Check check) {
    Optional<Map.Entry<Integer, List<String>>> among = program.among(check);
    if (among.isPresent()) {
      String values = String.join(", ", among.get().getValue());
      return slot(among.get().getKey())
          + (check instanceof Check.Is ? " = " + values : " in (" + values + ")");
    } else if (check instanceof Check.Has has) {
      return "has " + slot(has.slot());
    } else if (check instanceof Check.Same same) {
      return slot(same.left()) + " = " + slot(same.right());
    } else if (check instanceof Check.Compare compare) {
      return slot(compare.left()) + " " + compare.relation().symbol() + " " + slot(compare.right());
    } else if (check instanceof Check.Not not) {
      return "not " + inner(not.check());
    }
    boolean all = check instanceof Check.All;
    return check.parts().isEmpty()
        ? all ? "always" : "never"
        : check.parts().stream()
            .map(this::inner)
            .collect(Collectors.joining(all ? " and " : " or "));
  }

  private String inner(int id) {
    Check check = program.checks().get(id);
    return check.parts().size() > 1 && program.among(check).isEmpty()
        ? "(" + texts.get(id) + ")"
        : texts.get(id);
  }

  private static String shortened(String text) {
    return text.length() <= LONGEST ? text : text.substring(0, LONGEST) + "...";
  }
}
