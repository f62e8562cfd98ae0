package dev.cento.emit;

import dev.cento.program.Check;
import dev.cento.program.HouseRules;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.rulebook.Attribute;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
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
    Map<Integer, Map<String, Integer>> asked = new HashMap<>();
    List<Dimension> atoms = new ArrayList<>();
    IntPredicate single =
        slot ->
            slot < program.facts().size()
                && program.facts().get(slot).type() != Attribute.Type.LIST;
    for (int id = 0; id < program.checks().size(); id++) {
      Check check = program.checks().get(id);
      if (check instanceof Check.Is is && single.test(is.slot())) {
        if (!is.text().isEmpty()) {
          asked.computeIfAbsent(is.slot(), unseen -> new LinkedHashMap<>()).put(is.text(), id);
        }
      } else if (check instanceof Check.Atom
          && !(check instanceof Check.Has has && single.test(has.slot()))) {
        atoms.add(new ByAtom(id));
      }
    }
    Map<Integer, Set<Integer>> roles = roles(program);
    Stream<Dimension> facts =
        IntStream.range(0, program.facts().size())
            .filter(single)
            .mapToObj(id -> byValue(program, id, asked.getOrDefault(id, Map.of()), roles));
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

  private static Dimension byValue(
      Program program, int id, Map<String, Integer> asked, Map<Integer, Set<Integer>> roles) {
    Program.Fact fact = program.facts().get(id);
    int present = Program.presence(id);
    List<List<Integer>> cases = new ArrayList<>(fact.subject() ? List.of() : List.of(List.of()));
    Map<String, Integer> known = new LinkedHashMap<>(Map.of("", cases.size() - 1));
    Map<Set<Integer>, Integer> byRole = new HashMap<>();
    asked.forEach(
        (text, check) -> {
          Set<Integer> role = roles.getOrDefault(check, Set.of());
          if (byRole.putIfAbsent(role, cases.size()) == null) {
            cases.add(List.of(present, check));
          }
          known.put(text, byRole.get(role));
        });
    if (program.isListed(id) && asked.keySet().containsAll(fact.values())) {
      return new ByValue(id, known, -1, cases);
    }
    cases.add(List.of(present));
    return new ByValue(id, known, cases.size() - 1, cases);
  }

  /** For each check, the {@code or}s that it is part of, and itself if it has any other use. */
  private static Map<Integer, Set<Integer>> roles(Program program) {
    Map<Integer, Set<Integer>> roles = new HashMap<>();
    Consumer<Integer> usedAlone =
        check -> roles.computeIfAbsent(check, unseen -> new HashSet<>()).add(check);
    for (int id = 0; id < program.checks().size(); id++) {
      Check check = program.checks().get(id);
      if (check instanceof Check.Any any) {
        for (int part : any.checks()) {
          roles.computeIfAbsent(part, unseen -> new HashSet<>()).add(id);
        }
      } else if (check instanceof Check.All all) {
        all.checks().forEach(usedAlone);
      } else if (check instanceof Check.Not not) {
        usedAlone.accept(not.check());
      }
    }
    Stream.of(
            program.facts().stream().flatMap(fact -> Stream.of(fact.required(), fact.insisted())),
            program.phrases().stream().flatMap(phrase -> checks(phrase.when(), phrase.terms())),
            program.orders().stream().flatMap(order -> checks(order.when(), order.terms())),
            program.house().duties().stream().map(HouseRules.Duty::when),
            program.house().additions().stream().map(HouseRules.Addition::when))
        .flatMap(checks -> checks)
        .forEach(usedAlone);
    return roles;
  }

  private static Stream<Integer> checks(int when, List<Phrase.Term> terms) {
    return Stream.concat(Stream.of(when), terms.stream().map(Phrase.Term::check));
  }
}
