package dev.cento.emit;

import dev.cento.program.Check;
import dev.cento.program.Program;
import dev.cento.rulebook.Attribute;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The shapes of a program's records, numbered so that a target can compute a record's number as a
 * sum of offsets.
 */
record Shapes(List<Dimension> dimensions, int count) {
  /** One way in which shapes differ; each of its cases is a set of atoms that hold. */
  sealed interface Dimension {
    List<List<Integer>> cases();
  }

  /**
   * What a fact's value is.
   *
   * @param texts the value in each case, where "" is absent; a case past them is any other value
   */
  record ByValue(int fact, List<String> texts, List<List<Integer>> cases) implements Dimension {}

  /** Whether an atom holds. */
  record ByAtom(int check) implements Dimension {
    @Override
    public List<List<Integer>> cases() {
      return List.of(List.of(), List.of(check));
    }
  }

  /** All shapes if they are few enough, or else just the usual ones if those are. */
  static Optional<Shapes> upTo(Program program, int most) {
    return Stream.of(false, true)
        .map(usual -> dimensions(program, usual))
        .flatMap(all -> counted(all, most).stream())
        .findFirst();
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

  /** How far apart a dimension's cases are numbered. */
  int stride(int dimension) {
    return dimensions.stream()
        .skip(dimension + 1L)
        .mapToInt(d -> d.cases().size())
        .reduce(1, (a, b) -> a * b);
  }

  private static Optional<Shapes> counted(List<Dimension> dimensions, int most) {
    double count =
        dimensions.stream().mapToDouble(d -> d.cases().size()).reduce(1, (a, b) -> a * b);
    return count <= most ? Optional.of(new Shapes(dimensions, (int) count)) : Optional.empty();
  }

  /** A usual record has its subjects. */
  private static List<Dimension> dimensions(Program program, boolean usual) {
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
    return Stream.concat(
            IntStream.range(0, program.facts().size())
                .filter(single)
                .mapToObj(id -> byValue(program, id, asked.getOrDefault(id, Map.of()), usual)),
            atoms.stream())
        .toList();
  }

  private static Dimension byValue(
      Program program, int id, Map<String, Integer> asked, boolean usual) {
    Program.Fact fact = program.facts().get(id);
    int present = Program.presence(id);
    List<String> texts = new ArrayList<>();
    List<List<Integer>> cases = new ArrayList<>();
    if (!(usual && fact.subject())) {
      texts.add("");
      cases.add(List.of());
    }
    asked.forEach(
        (text, check) -> {
          texts.add(text);
          cases.add(List.of(present, check));
        });
    if (!program.isListed(id) || !asked.keySet().containsAll(fact.values())) {
      cases.add(List.of(present));
    }
    return new ByValue(id, texts, cases);
  }
}
