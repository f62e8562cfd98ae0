package dev.cento.revise;

import dev.cento.revise.Reference.Kind;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.syntax.DslPrinter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What some statements declare, and so which references they satisfy. */
final class DeclaredNames {
  /** The end of a name that stands for a group's members, or for one of them. */
  private static final Pattern MEMBER = Pattern.compile("_\\d+$");

  private static final Set<Attribute.Type> ORDERED =
      Set.of(Attribute.Type.NUMBER, Attribute.Type.DATE, Attribute.Type.TIME);

  private final Set<Reference> known = new HashSet<>();
  private final Map<String, Attribute> values = new HashMap<>();
  private final List<String> letters;

  /** The groups' letters are given apart, so that one statement can be asked about alone. */
  DeclaredNames(List<Statement> statements, List<String> letters) {
    this.letters = letters;
    statements.forEach(this::add);
  }

  static DeclaredNames by(List<Statement> statements) {
    return new DeclaredNames(
        statements,
        statements.stream()
            .flatMap(s -> s instanceof Statement.Group g ? Stream.of(g.letter()) : Stream.empty())
            .toList());
  }

  static DeclaredNames by(Rulebook book) {
    return by(book.all(Statement.class));
  }

  /** Whether this one statement is what satisfies the reference. */
  boolean declares(Statement statement, Reference reference) {
    return new DeclaredNames(List.of(statement), letters).has(reference);
  }

  boolean has(Reference reference) {
    return has(reference, reference.name())
        || letters.stream()
            .anyMatch(
                letter ->
                    has(reference, MEMBER.matcher(reference.name()).replaceFirst("_" + letter)));
  }

  private boolean has(Reference reference, String name) {
    if (reference.kind() != Kind.LISTED && reference.kind() != Kind.ALLOWED) {
      return known.contains(new Reference(reference.kind(), name, reference.detail()));
    }
    Attribute attribute = values.get(name);
    if (attribute == null) {
      return false;
    }
    return attribute.type() == Attribute.Type.LISTED
        ? attribute.values().stream().anyMatch(reference.detail()::equalsIgnoreCase)
            || (attribute.orOther() && reference.kind() == Kind.ALLOWED)
        : reference.kind() == Kind.ALLOWED;
  }

  private void add(Statement statement) {
    Contents contents = Contents.of(statement);
    for (NameUse use : contents.names()) {
      if (use.declares()) {
        add(use.name(), Kind.of(use.role()));
      }
    }
    contents.all(Attribute.class).forEach(this::addValue);
    if (statement instanceof Table table) {
      table
          .columns()
          .forEach(c -> addValue(Attribute.of(c.name(), c.type()).withValues(c.values(), false)));
    } else if (statement instanceof Statement.Define define) {
      add(define.name(), Kind.NUMBER);
    } else if (statement instanceof Statement.Group group) {
      add(group.letter(), Kind.NUMBER);
    } else if (statement instanceof FragmentSet set) {
      add(set.name(), Kind.RULE);
      for (Fragment fragment : contents.all(Fragment.class)) {
        known.add(new Reference(Kind.FRAGMENT, set.name(), DslPrinter.print(fragment.wording())));
      }
    } else if (statement instanceof Rule.Link link) {
      add(link.name(), Kind.FOLLOWED);
    }
  }

  private void addValue(Attribute attribute) {
    values.put(attribute.name(), attribute);
    add(attribute.name(), Kind.FOLLOWED);
    if (ORDERED.contains(attribute.type())) {
      add(attribute.name(), Kind.NUMBER);
    }
  }

  private void add(String name, Kind kind) {
    known.add(Reference.to(kind, name));
  }
}
