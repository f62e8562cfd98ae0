package dev.cento.revise;

import dev.cento.check.Declarations;
import dev.cento.check.Declarations.Declared;
import dev.cento.learn.text.Token;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.DslPrinter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives the rules of a fresh training the names that the same rules had in the last one. */
final class NameAlignment {
  /** Two wordings of one name are one rule, reworded, if they have this much in common. */
  private static final double REWORDED = 0.5;

  private NameAlignment() {}

  /** New rules keep their names, unless the last training or the edited book has them. */
  static Rulebook align(Rulebook learned, Rulebook fresh, List<Statement> edited) {
    Set<String> attributes =
        Stream.of(learned, fresh)
            .flatMap(book -> book.all(Attribute.class).stream())
            .map(Attribute::name)
            .collect(Collectors.toSet());
    List<Statement> known =
        Stream.concat(learned.all(Statement.class).stream(), edited.stream()).toList();
    // Wordings hold the names of sets, so the sets come first.
    Pairing<Statement> sets =
        pair(learned, fresh, FragmentSet.class::isInstance)
            .by(set -> attributes.contains(name(set)) ? name(set) : null)
            .by(set -> attributes.contains(name(set)) ? null : List.of(name(set), setContent(set)))
            .by(set -> attributes.contains(name(set)) ? null : setContent(set))
            .by(set -> List.of(name(set), ((FragmentSet) set).says()));
    Rulebook renamed = renaming(sets.pairs(), known, fresh, attributes).apply(fresh);
    Pairing<Statement> rules =
        pair(learned, renamed, s -> s instanceof Rule || s instanceof Statement.Order)
            .by(s -> Arrays.asList(Identity.content(s), role(s), name(s)))
            .by(s -> Arrays.asList(Identity.content(s), role(s)))
            .by(s -> Arrays.asList(Identity.content(s), name(s)))
            .by(
                s ->
                    s instanceof Rule r
                        ? List.of(r.getClass(), r.says(), r.wording())
                        : Identity.content(s))
            .by(s -> s instanceof Rule r ? List.of(role(s), required(r.wording())) : null)
            .by(Identity::title);
    List<Pairing.Pair<Statement>> pairs =
        rules.pairs().stream()
            .map(p -> areUnrelated(p) ? new Pairing.Pair<Statement>(null, p.newer()) : p)
            .toList();
    return renaming(pairs, known, renamed, Set.of()).apply(renamed);
  }

  private static Pairing<Statement> pair(
      Rulebook older, Rulebook newer, Predicate<Statement> kind) {
    return new Pairing<>(
        older.all(Statement.class).stream().filter(kind).toList(),
        newer.all(Statement.class).stream().filter(kind).toList());
  }

  private static Renaming renaming(
      List<Pairing.Pair<Statement>> pairs,
      List<Statement> known,
      Rulebook fresh,
      Set<String> fixed) {
    Set<Declared> taken =
        known.stream().map(Identity::ruleName).filter(Objects::nonNull).collect(Collectors.toSet());
    Set<String> used =
        Stream.concat(known.stream(), fresh.all(Statement.class).stream())
            .map(NameAlignment::name)
            .collect(Collectors.toCollection(HashSet::new));
    Map<Declared, String> names = new HashMap<>();
    for (Pairing.Pair<Statement> pair : pairs) {
      Declared own = pair.newer() == null ? null : Identity.ruleName(pair.newer());
      if (own != null && pair.older() != null) {
        names.put(own, name(pair.older()));
      } else if (own != null && taken.contains(own) && !fixed.contains(own.name())) {
        String free = BookEdits.freeName(own.name(), used);
        used.add(free);
        names.put(own, free);
      }
    }
    return new Renaming(names);
  }

  private static boolean areUnrelated(Pairing.Pair<Statement> pair) {
    return pair.older() instanceof Rule older
        && pair.newer() instanceof Rule newer
        && !older.wording().equals(newer.wording())
        && overlap(older.wording(), newer.wording()) < REWORDED;
  }

  /** Dice's coefficient on the words and slots that two wordings cannot do without. */
  private static double overlap(Wording one, Wording other) {
    Set<String> shared = new HashSet<>(words(one));
    shared.retainAll(words(other));
    return 2.0 * shared.size() / Math.max(1, words(one).size() + words(other).size());
  }

  private static Set<String> words(Wording wording) {
    return Token.split(DslPrinter.print(required(wording))).stream()
        .filter(Token::isWord)
        .map(Token::word)
        .collect(Collectors.toSet());
  }

  private static String name(Statement statement) {
    Declared declared = Declarations.declaredBy(statement);
    return declared == null ? "" : declared.name();
  }

  private static String setContent(Statement set) {
    return Identity.content(set) + ((FragmentSet) set).says();
  }

  /** Where a rule is used, and what it says there. */
  private static String role(Statement statement) {
    return statement instanceof Rule rule
        ? Arrays.asList(
                rule.getClass(),
                rule.part(),
                rule.opens(),
                rule.continues(),
                rule.says(),
                rule.when())
            .toString()
        : "";
  }

  private static Wording required(Wording wording) {
    return new Wording(
        wording.parts().stream().filter(p -> !(p instanceof Wording.Optional)).toList());
  }
}
