package dev.cento.check;

import dev.cento.check.Declarations.Space;
import dev.cento.diagnostic.Suggestion;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.BookLimits;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks each statement against the book's declarations. */
final class StatementChecks {
  /** A grouped rule is copied for each member. */
  static final int MEMBERS = 100;

  private static final Set<Wording.Format> NUMERIC =
      Set.of(
          Wording.Format.PLAIN, Wording.Format.CENTS, Wording.Format.LOCAL, Wording.Format.GROUPED);

  private final Declarations declarations;
  private final Errors errors;
  private final Types types;
  private final Groups groups;

  StatementChecks(Declarations declarations, Groups groups, Errors errors) {
    this.groups = groups;
    this.declarations = declarations;
    this.errors = errors;
    this.types = new Types(declarations);
  }

  void check(Rulebook book) {
    for (Commented<Statement> item : book.items()) {
      errors.enter(item.value());
      Uses uses = new Uses(declarations, errors, groups, item.value());
      new One(uses, new ConditionChecks(declarations, types, uses, errors)).check(item.value());
    }
  }

  private void require(boolean holds, Object node, String message) {
    if (!holds) {
      errors.add(node, message);
    }
  }

  private void setting(Setting setting) {
    if (setting instanceof Setting.Format format) {
      require(
          format.version() >= 1 && format.version() <= Rulebook.FORMAT,
          format,
          "there is no format " + format.version() + "; the newest is " + Rulebook.FORMAT);
    } else if (setting instanceof Setting.Language language) {
      require(
          language.tag().matches("[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,8}"),
          language,
          "a language is given by its code, such as `en`, `fr` or `pt-BR`");
    } else if (setting instanceof Setting.Maximum maximum) {
      require(maximum.characters() > 0, maximum, "the maximum must be at least 1");
    } else if (setting instanceof Setting.Elision elision) {
      require(
          !elision.words().isBlank() && !elision.before().isEmpty(),
          elision,
          "`write` needs the words to change, and what they stand before");
    }
  }

  /** The checks of one statement. */
  private final class One {
    private final Uses uses;
    private final ConditionChecks conditions;

    One(Uses uses, ConditionChecks conditions) {
      this.uses = uses;
      this.conditions = conditions;
    }

    void check(Statement statement) {
      if (statement instanceof Rule rule) {
        rule(rule);
      } else if (statement instanceof FragmentSet set) {
        attributes(set.says());
        for (Commented<FragmentSet.Fragment> item : set.fragments()) {
          wording(item.value().wording());
          attributes(item.value().says());
          conditions.condition(item.value().when());
          weight(item.value().weight(), false);
        }
      } else if (statement instanceof Attribute attribute) {
        attribute(attribute);
      } else if (statement instanceof Statement.Define define) {
        conditions.value(define.value());
      } else if (statement instanceof Statement.DefineCondition define) {
        conditions.condition(define.condition());
      } else if (statement instanceof Statement.Order order) {
        order(order);
      } else if (statement instanceof Statement.Group group) {
        require(!group.letter().contains("_"), group, "a group's letter cannot hold `_`");
        require(
            group.size() >= 1 && group.size() <= MEMBERS,
            group,
            "a group has from 1 to " + MEMBERS + " members");
      } else if (statement instanceof Control control) {
        control(control);
      } else if (statement instanceof Test test) {
        test(test);
      } else if (statement instanceof Setting setting) {
        setting(setting);
      }
    }

    private void attribute(Attribute attribute) {
      Set<String> seen = new HashSet<>();
      for (String value : attribute.values()) {
        require(!value.isBlank(), value, "a blank value means absent, and cannot be listed");
        if (!seen.add(ValueType.folded(value))) {
          errors.add(value, Spelling.cite(value) + " is listed twice; letter case does not count");
        }
      }
      require(
          attribute.type() != Attribute.Type.LISTED || !seen.isEmpty(),
          attribute,
          "list at least one value");
      Statement.Group group = declarations.groupOf(attribute.name());
      if (group != null && attribute.from() != null) {
        require(
            attribute.from().endsWith(group.letter()),
            attribute,
            "the key must end in `" + group.letter() + "`, which stands for each member's number");
      }
      conditions.condition(attribute.needWhen());
    }

    private void rule(Rule rule) {
      wording(rule.wording());
      attributes(rule.says());
      conditions.condition(rule.when());
      weight(rule.weight(), rule instanceof Rule.Link);
      if (rule instanceof Rule.Link link) {
        link.after().forEach(this::after);
        if (link.label() != null && !Spelling.isName(link.label())) {
          errors.add(link.label(), Spelling.notAName(link.label()));
        }
      }
    }

    private void after(String name) {
      Statement rule = declarations.find(Space.RULE, name);
      if (rule instanceof Rule.Link
          || declarations.labelled(name) != null
          || declarations.find(Space.VALUE, name) instanceof Attribute) {
        return;
      }
      if (rule != null) {
        errors.add(name, "`%s` is a schema; a link follows one if it `continues`".formatted(name));
        return;
      }
      errors.unknown(
          name,
          "link, label or attribute",
          name,
          () -> {
            List<String> known = new ArrayList<>(declarations.labels());
            known.addAll(declarations.names(Rule.Link.class, Attribute.class));
            return known;
          });
    }

    private void order(Statement.Order order) {
      require(!order.attributes().isEmpty(), order, "an order needs an attribute");
      Set<String> seen = new HashSet<>();
      for (String name : order.attributes()) {
        uses.attributeOfAnyGroup(name, name);
        require(seen.add(name), name, Spelling.cite(name) + " is in this order twice");
      }
      conditions.condition(order.when());
      weight(order.weight(), false);
    }

    private void attributes(List<String> names) {
      names.forEach(name -> uses.attribute(name, name));
    }

    private void weight(Weight weight, boolean ofLink) {
      long total = Math.abs((long) weight.base());
      for (Weight.Term term : weight.terms()) {
        total += Math.abs((long) term.amount());
        if (ofLink && term.condition() instanceof Condition.After after) {
          after(after.name());
        } else {
          conditions.condition(term.condition());
        }
      }
      require(
          total <= (long) BookLimits.WEIGHT * Weight.SCALE,
          weight,
          "a weight and its terms can add up to " + BookLimits.WEIGHT);
    }

    private void wording(Wording wording) {
      for (Wording.Part part : wording.leaves().toList()) {
        if (part instanceof Wording.Pick pick) {
          uses.set(pick, pick.set());
        } else if (part instanceof Wording.Copy copy) {
          types.of(uses.value(copy, copy.name(), "")).ifPresent(type -> formats(copy, type));
        } else if (part instanceof Wording.Choice plural) {
          ValueType type = types.of(uses.value(plural, plural.name(), "")).orElse(ValueType.NUMBER);
          require(
              type.isNumber(),
              plural,
              "a plural goes by a number, and `" + plural.name() + "` is " + type.described());
        }
      }
    }

    private void formats(Wording.Copy copy, ValueType type) {
      for (Wording.Format format : copy.formats()) {
        if (NUMERIC.contains(format) != type.isNumber()) {
          errors.add(
              copy,
              "the format `%s` is for %s, and `%s` is %s"
                  .formatted(
                      Spelling.word(format.kind()),
                      type.isNumber() ? "texts" : "numbers",
                      copy.name(),
                      type.described()));
        }
      }
    }

    private void control(Control control) {
      if (control instanceof Control.AlwaysUse use) {
        use(use.name(), use.fragment(), true);
      } else if (control instanceof Control.NeverUse use) {
        use(use.name(), use.fragment(), false);
      } else if (control instanceof Control.AlwaysSay say) {
        require(!say.attributes().isEmpty(), say, "`always say` needs an attribute");
        attributes(say.attributes());
      } else if (control instanceof Control.NeverSay say) {
        require(
            !say.phrases().isEmpty() && say.phrases().stream().noneMatch(String::isBlank),
            say,
            "`never say` needs words to forbid");
      } else if (control instanceof Control.AlwaysAdd add) {
        wording(add.wording());
      }
      conditions.condition(control.when());
    }

    private void use(String name, @Nullable Wording fragment, boolean always) {
      if (fragment != null) {
        fragment(name, fragment);
        return;
      }
      List<Statement> named =
          Stream.of(Space.RULE, Space.ORDER, Space.SET)
              .map(space -> declarations.find(space, name))
              .filter(Objects::nonNull)
              .toList();
      if (named.isEmpty()) {
        errors.unknown(
            name,
            "rule",
            name,
            () ->
                declarations.names(
                    Rule.Schema.class, Rule.Link.class, Statement.Order.class, FragmentSet.class));
      } else if (always && (named.size() == 1 || named.get(1) instanceof FragmentSet)) {
        require(
            !(named.get(0) instanceof FragmentSet),
            name,
            "`always use` needs one of the set's wordings after its name");
      } else if (named.size() > 1) {
        errors.add(
            name,
            "`%s` names two things,%s and%s; rename one"
                .formatted(name, errors.place(named.get(0)), errors.place(named.get(1))));
      } else if (named.get(0) instanceof FragmentSet) {
        uses.set(name, name);
      }
    }

    private void fragment(String name, Wording wording) {
      FragmentSet set = uses.set(name, name);
      if (set != null
          && set.fragments().stream().noneMatch(f -> f.value().wording().equals(wording))) {
        List<String> known =
            set.fragments().stream().map(f -> DslPrinter.print(f.value().wording())).toList();
        errors.add(
            wording,
            "the set `%s` has no fragment with this wording%s"
                .formatted(name, Suggestion.didYouMean(DslPrinter.print(wording), known)));
      }
    }

    private void test(Test test) {
      require(!test.expectations().isEmpty(), test, "a test needs an `expect`");
      for (Test.Given given : test.given()) {
        String name = given.attribute();

        Attribute attribute = uses.attributeOfAnyGroup(name, name);
        if (attribute == null) {
          continue;
        }
        ValueType type = types.of(attribute);
        if (declarations.groupOf(name) != null) {
          String first = name.substring(0, name.lastIndexOf('_')) + "_1";
          errors.add(name, "a record holds a group's members by number, as in `" + first + "`");
        } else if (given.value() instanceof Value.Text one && !one.text().isBlank()) {
          conditions.literal(one.text(), Spelling.cite(name), type, one.text());
        } else if (given.value() instanceof Value.Items list && !list.items().isEmpty()) {
          require(type.isList(), given, "`" + name + "` is " + type.described() + ", not a list");
        }
      }
    }
  }
}
