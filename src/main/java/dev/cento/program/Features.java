package dev.cento.program;

import dev.cento.rulebook.Attribute;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Which of the runtimes' optional features a program needs. */
public final class Features {
  /** Up to this many attributes, looking each up in a record is as quick as walking its keys. */
  private static final int FEW_FACTS = 12;

  private Features() {}

  /** An answer for each constant of {@code runtime.Uses}, by its name. */
  public static Map<String, Boolean> of(Program program) {
    Map<String, Boolean> uses = new TreeMap<>(ValueExprs.features(exprs(program).toList()));
    List<Step> steps = program.steps();
    List<Program.Fact> facts = program.facts();
    HouseRules house = program.house();
    uses.put("SEQUENCES", steps.stream().anyMatch(step -> step.link() || step.continues()));
    uses.put("LINKS", steps.stream().anyMatch(Step::link));
    uses.put("DROPS_REPEATS", program.dropsRepeats());
    uses.put("REFILLS", new FactUse(program).refills());
    uses.put("RECORDS", facts.stream().anyMatch(fact -> fact.type() == Attribute.Type.RECORDS));
    uses.put("UNLISTED", facts.stream().anyMatch(fact -> fact.unlisted() != Program.NEVER));
    uses.put("OTHER_KEYS", facts.stream().anyMatch(fact -> fact.from() != null));
    uses.put(
        "FORMULAS",
        program.slots().stream()
            .skip(facts.size())
            .anyMatch(slot -> !(slot instanceof Slot.Constant)));
    uses.put("MANY_FACTS", facts.size() > FEW_FACTS);
    uses.put("QUESTIONS", false);
    uses.put("GROUPS", !program.groups().isEmpty());
    uses.put("PARTS", program.texts().size() > 1);
    uses.put("ROTATES", program.choices().stream().anyMatch(Program.Choice::rotates));
    uses.put("ALWAYS_USE", !house.duties().isEmpty());
    uses.put("ALWAYS_ADD", !house.additions().isEmpty());
    uses.put("ALWAYS_SAY", facts.stream().anyMatch(fact -> fact.insisted() != Program.NEVER));
    uses.put("NEVER_SAY", !house.taboos().isEmpty());
    uses.put("MAXIMUM", program.texts().stream().anyMatch(text -> text.style().maximum() > 0));
    return uses;
  }

  private static Stream<Expr> exprs(Program program) {
    return Stream.of(
            program.facts().stream()
                .filter(fact -> fact.type() != Attribute.Type.RECORDS)
                .map(fact -> ValueExprs.read(program, fact)),
            program.slots().stream()
                .flatMap(
                    slot ->
                        slot instanceof Slot.Computed computed
                            ? Stream.of(computed.expr())
                            : Stream.empty()),
            program.phrases().stream()
                .flatMap(phrase -> phrase.parts().stream())
                .flatMap(
                    part ->
                        part instanceof Part.Copy copy ? Stream.of(copy.text()) : Stream.empty()),
            program.words().map(Part.Words::made),
            program.texts().stream()
                .map(Program.Text::style)
                .flatMap(style -> Stream.of(ValueExprs.style(style), style.joiner().made())))
        .flatMap(exprs -> exprs);
  }
}
