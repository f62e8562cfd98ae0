package dev.cento.teach;

import dev.cento.check.Declarations;
import dev.cento.revise.BookEdits;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.NameUse.Role;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whatever holds a wording: a schema, a link, an added sentence, or one fragment of a set.
 *
 * @param body its wording, facts, condition, weight and mark, in the form of a fragment
 */
record Host(Statement statement, Fragment body) {
  static Host of(Rule rule) {
    return new Host(
        rule,
        new Fragment(rule.wording(), rule.says(), rule.when(), rule.weight(), rule.proposed()));
  }

  static List<Host> in(Rulebook book) {
    List<Host> hosts = new ArrayList<>();
    for (Statement statement : book.all(Statement.class)) {
      if (statement instanceof Rule rule) {
        hosts.add(of(rule));
      } else if (statement instanceof FragmentSet set) {
        set.fragments().forEach(fragment -> hosts.add(new Host(set, fragment.value())));
      } else if (statement instanceof Control.AlwaysAdd add) {
        hosts.add(new Host(add, new Fragment(add.wording(), List.of(), add.when(), Weight.ONE)));
      }
    }
    return hosts;
  }

  /** The names that a wording can copy or say, through any fragment of its sets too. */
  static Set<String> sayable(Rulebook book, Wording wording) {
    Set<String> names = new LinkedHashSet<>();
    Contents contents = Contents.of(wording);
    contents.all(Wording.Copy.class).forEach(copy -> names.add(copy.name()));
    for (Host host : in(book)) {
      if (host.statement instanceof FragmentSet && contents.used(Role.SET).contains(host.name())) {
        names.addAll(host.says());
        names.addAll(sayable(book, host.body.wording()));
      }
    }
    return names;
  }

  /** The node that a text's pieces name as their source. */
  Node node() {
    return statement instanceof FragmentSet ? body : statement;
  }

  /** The rule's name or the set's; empty for an added sentence. */
  String name() {
    Declarations.Declared declared = Declarations.declaredBy(statement);
    return declared == null ? "" : declared.name();
  }

  boolean isProposed() {
    return body.proposed() || (statement instanceof FragmentSet set && set.proposed());
  }

  /** The names that it may say in words. A set's own name counts only if it is an attribute's. */
  List<String> says() {
    return statement instanceof FragmentSet set
        ? Stream.of(List.of(set.name()), set.says(), body.says()).flatMap(List::stream).toList()
        : body.says();
  }

  /** The book with another body here. It is unchanged if this stands in an included file. */
  Rulebook replace(Rulebook book, Fragment changed) {
    if (statement instanceof FragmentSet set) {
      Rulebook result = BookEdits.replace(book, set, BookEdits.replace(set, body, changed));
      return result.equals(book) ? book : renameInHouseRules(result, changed.wording());
    }
    return BookEdits.replace(
        book,
        statement,
        statement instanceof Rule rule
            ? rule(rule, rule.name(), changed)
            : new Control.AlwaysAdd(changed.wording(), changed.when()));
  }

  /** The book with another fragment of this set, or another rule in this one's role, after it. */
  Rulebook addBeside(Rulebook book, String name, Fragment added) {
    if (statement instanceof FragmentSet set) {
      List<Commented<Fragment>> fragments = new ArrayList<>(set.fragments());
      fragments.add(Contents.of(set).all(Fragment.class).indexOf(body) + 1, Commented.bare(added));
      return BookEdits.replace(book, set, set.withFragments(fragments));
    }
    return statement instanceof Rule rule
        ? BookEdits.addAfter(book, rule::equals, Commented.bare(rule(rule, name, added)))
        : book;
  }

  /** Approving one fragment of a proposed set leaves the others proposed. */
  Rulebook approve(Rulebook book) {
    if (statement instanceof FragmentSet set && set.proposed()) {
      List<Commented<Fragment>> fragments =
          set.fragments().stream().map(i -> i.map(f -> f.withProposed(!f.equals(body)))).toList();
      return BookEdits.replace(book, set, set.withProposed(false).withFragments(fragments));
    }
    return replace(book, body.withProposed(false));
  }

  /** A house rule names a fragment by its wording. */
  private Rulebook renameInHouseRules(Rulebook book, Wording now) {
    Rulebook result = book;
    for (Control control : book.all(Control.class)) {
      if (control instanceof Control.AlwaysUse use && isNamed(use.name(), use.fragment())) {
        result = BookEdits.replace(result, use, new Control.AlwaysUse(name(), now, use.when()));
      } else if (control instanceof Control.NeverUse use && isNamed(use.name(), use.fragment())) {
        result = BookEdits.replace(result, use, new Control.NeverUse(name(), now, use.when()));
      }
    }
    return result;
  }

  private boolean isNamed(String set, @Nullable Wording fragment) {
    return set.equals(name()) && body.wording().equals(fragment);
  }

  private static Rule rule(Rule role, String name, Fragment body) {
    if (role instanceof Rule.Link link) {
      // Under another name, it needs a label for the same links to follow it.
      String label =
          link.label() != null || name.equals(link.name()) || link.ends()
              ? link.label()
              : link.name();
      return new Rule.Link(
          name,
          body.wording(),
          link.opens(),
          link.continues(),
          link.after(),
          label,
          link.ends(),
          body.says(),
          body.when(),
          body.weight(),
          link.part(),
          link.startsParagraph(),
          body.proposed());
    }
    return new Rule.Schema(
        name,
        body.wording(),
        role.opens(),
        role.continues(),
        body.says(),
        body.when(),
        body.weight(),
        role.part(),
        role.startsParagraph(),
        body.proposed(),
        ((Rule.Schema) role).each());
  }
}
