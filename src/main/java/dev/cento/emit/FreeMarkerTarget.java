package dev.cento.emit;

import static dev.cento.emit.Ftl.string;

import dev.cento.program.Features;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Weight;
import dev.cento.runtime.Members;
import dev.cento.runtime.Restrictions;
import dev.cento.runtime.Search;
import dev.cento.runtime.Selection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a program as one FreeMarker template. */
public final class FreeMarkerTarget {
  /** With more facts, a search by plain recursion could overflow a small stack. */
  private static final int MANY_FACTS = 48;

  private FreeMarkerTarget() {}

  public static String source(Program program) {
    return source(program, true);
  }

  /**
   * Without its shortcuts, every record takes the search, which does all that it would for a large
   * book.
   */
  static String source(Program program, boolean shortcuts) {
    Map<String, Boolean> uses = Features.of(program);
    boolean sequences = uses.getOrDefault("SEQUENCES", false);
    boolean lists = uses.getOrDefault("RECORDS", false);
    Labels labels = new Labels(program);
    FtlValues values = new FtlValues(program, labels);
    FtlConditions conditions = new FtlConditions(program, labels, values);
    FtlRules rules = new FtlRules(program, labels, values, conditions);
    boolean interleaved = sequences && rules.interleaves(!shortcuts);
    Map<String, Object> model = new HashMap<>(numbers());
    model.put("bookName", program.name().replaceAll("[^\\p{L}\\p{M}\\p{N}]", "_"));
    model.put("uses", uses);
    model.put("interleaved", interleaved);
    model.put("manyFacts", !shortcuts || program.facts().size() > MANY_FACTS);
    model.put("fillRule", lists ? "_fillRule" : "_fill");
    model.put("texts", rules.texts());
    model.put("sets", rules.sets());
    model.put("lists", rules.lists(interleaved));
    // Where no rule follows another, selection is quick without a table.
    if (shortcuts && sequences && !lists) {
      FtlTable.of(program, values, conditions, rules).ifPresent(plans -> model.put("table", plans));
    }
    // The rest is what printing the rules has called for.
    model.put("functions", values.functions(conditions::standalone));
    model.put("formats", values.hasFormats());
    model.put("words", rules.words());
    model.put("conditions", conditions.entries());
    model.put("shared", conditions.shared());
    Map<String, String> constants = values.constants();
    constants.putAll(constants(program, rules, interleaved));
    model.put("constants", constants);
    String own = Templates.freeMarker("template.ftl", model);
    String end = Templates.freeMarker("output.ftl", model);
    return own
        + "<#-- What this rulebook needs of Cento's runtime. -->\n"
        + FtlCopy.neededBy(own + end, Templates.freeMarker("runtime.ftl", model))
        + end;
  }

  private static Map<String, Object> numbers() {
    return Map.of(
        "unweighted", Phrase.UNWEIGHTED,
        "one", Weight.SCALE,
        "prime", Restrictions.PRIME,
        "jitter", Restrictions.MOST_JITTER,
        "heavy", Selection.HEAVY,
        "mostStates", Search.MOST_STATES,
        "tooManyWays", string(Search.TOO_MANY_WAYS),
        "longestList", Members.LONGEST);
  }

  private static Map<String, String> constants(
      Program program, FtlRules rules, boolean interleaved) {
    List<Program.Fact> facts = program.facts();
    List<Integer> subjects =
        IntStream.range(0, facts.size()).filter(id -> facts.get(id).subject()).boxed().toList();
    List<Integer> repeatable = new ArrayList<>(subjects);
    IntStream.range(0, facts.size())
        .filter(id -> facts.get(id).type() == Attribute.Type.RECORDS)
        .forEach(repeatable::add);
    program.house().duties().forEach(duty -> repeatable.add(duty.mark()));
    Map<String, String> constants = new TreeMap<>();
    constants.put("repeatable", rules.keys(repeatable));
    // Every bean has a property `class`, which is no value of its own.
    constants.put(
        "keys",
        Ftl.strings(
            facts.stream()
                .flatMap(
                    fact -> Stream.concat(Stream.of(fact.name()), Stream.ofNullable(fact.from())))
                .filter(key -> !key.equals("class"))));
    if (interleaved) {
      constants.put("subjects", rules.keys(subjects));
    }
    if (!program.groups().isEmpty()) {
      constants.put("groups", Ftl.hash(program.groups()));
    }
    return constants;
  }
}
