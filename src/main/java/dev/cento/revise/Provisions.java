package dev.cento.revise;

import dev.cento.check.Declarations;
import dev.cento.revise.Reference.Kind;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.DslPrinter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What some statements declare, and so which references they satisfy. */
final class Provisions {
  /** The end of a name that stands for a group's members, or for one of them. */
  private static final Pattern MEMBER = Pattern.compile("_\\d+$");

  private final Set<Reference> known = new HashSet<>();
  private final Map<String, Attribute> attributes = new HashMap<>();
  private final List<String> letters;

  /** The groups' letters are given apart, so that one statement can be asked about alone. */
  Provisions(List<Statement> statements, List<String> letters) {
    this.letters = letters;
    statements.forEach(this::add);
  }

  static Provisions by(List<Statement> statements) {
    return new Provisions(
        statements,
        statements.stream()
            .flatMap(s -> s instanceof Statement.Group g ? Stream.of(g.letter()) : Stream.empty())
            .toList());
  }

  static Provisions by(Rulebook book) {
    return by(book.all(Statement.class));
  }

  /** Whether this one statement is what satisfies the reference. */
  boolean declares(Statement statement, Reference reference) {
    return new Provisions(List.of(statement), letters).has(reference);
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
    Attribute attribute = attributes.get(name);
    if (attribute == null) {
      return false;
    }
    return attribute.type() == Attribute.Type.LISTED
        ? attribute.values().stream().anyMatch(reference.detail()::equalsIgnoreCase)
        : reference.kind() == Kind.ALLOWED;
  }

  private void add(Statement statement) {
    Declarations.Declared rule = Identity.ruleName(statement);
    if (rule != null) {
      add(rule.name(), Kind.RULE);
    }
    if (statement instanceof Attribute attribute) {
      attributes.put(attribute.name(), attribute);
      add(attribute.name(), Kind.VALUE, Kind.FOLLOWED);
      if (attribute.type() == Attribute.Type.NUMBER) {
        add(attribute.name(), Kind.NUMBER);
      }
    } else if (statement instanceof Statement.Define define) {
      add(define.name(), Kind.VALUE, Kind.NUMBER);
    } else if (statement instanceof Statement.DefineCondition define) {
      add(define.name(), Kind.VALUE);
    } else if (statement instanceof Statement.Group group) {
      add(group.letter(), Kind.VALUE, Kind.NUMBER);
    } else if (statement instanceof FragmentSet set) {
      add(set.name(), Kind.SET);
      for (Commented<FragmentSet.Fragment> fragment : set.fragments()) {
        known.add(
            new Reference(Kind.FRAGMENT, set.name(), DslPrinter.print(fragment.value().wording())));
      }
    } else if (statement instanceof Rule.Link link) {
      add(link.name(), Kind.FOLLOWED);
      if (link.label() != null) {
        add(link.label(), Kind.FOLLOWED);
      }
    }
  }

  private void add(String name, Kind... kinds) {
    for (Kind kind : kinds) {
      known.add(Reference.to(kind, name));
    }
  }
}
