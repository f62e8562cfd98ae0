package dev.cento.syntax;

import dev.cento.record.Value;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Markup;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.grammar.CentoParser;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;

/** Builds the model of one statement from its parse tree. */
final class StatementReader {
  private final TokenReader tokens;
  private final ConditionReader conditions;
  private final AttributeReader attributes;

  StatementReader(TokenReader tokens) {
    this.tokens = tokens;
    this.conditions = new ConditionReader(tokens);
    this.attributes = new AttributeReader(tokens, conditions);
  }

  Commented<Statement> read(CentoParser.StatementContext tree, Comments comments) {
    ParserRuleContext node = tree.getChild(ParserRuleContext.class, 0);
    return comments.around(tokens.put(statement(node, comments), node), node);
  }

  private Statement statement(ParserRuleContext node, Comments comments) {
    if (node instanceof CentoParser.WordingRuleContext rule) {
      return rule(rule);
    } else if (node instanceof CentoParser.AttributeContext attribute) {
      return attributes.attribute(attribute, comments);
    } else if (node instanceof CentoParser.TableContext table) {
      return attributes.table(table, comments);
    } else if (node instanceof CentoParser.FragmentSetContext set) {
      return set(set, comments);
    } else if (node instanceof CentoParser.PartContext part) {
      return part(part);
    } else if (node instanceof CentoParser.IncludeContext include) {
      return new Statement.Include(tokens.string(include.STRING()));
    } else if (node instanceof CentoParser.GroupContext group) {
      return new Statement.Group(tokens.name(group.name()), tokens.whole(group.NUMBER()));
    } else if (node instanceof CentoParser.DefineContext define) {
      String name = tokens.name(define.name());
      return define.value() == null
          ? new Statement.DefineCondition(name, conditions.when(define.when()))
          : new Statement.Define(name, conditions.value(define.value()));
    } else if (node instanceof CentoParser.OrderContext order) {
      Clauses clauses = clauses(order.clause(), "an order", "when weight");
      List<String> names = tokens.names(order.names());
      return new Statement.Order(
          tokens.name(order.name()), names, clauses.when(), clauses.weight());
    } else if (node instanceof CentoParser.TestContext test) {
      return test(test);
    }
    return node instanceof CentoParser.ControlContext ? control(node) : setting(node);
  }

  private Setting setting(ParserRuleContext node) {
    if (node instanceof CentoParser.NameSettingContext name) {
      return new Setting.Name(tag(name.tag()));
    } else if (node instanceof CentoParser.FormatSettingContext format) {
      return new Setting.Format(tokens.whole(format.NUMBER()));
    } else if (node instanceof CentoParser.LanguageSettingContext language) {
      return new Setting.Language(tag(language.tag()));
    } else if (node instanceof CentoParser.CaseSettingContext letters) {
      String typed = letters.name().getText();
      return new Setting.Case(
          Spelling.constant(Setting.Letters.values(), "case", typed, tokens.at(letters.name())));
    } else if (node instanceof CentoParser.MarkupSettingContext markup) {
      return new Setting.MainMarkup(markup(markup.name()));
    } else if (node instanceof CentoParser.ListsSettingContext lists) {
      return new Setting.Lists(tokens.string(lists.STRING(0)), tokens.string(lists.STRING(1)));
    } else if (node instanceof CentoParser.SentencesSettingContext sentences) {
      return new Setting.Sentences(tokens.string(sentences.STRING()));
    } else if (node instanceof CentoParser.NumbersSettingContext marks) {
      return new Setting.Numbers(tokens.string(marks.STRING(0)), tokens.string(marks.STRING(1)));
    } else if (node instanceof CentoParser.ElisionSettingContext elision) {
      return new Setting.Elision(
          tokens.string(elision.STRING(0)),
          tokens.string(elision.STRING(1)),
          tokens.strings(elision.strings(0)),
          elision.EXCEPT() == null ? List.of() : tokens.strings(elision.strings(1)));
    }
    return new Setting.Maximum(tokens.whole(((CentoParser.MaximumSettingContext) node).NUMBER()));
  }

  private String tag(CentoParser.TagContext tag) {
    return tag.STRING() == null ? TokenReader.word(tag) : tokens.string(tag.STRING());
  }

  private Statement part(CentoParser.PartContext node) {
    Integer maximum = null;
    Markup markup = Markup.NONE;
    Set<String> marks = new HashSet<>();
    for (CentoParser.PartMarkContext mark : node.partMark()) {
      if (!marks.add(mark.getStart().getText())) {
        throw tokens.twice(mark);
      } else if (mark.MAXIMUM() != null) {
        maximum = tokens.whole(mark.NUMBER());
      } else {
        markup = markup(mark.name());
      }
    }
    return new Statement.TextPart(tokens.name(node.name()), maximum, markup);
  }

  private Markup markup(CentoParser.NameContext word) {
    return Spelling.constant(Markup.values(), "markup", word.getText(), tokens.at(word));
  }

  private FragmentSet set(CentoParser.FragmentSetContext node, Comments comments) {
    Clauses head = clauses(node.clause(), "a fragment set", "says for rotates proposed");
    List<Commented<FragmentSet.Fragment>> fragments = new ArrayList<>();
    comments.enterBlock(node.OPEN_BRACE().getSymbol(), node.choice());
    for (CentoParser.ChoiceContext choice : node.choice()) {
      Clauses clauses = clauses(choice.clause(), "a fragment", "says when weight proposed");
      FragmentSet.Fragment fragment =
          new FragmentSet.Fragment(
              tokens.wording(choice.text()),
              clauses.says(),
              clauses.when(),
              clauses.weight(),
              clauses.has("proposed"));
      fragments.add(comments.aroundEntry(tokens.put(fragment, choice), choice));
    }
    return new FragmentSet(
        tokens.name(node.name()),
        head.says(),
        List.copyOf(fragments),
        comments.closing(node.getStop()),
        head.each(),
        head.has("rotates"),
        head.has("proposed"));
  }

  private Rule rule(CentoParser.WordingRuleContext node) {
    String name = tokens.name(node.name());
    Wording wording = tokens.wording(node.text());
    String shared = "opens continues in starts says when weight proposed";
    if (node.SCHEMA() != null) {
      Clauses clauses = clauses(node.clause(), "a schema", shared + " for");
      boolean continues = clauses.has("continues");
      return new Rule.Schema(
          name,
          wording,
          clauses.has("opens") || !continues,
          continues,
          clauses.says(),
          clauses.when(),
          clauses.weight(),
          clauses.name("in"),
          clauses.has("starts"),
          clauses.has("proposed"),
          clauses.each());
    }
    Clauses clauses = clauses(node.clause(), "a link", shared + " after as ends");
    return new Rule.Link(
        name,
        wording,
        clauses.has("opens"),
        clauses.has("continues"),
        clauses.after(),
        clauses.name("as"),
        clauses.has("ends"),
        clauses.says(),
        clauses.when(),
        clauses.weight(),
        clauses.name("in"),
        clauses.has("starts"),
        clauses.has("proposed"));
  }

  private Clauses clauses(List<CentoParser.ClauseContext> clauses, String owner, String allowed) {
    return new Clauses(tokens, conditions, clauses, owner, List.of(allowed.split(" ")));
  }

  private Control control(ParserRuleContext node) {
    if (node instanceof CentoParser.UseContext use) {
      String name = tokens.name(use.name());
      Wording fragment = use.text() == null ? null : tokens.wording(use.text());
      return use.ALWAYS() == null
          ? new Control.NeverUse(name, fragment, conditions.when(use.when()))
          : new Control.AlwaysUse(name, fragment, conditions.when(use.when()));
    } else if (node instanceof CentoParser.AlwaysSayContext say) {
      return new Control.AlwaysSay(tokens.names(say.names()), conditions.when(say.when()));
    } else if (node instanceof CentoParser.NeverSayContext say) {
      return new Control.NeverSay(tokens.strings(say.strings()), conditions.when(say.when()));
    }
    CentoParser.AlwaysAddContext add = (CentoParser.AlwaysAddContext) node;
    return new Control.AlwaysAdd(tokens.wording(add.text()), conditions.when(add.when()));
  }

  private Test test(CentoParser.TestContext node) {
    List<Test.Given> given = node.given().stream().map(this::given).toList();
    refuseRepeats(node.given());
    return new Test(
        tokens.string(node.STRING()),
        given,
        node.expectation().stream().map(this::expectation).toList());
  }

  private void refuseRepeats(List<? extends ParserRuleContext> values) {
    Set<String> seen = new HashSet<>();
    for (ParserRuleContext value : values) {
      if (!seen.add(Spelling.composed(value.getStart().getText()))) {
        throw tokens.twice(value);
      }
    }
  }

  private Test.Given given(CentoParser.GivenContext node) {
    Test.Given given =
        node.held() != null
            ? new Test.Given(tokens.name(node.held().name()), value(node.held()))
            : new Test.Given(
                tokens.name(node.name()),
                new Value.RecordList(node.member().stream().map(this::member).toList()));
    return tokens.put(given, node);
  }

  private Map<String, Value> member(CentoParser.MemberContext node) {
    refuseRepeats(node.held());
    Map<String, Value> member = new LinkedHashMap<>();
    node.held().forEach(held -> member.put(tokens.name(held.name()), value(held)));
    return member;
  }

  private Value value(CentoParser.HeldContext node) {
    return node.literal() != null
        ? new Value.Text(tokens.literal(node.literal()))
        : new Value.Items(
            node.literals() == null ? List.of() : tokens.literals(node.literals().literal()));
  }

  private Test.Expectation expectation(CentoParser.ExpectationContext node) {
    Test.Kind kind = Test.Kind.EQUALS;
    if (node.CONTAINS() != null || node.LACKS() != null) {
      kind = node.LACKS() == null ? Test.Kind.CONTAINS : Test.Kind.LACKS;
    }
    String part = node.IN() == null ? null : tokens.name(node.name());
    return tokens.put(new Test.Expectation(kind, tokens.text(node.text()), part), node);
  }
}
