package dev.cento.check;

import dev.cento.check.Declarations.Space;
import dev.cento.diagnostic.Suggestion;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.ForEach;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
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
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one statement against the book's declarations. */
record StatementChecks(ConditionChecks conditions)
    implements Statement.Visitor<Void>, Control.Visitor<Void> {
  /** A grouped rule is copied for each member. */
  static final int MEMBERS = 100;

  private Errors errors() {
    return conditions.errors();
  }

  private Declarations declarations() {
    return conditions.declarations();
  }

  @Override
  public Void note(Statement.Note note) {

    return null;
  }

  @Override
  public Void include(Statement.Include include) {

    return null;
  }

  @Override
  public Void setting(Setting setting) {
    if (setting instanceof Setting.Format format) {
      errors()
          .require(
              format.version() >= 1 && format.version() <= Rulebook.FORMAT,
              format,
              "there is no format " + format.version() + "; the newest is " + Rulebook.FORMAT);
    } else if (setting instanceof Setting.Language language) {
      errors()
          .require(
              language.tag().matches("[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,8}"),
              language,
              "a language is given by its code, such as `en`, `fr` or `pt-BR`");
    } else if (setting instanceof Setting.Maximum maximum) {
      maximum(maximum, maximum.characters());
    } else if (setting instanceof Setting.Elision elision) {
      errors()
          .require(
              !elision.words().isBlank() && !elision.before().isEmpty(),
              elision,
              "`write` needs the words to change, and what they stand before");
    }
    errors().newer(setting instanceof Setting.MainMarkup, setting, "`markup`");
    return null;
  }

  @Override
  public Void group(Statement.Group group) {
    errors().require(!group.letter().contains("_"), group, "a group's letter cannot hold `_`");
    errors()
        .require(
            group.size() >= 1 && group.size() <= MEMBERS,
            group,
            "a group has from 1 to " + MEMBERS + " members");
    return null;
  }

  @Override
  public Void define(Statement.Define define) {
    conditions
        .value(define.value())
        .filter(type -> type.kind() == Attribute.Type.RECORDS)
        .ifPresent(type -> errors().add(define, "a list of records cannot be given a second name"));
    return null;
  }

  @Override
  public Void defineCondition(Statement.DefineCondition define) {
    conditions.condition(define.condition());
    return null;
  }

  @Override
  public Void textPart(Statement.TextPart part) {
    errors().newer(true, part, "a part");
    if (part.maximum() != null) {
      maximum(part, part.maximum());
    }
    return null;
  }

  @Override
  public Void attribute(Attribute attribute) {
    new AttributeChecks(conditions).attribute(attribute);
    return null;
  }

  @Override
  public Void table(Table table) {
    new AttributeChecks(conditions).table(table);
    return null;
  }

  @Override
  public Void order(Statement.Order order) {
    errors().require(!order.attributes().isEmpty(), order, "an order needs an attribute");
    Set<String> seen = new HashSet<>();
    for (String name : order.attributes()) {
      conditions.lookup().outer(name);
      errors().require(seen.add(name), name, Spelling.cite(name) + " is in this order twice");
    }
    conditions.condition(order.when());
    weight(order.weight(), false);
    return null;
  }

  @Override
  public Void fragmentSet(FragmentSet set) {
    errors().newer(set.rotates(), set, "`rotates`");
    errors().newer(set.proposed(), set, "`proposed`");
    inside(set.each()).ifPresent(inner -> inner.fragments(set));
    return null;
  }

  @Override
  public Void schema(Rule.Schema schema) {
    if (schema.each() != null && schema.each().joined() != null) {
      errors()
          .add(
              schema.each(),
              "`joined` is for a fragment set; a schema's sentences are joined as any others");
    }
    inside(schema.each()).ifPresent(inner -> inner.rule(schema, false));
    return null;
  }

  @Override
  public Void link(Rule.Link link) {
    rule(link, true);
    link.after().forEach(this::after);
    if (link.label() != null && !Spelling.isName(link.label())) {
      errors().add(link.label(), Spelling.notAName(link.label()));
    }
    return null;
  }

  @Override
  public Void test(Test test) {
    errors().require(!test.expectations().isEmpty(), test, "a test needs an `expect`");
    test.given().forEach(new AttributeChecks(conditions)::given);
    test.expectations().forEach(expectation -> conditions.lookup().part(expectation.part()));
    return null;
  }

  @Override
  public Void control(Control control) {
    control.accept((Control.Visitor<Void>) this);
    conditions.condition(control.when());
    return null;
  }

  @Override
  public Void alwaysUse(Control.AlwaysUse use) {
    use(use.name(), use.fragment(), true);
    return null;
  }

  @Override
  public Void neverUse(Control.NeverUse use) {
    use(use.name(), use.fragment(), false);
    return null;
  }

  @Override
  public Void alwaysSay(Control.AlwaysSay say) {
    errors().require(!say.attributes().isEmpty(), say, "`always say` needs an attribute");
    attributes(say.attributes());
    return null;
  }

  @Override
  public Void neverSay(Control.NeverSay say) {
    errors()
        .require(
            !say.phrases().isEmpty() && say.phrases().stream().noneMatch(String::isBlank),
            say,
            "`never say` needs words to forbid");
    return null;
  }

  @Override
  public Void alwaysAdd(Control.AlwaysAdd add) {
    new WordingChecks(conditions, add.wording()).check();
    return null;
  }

  private void maximum(Statement statement, int characters) {
    errors().require(characters > 0, statement, "the maximum must be at least 1");
  }

  /** The checks for what stands under a {@code for each}; empty if its list is wrong. */
  private Optional<StatementChecks> inside(@Nullable ForEach each) {
    if (each == null) {
      return Optional.of(this);
    }
    errors().newer(true, each, "`for each`");
    errors()
        .require(each.first() == null || each.first() > 0, each, "`first` must keep at least 1");
    if (!conditions.records(each.list(), "`for each`")) {
      return Optional.empty();
    }
    ConditionChecks choosing = conditions.within(each.list(), false);
    choosing.condition(each.where());
    String by = each.by();
    if (by != null
        && choosing.named(new Written(by), by, "").filter(ValueType::isList).isPresent()) {
      errors().add(by, "members cannot be sorted by `%s`, which is a list".formatted(by));
    }
    return Optional.of(new StatementChecks(conditions.within(each.list(), true)));
  }

  private void fragments(FragmentSet set) {
    if (declarations().listOf(set.name()) != null) {
      attributes(List.of(set.name()));
    }
    attributes(set.says());
    for (Commented<FragmentSet.Fragment> item : set.fragments()) {
      FragmentSet.Fragment fragment = item.value();
      errors().newer(fragment.proposed(), fragment, "`proposed`");
      new WordingChecks(conditions, fragment.wording()).check();
      attributes(fragment.says());
      conditions.condition(fragment.when());
      weight(fragment.weight(), false);
    }
  }

  private void rule(Rule rule, boolean isLink) {
    errors().newer(rule.proposed(), rule, "`proposed`");
    errors().newer(rule.startsParagraph(), rule, "`starts paragraph`");
    conditions.lookup().part(rule.part());
    new WordingChecks(conditions, rule.wording()).check();
    attributes(rule.says());
    conditions.condition(rule.when());
    weight(rule.weight(), isLink);
  }

  private void attributes(List<String> names) {
    names.forEach(name -> conditions.lookup().attribute(name));
  }

  private void after(String name) {
    Statement rule = declarations().find(Space.RULE, name);
    if (rule instanceof Rule.Link
        || declarations().labelled(name) != null
        || (declarations().find(Space.VALUE, name) instanceof Attribute
            && declarations().listOf(name) == null)) {
      return;
    }
    if (rule != null) {
      errors().add(name, "`%s` is a schema; a link follows one if it `continues`".formatted(name));
      return;
    }
    errors()
        .unknown(
            new Written(name),
            "link, label or attribute",
            name,
            () -> {
              List<String> known = new ArrayList<>(declarations().labels());
              known.addAll(declarations().names(Rule.Link.class, Attribute.class));
              return known;
            });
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
    errors()
        .require(
            total <= (long) BookLimits.WEIGHT * Weight.SCALE,
            weight,
            "a weight and its terms can add up to " + BookLimits.WEIGHT);
  }

  private void use(String name, @Nullable Wording fragment, boolean always) {
    if (fragment != null) {
      fragment(name, fragment, always);
      return;
    }
    List<Statement> named =
        Stream.of(Space.RULE, Space.ORDER, Space.SET)
            .map(space -> declarations().find(space, name))
            .filter(Objects::nonNull)
            .toList();
    if (named.isEmpty()) {
      errors()
          .unknown(
              new Written(name),
              "rule",
              name,
              () ->
                  declarations()
                      .names(
                          Rule.Schema.class,
                          Rule.Link.class,
                          Statement.Order.class,
                          FragmentSet.class));
    } else if (always && named.get(0) instanceof Rule rule && rule.proposed()) {
      errors().add(name, "`%s` is only proposed; remove that mark, or this rule".formatted(name));
    } else if (always && (named.size() == 1 || named.get(1) instanceof FragmentSet)) {
      errors()
          .require(
              !(named.get(0) instanceof FragmentSet),
              name,
              "`always use` needs one of the set's wordings after its name");
    } else if (named.size() > 1) {
      errors()
          .add(
              name,
              "`%s` names two things,%s and%s; rename one"
                  .formatted(name, errors().place(named.get(0)), errors().place(named.get(1))));
    } else if (named.get(0) instanceof FragmentSet) {
      conditions.lookup().withoutFields().set(new Written(name), name);
    }
  }

  private void fragment(String name, Wording wording, boolean always) {
    FragmentSet set = conditions.lookup().withoutFields().set(new Written(name), name);
    if (set != null
        && set.fragments().stream().noneMatch(f -> f.value().wording().equals(wording))) {
      List<String> known =
          set.fragments().stream().map(f -> DslPrinter.print(f.value().wording())).toList();
      errors()
          .add(
              wording,
              "the set `%s` has no fragment with this wording%s"
                  .formatted(name, Suggestion.didYouMean(DslPrinter.print(wording), known)));
    } else if (set != null
        && always
        && (set.proposed()
            || set.fragments().stream()
                .map(Commented::value)
                .filter(f -> f.wording().equals(wording))
                .allMatch(FragmentSet.Fragment::proposed))) {
      errors().add(wording, "this fragment is only proposed; remove that mark, or this rule");
    }
  }
}
