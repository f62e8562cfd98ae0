package dev.cento.emit;

import dev.cento.program.Check;
import dev.cento.program.Numbering;
import dev.cento.program.Program;
import dev.cento.rulebook.Attribute;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The shapes of a program's records, as every combination of one case from each dimension. */
record Shapes(List<Dimension> dimensions) {
  /** One way in which shapes differ; each of its cases is a set of atoms that hold. */
  sealed interface Dimension {
    List<List<Integer>> cases();
  }

  /**
   * What a fact's value is. Values that no condition tells apart share a case.
   *
   * @param known the case of each value, where "" is absent; -1 for one that is left out
   * @param other the case of any other value
   */
  record ByValue(int fact, Map<String, Integer> known, int other, List<List<Integer>> cases)
      implements Dimension {}

  /** Whether an atom holds. */
  record ByAtom(int check) implements Dimension {
    @Override
    public List<List<Integer>> cases() {
      return List.of(List.of(), List.of(check));
    }
  }

  /** The shapes of the records that have their subjects, which nearly all do. */
  static Shapes of(Program program) {
    Map<Integer, Map<String, List<Integer>>> asked = new HashMap<>();
    List<Dimension> atoms = new ArrayList<>();
    IntPredicate single =
        slot ->
            slot < program.facts().size()
                && program.facts().get(slot).type() != Attribute.Type.LIST;
    BitSet checks = program.asked();
    IntStream.range(0, program.facts().size()).map(Program::presence).forEach(checks::set);
    for (int id : checks.stream().toArray()) {
      Check check = program.checks().get(id);
      var among = program.among(check);
      if (among.isPresent() && single.test(among.get().getKey())) {
        var byText = asked.computeIfAbsent(among.get().getKey(), unseen -> new LinkedHashMap<>());
        among
            .get()
            .getValue()
            .forEach(text -> byText.computeIfAbsent(text, unseen -> new ArrayList<>()).add(id));
      } else if (among.isPresent()
          || (check instanceof Check.Atom
              && !(check instanceof Check.Has has && single.test(has.slot())))) {
        atoms.add(new ByAtom(id));
      }
    }
    Stream<Dimension> facts =
        IntStream.range(0, program.facts().size())
            .filter(single)
            .mapToObj(id -> byValue(program, id, asked.getOrDefault(id, Map.of())));
    return new Shapes(Stream.concat(facts, atoms.stream()).toList());
  }

  /** It can be far past any integer. */
  double count() {
    return dimensions.stream().mapToDouble(d -> d.cases().size()).reduce(1, (a, b) -> a * b);
  }

  /** The atoms that hold in the shape with this number. The last dimension varies fastest. */
  BitSet atoms(int shape) {
    BitSet atoms = new BitSet();
    int rest = shape;
    for (int i = dimensions.size() - 1; i >= 0; i--) {
      List<List<Integer>> cases = dimensions.get(i).cases();
      cases.get(rest % cases.size()).forEach(atoms::set);
      rest /= cases.size();
    }
    return atoms;
  }

  /** Takes the checks that hold for each text that a rule asks about. */
  private static Dimension byValue(Program program, int id, Map<String, List<Integer>> asked) {
    Program.Fact fact = program.facts().get(id);
    List<Integer> present = List.of(Program.presence(id));
    Numbering<List<Integer>> cases = new Numbering<>();
    Map<String, Integer> known =
        new LinkedHashMap<>(Map.of("", fact.subject() ? -1 : cases.number(List.of())));
    asked.forEach(
        (text, checks) ->
            known.computeIfAbsent(
                text,
                unseen -> cases.number(Stream.concat(present.stream(), checks.stream()).toList())));
    // An unlisted value is rare, so it can take the search.
    int other =
        program.isListed(id) && asked.keySet().containsAll(fact.values())
            ? -1
            : cases.number(present);
    return new ByValue(id, known, other, cases.all());
  }
}
