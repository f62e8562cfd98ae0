package dev.cento.emit;

import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.Variety;
import dev.cento.rulebook.Weight;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What both targets list from a program. */
final class Survey {
  private Survey() {}

  /** A distinct name for each choice that is a fragment set. */
  static Map<Integer, String> setNames(Program program) {
    Map<Integer, String> names = new LinkedHashMap<>();
    Set<String> taken = new HashSet<>();
    for (int id = 0; id < program.choices().size(); id++) {
      Program.Choice choice = program.choices().get(id);
      if (choice.phrases().stream().allMatch(phrase -> program.phrases().get(phrase).weighted())) {
        names.put(id, taken.add(choice.name()) ? choice.name() : choice.name() + "/" + id);
      }
    }
    return names;
  }

  /** Each text of plain words once. */
  static Collection<Part.Words> words(Program program) {
    Map<String, Part.Words> byText = new LinkedHashMap<>();
    for (Phrase phrase : program.phrases()) {
      for (Part part : phrase.parts()) {
        if (part instanceof Part.Words words) {
          byText.putIfAbsent(words.text(), words);
        }
      }
    }
    return byText.values();
  }

  /** The patterns of the elisions that some words can undergo. */
  static List<String> starts(Program program) {
    return words(program).stream()
        .flatMap(words -> words.endings().stream())
        .map(ending -> ending.elision().before().pattern())
        .distinct()
        .toList();
  }

  /** The constants of selection, by the names that the templates know. */
  static Map<String, Object> constants() {
    return Map.of(
        "unweighted", Phrase.UNWEIGHTED,
        "one", Weight.SCALE,
        "prime", Variety.PRIME,
        "jitter", Variety.MOST,
        "heavy", Program.HEAVY,
        "mostStates", Program.MOST_STATES);
  }
}
