package dev.cento.emit;

import static dev.cento.emit.Ftl.string;

import dev.cento.program.Failures;
import dev.cento.program.Program;
import dev.cento.program.Style;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a program as one FreeMarker template. */
public final class FreeMarkerTarget {
  private FreeMarkerTarget() {}

  public static String source(Program program) {
    return source(program, true);
  }

  /** Without the table of plans, every record takes the search. */
  static String source(Program program, boolean table) {
    FtlLogic logic = new FtlLogic(program);
    FtlRules rules = new FtlRules(program, logic);
    Map<String, Object> model = new HashMap<>();
    model.put("bookName", program.name().replaceAll("[^\\p{L}\\p{M}\\p{N}]", "_"));
    model.put("rules", rules.rules());
    model.put("sets", rules.sets());
    model.put("lists", rules.lists());
    model.put("words", rules.words());
    model.put("settings", settings(program, rules));
    model.put("slots", logic.slots());
    model.put("checks", program.checks().stream().map(logic::check).toList());
    model.put("groups", !program.groups().isEmpty());
    if (table) {
      FtlTable.of(program, logic, rules).ifPresent(plans -> model.put("table", plans));
    }
    return Templates.freeMarker(model);
  }

  private static Map<String, Object> settings(Program program, FtlRules rules) {
    Style style = program.style();
    List<String> marks =
        program.house().duties().stream().map(duty -> rules.key(duty.mark())).toList();
    Stream<String> subjects =
        IntStream.range(0, program.facts().size())
            .filter(id -> program.facts().get(id).subject())
            .mapToObj(rules::key);
    Map<String, Object> settings = new TreeMap<>();
    Survey.constants()
        .forEach((name, value) -> settings.put(JavaSyntax.constant(name, new HashSet<>()), value));
    settings.put("TOO_MANY_WAYS", string(Failures.TOO_MANY_WAYS));
    settings.put("marks", Ftl.strings(marks.stream()));
    settings.put(
        "repeatable",
        string(Stream.concat(subjects, marks.stream()).collect(Collectors.joining())));
    settings.put("groups", Ftl.hash(program.groups()));
    settings.put(
        "letters", Ftl.hash(Map.of(style.letters().name().toLowerCase(Locale.ROOT), true)));
    settings.put("maximum", style.maximum());
    settings.put("listBetween", string(style.lists().between()));
    settings.put("listBeforeLast", string(style.lists().beforeLast()));
    settings.put("thousands", string(style.numbers().thousands()));
    settings.put("decimals", string(style.numbers().decimals()));
    settings.put("sentenceEnd", string("(?s).*" + style.sentenceEnd().pattern()));
    return settings;
  }
}
