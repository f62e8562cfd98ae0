package dev.cento.revise;

import dev.cento.check.Declarations;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.syntax.DslPrinter;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What makes a statement or a fragment the same one in another version of its rulebook. */
final class Identity {
  private Identity() {}

  /** Pairs unchanged statements first, so that two of one title do not swap places. */
  static Pairing<Commented<Statement>> statements(
      List<Commented<Statement>> older, List<Commented<Statement>> newer) {
    return new Pairing<>(older, newer).by(Commented::value).by(item -> title(item.value()));
  }

  /** Pairs fragments by wording, and then takes one in another's role for its rewording. */
  static Pairing<Commented<Fragment>> fragments(
      List<Commented<Fragment>> older, List<Commented<Fragment>> newer) {
    return byWording(older, newer)
        .by(f -> List.of(f.value().when(), f.value().says(), f.value().weight()));
  }

  static Pairing<Commented<Fragment>> byWording(
      List<Commented<Fragment>> older, List<Commented<Fragment>> newer) {
    return new Pairing<>(older, newer)
        .by(Commented::value)
        .by(f -> List.of(f.value().wording(), f.value().when()))
        .by(f -> f.value().wording());
  }

  /** The name of a schema, link, order or fragment set, with the kind of name that it is. */
  static Declarations.@Nullable Declared ruleName(Statement statement) {
    Declarations.Declared declared = Declarations.declaredBy(statement);
    return declared == null || declared.space() == Declarations.Space.VALUE ? null : declared;
  }

  /** What a named rule would still have if it were renamed; null for other statements. */
  static @Nullable Object content(Statement statement) {
    if (statement instanceof Rule rule) {
      return List.of(rule.getClass(), rule.wording());
    } else if (statement instanceof FragmentSet set) {
      return set.fragments().stream().map(f -> f.value().wording()).collect(Collectors.toSet());
    }
    return statement instanceof Statement.Order order ? order.attributes() : null;
  }

  /** The start of a statement, which stays when the rest is edited: {@code schema plain}. */
  static String title(Statement statement) {
    if (statement instanceof Rule rule) {
      return (rule instanceof Rule.Schema ? "schema " : "link ") + rule.name();
    } else if (statement instanceof FragmentSet set) {
      return "fragment " + set.name();
    } else if (statement instanceof Statement.Order order) {
      return "order " + order.name();
    } else if (statement instanceof Attribute attribute) {
      return "attribute " + attribute.name();
    } else if (statement instanceof Statement.Define define) {
      return "define " + define.name();
    } else if (statement instanceof Statement.DefineCondition define) {
      return "define " + define.name();
    } else if (statement instanceof Statement.Group group) {
      return "group " + group.letter();
    } else if (statement instanceof Test test) {
      return "test \"" + test.name() + '"';
    } else if (statement instanceof Control control) {
      return DslPrinter.print(Rewrite.withCondition(control, Condition.ALWAYS));
    } else if (statement instanceof Setting.Elision elision) {
      return "write \"" + elision.words() + "\" as \"" + elision.replacement() + '"';
    } else if (statement instanceof Setting.Lists) {
      return "join lists";
    } else if (statement instanceof Setting.Sentences) {
      return "join sentences";
    }
    String source = DslPrinter.print(statement);
    return statement instanceof Setting ? source.substring(0, source.indexOf(' ')) : source;
  }

  /** A fragment as a house rule would name it. */
  static String title(String set, Fragment fragment) {
    return "fragment " + set + " " + DslPrinter.print(fragment.wording());
  }
}
