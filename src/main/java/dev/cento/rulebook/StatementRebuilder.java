package dev.cento.rulebook;

import dev.cento.record.Value;
import dev.cento.rulebook.NameUse.Role;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rebuilds each kind of statement from the children that a {@link Rewriter} gives. */
final class StatementRebuilder implements Statement.Visitor<Statement>, Control.Visitor<Control> {
  private final Rewriter with;

  StatementRebuilder(Rewriter with) {
    this.with = with;
  }

  @Override
  public Statement note(Statement.Note old) {
    return old;
  }

  @Override
  public Statement include(Statement.Include old) {
    return old;
  }

  @Override
  public Statement setting(Setting old) {
    return old;
  }

  @Override
  public Statement group(Statement.Group old) {
    return new Statement.Group(declared(old.letter(), Role.VALUE, old), old.size());
  }

  @Override
  public Statement define(Statement.Define old) {
    return new Statement.Define(declared(old.name(), Role.VALUE, old), with.operand(old.value()));
  }

  @Override
  public Statement defineCondition(Statement.DefineCondition old) {
    return new Statement.DefineCondition(
        declared(old.name(), Role.CONDITION, old), with.condition(old.condition()));
  }

  @Override
  public Statement textPart(Statement.TextPart old) {
    return new Statement.TextPart(
        declared(old.name(), Role.PART, old), old.maximum(), old.markup());
  }

  @Override
  public Statement order(Statement.Order old) {
    return new Statement.Order(
        declared(old.name(), Role.RULE, old),
        with.values(old.attributes(), old),
        with.condition(old.when()),
        with.weight(old.weight()));
  }

  @Override
  public Statement attribute(Attribute old) {
    return new Attribute(
        declared(old.name(), Role.VALUE, old),
        old.type(),
        old.values(),
        old.from(),
        old.subject(),
        old.importance(),
        old.need(),
        with.condition(old.needWhen()),
        old.orOther(),
        old.fields().stream()
            .map(item -> item.map(field -> (Attribute) with.statement(field)))
            .toList());
  }

  @Override
  public Statement table(Table old) {
    return new Table(
        with.value(old.attribute(), old),
        old.columns().stream().map(this::column).toList(),
        old.file(),
        old.rows(),
        old.closing());
  }

  @Override
  public Statement fragmentSet(FragmentSet old) {
    return new FragmentSet(
        declared(old.name(), Role.SET, old),
        with.values(old.says(), old),
        old.fragments().stream().map(item -> item.map(with::fragment)).toList(),
        old.closing(),
        each(old.each()),
        old.rotates(),
        old.proposed());
  }

  @Override
  public Statement schema(Rule.Schema old) {
    return new Rule.Schema(
        declared(old.name(), Role.RULE, old),
        with.wording(old.wording()),
        old.opens(),
        old.continues(),
        with.values(old.says(), old),
        with.condition(old.when()),
        with.weight(old.weight()),
        part(old.part(), old),
        old.startsParagraph(),
        old.proposed(),
        each(old.each()));
  }

  @Override
  public Statement link(Rule.Link old) {
    return new Rule.Link(
        declared(old.name(), Role.RULE, old),
        with.wording(old.wording()),
        old.opens(),
        old.continues(),
        old.after().stream().map(name -> with.used(name, Role.LABEL, old)).toList(),
        old.label() == null ? null : declared(old.label(), Role.LABEL, old),
        old.ends(),
        with.values(old.says(), old),
        with.condition(old.when()),
        with.weight(old.weight()),
        part(old.part(), old),
        old.startsParagraph(),
        old.proposed());
  }

  @Override
  public Statement control(Control old) {
    return old.accept((Control.Visitor<Control>) this);
  }

  @Override
  public Statement test(Test old) {
    return new Test(
        old.name(),
        old.given().stream().map(this::given).toList(),
        old.expectations().stream().map(this::expectation).toList());
  }

  @Override
  public Control alwaysUse(Control.AlwaysUse old) {
    return new Control.AlwaysUse(
        target(old.name(), old.fragment(), old),
        fragment(old.fragment()),
        with.condition(old.when()));
  }

  @Override
  public Control neverUse(Control.NeverUse old) {
    return new Control.NeverUse(
        target(old.name(), old.fragment(), old),
        fragment(old.fragment()),
        with.condition(old.when()));
  }

  @Override
  public Control alwaysSay(Control.AlwaysSay old) {
    return new Control.AlwaysSay(with.values(old.attributes(), old), with.condition(old.when()));
  }

  @Override
  public Control neverSay(Control.NeverSay old) {
    return new Control.NeverSay(old.phrases(), with.condition(old.when()));
  }

  @Override
  public Control alwaysAdd(Control.AlwaysAdd old) {
    return new Control.AlwaysAdd(with.wording(old.wording()), with.condition(old.when()));
  }

  private String declared(String name, Role role, Node node) {
    return with.name(new NameUse(name, role, true, node));
  }

  private String target(String name, @Nullable Wording fragment, Control control) {
    return with.used(name, fragment == null ? Role.RULE : Role.SET, control);
  }

  private @Nullable Wording fragment(@Nullable Wording wording) {
    return wording == null ? null : with.wording(wording);
  }

  private @Nullable ForEach each(@Nullable ForEach each) {
    return each == null ? null : with.each(each);
  }

  private @Nullable String part(@Nullable String name, Node node) {
    return name == null ? null : with.used(name, Role.PART, node);
  }

  private Table.Column column(Table.Column old) {
    return Rewriter.kept(
        old, new Table.Column(declared(old.name(), Role.VALUE, old), old.type(), old.values()));
  }

  private Test.Given given(Test.Given old) {
    return Rewriter.kept(
        old, new Test.Given(with.value(old.attribute(), old), members(old.value(), old)));
  }

  private Value members(Value value, Test.Given given) {
    if (!(value instanceof Value.RecordList list)) {
      return value;
    }
    List<Map<String, Value>> members = new ArrayList<>();
    for (Map<String, Value> member : list.records()) {
      Map<String, Value> renamed = new LinkedHashMap<>();
      member.forEach((field, held) -> renamed.put(with.value(field, given), held));
      members.add(renamed);
    }
    return new Value.RecordList(members);
  }

  private Test.Expectation expectation(Test.Expectation old) {
    return Rewriter.kept(old, new Test.Expectation(old.kind(), old.text(), part(old.part(), old)));
  }
}
