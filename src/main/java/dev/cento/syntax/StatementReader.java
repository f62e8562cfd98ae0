package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Suggestion;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.grammar.CentoParser;
import dev.cento.syntax.grammar.CentoParser.ClauseContext;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds the model of one statement from its parse tree. */
final class StatementReader {
  private static final List<String> TYPES = List.of("text", "number", "list");

  private final TokenReader tokens;
  private final ConditionReader conditions;

  StatementReader(TokenReader tokens) {
    this.tokens = tokens;
    this.conditions = new ConditionReader(tokens);
  }

  Commented<Statement> read(CentoParser.StatementContext tree, Comments comments) {
    ParserRuleContext node = tree.getChild(ParserRuleContext.class, 0);
    Statement statement =
        node instanceof CentoParser.FragmentSetContext set ? set(set, comments) : statement(node);
    return comments.around(tokens.put(statement, node), node);
  }

  private Statement statement(ParserRuleContext node) {
    if (node instanceof CentoParser.WordingRuleContext rule) {
      return rule(rule);
    } else if (node instanceof CentoParser.AttributeContext attribute) {
      return attribute(attribute);
    } else if (node instanceof CentoParser.IncludeContext include) {
      return new Statement.Include(tokens.string(include.STRING()));
    } else if (node instanceof CentoParser.GroupContext group) {
      return new Statement.Group(tokens.name(group.name()), whole(group.NUMBER()));
    } else if (node instanceof CentoParser.DefineContext define) {
      String name = tokens.name(define.name());
      return define.value() == null
          ? new Statement.DefineCondition(name, when(define.when()))
          : new Statement.Define(name, conditions.value(define.value()));
    } else if (node instanceof CentoParser.OrderContext order) {
      Clauses clauses = new Clauses(order.clause(), "an order", "when", "weight");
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
      return new Setting.Format(whole(format.NUMBER()));
    } else if (node instanceof CentoParser.LanguageSettingContext language) {
      return new Setting.Language(tag(language.tag()));
    } else if (node instanceof CentoParser.CaseSettingContext letters) {
      String typed = letters.name().getText();
      return new Setting.Case(
          Spelling.constant(Setting.Letters.values(), "case", typed, tokens.at(letters.name())));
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
    return new Setting.Maximum(whole(((CentoParser.MaximumSettingContext) node).NUMBER()));
  }

  private String tag(CentoParser.TagContext tag) {
    return tag.STRING() == null ? TokenReader.word(tag) : tokens.string(tag.STRING());
  }

  private int whole(TerminalNode number) {
    return Spelling.whole(number.getText(), tokens.at(number.getSymbol()));
  }

  private Attribute attribute(CentoParser.AttributeContext node) {
    boolean listed = node.literal().size() > 1 || node.literal(0).name() == null;
    String from = null;
    BigDecimal importance = null;
    Attribute.Need need = Attribute.Need.REQUIRED;
    Condition needWhen = Condition.ALWAYS;
    Set<String> marks = new HashSet<>();
    for (CentoParser.MarkContext mark : node.mark()) {
      if (!marks.add(mark.getStart().getText())) {
        throw twice(mark);
      } else if (mark.FROM() != null) {
        from = tokens.string(mark.STRING());
      } else if (mark.IMPORTANCE() != null) {
        importance = Spelling.decimal(mark.number().getText(), tokens.at(mark.number()));
      } else if (mark.SUBJECT() == null) {
        if (need != Attribute.Need.REQUIRED) {
          throw new InputException(
              tokens.at(mark), "an attribute is `optional` or `silent`, not both");
        }
        need = mark.SILENT() == null ? Attribute.Need.OPTIONAL : Attribute.Need.SILENT;
        needWhen = when(mark.when());
      }
    }
    return new Attribute(
        tokens.name(node.name()),
        listed ? Attribute.Type.LISTED : type(node.literal(0)),
        listed ? tokens.literals(node.literal()) : List.of(),
        from,
        marks.contains("subject"),
        importance,
        need,
        needWhen);
  }

  private Attribute.Type type(CentoParser.LiteralContext word) {
    String typed = word.getText();
    if (!TYPES.contains(typed)) {
      String near = Suggestion.didYouMean(typed, TYPES);
      String all = "; use `text`, `number`, `list`, or values as in `yes | no` or `\"yes\"`";
      throw new InputException(
          tokens.at(word), "unknown type " + Spelling.cite(typed) + (near.isEmpty() ? all : near));
    }
    return Spelling.constant(
        java.util.Arrays.copyOf(Attribute.Type.values(), 4), "type", typed, tokens.at(word));
  }

  private FragmentSet set(CentoParser.FragmentSetContext node, Comments comments) {
    List<Commented<FragmentSet.Fragment>> fragments = new ArrayList<>();
    comments.enterBlock(node.OPEN_BRACE().getSymbol(), node.choice());
    for (CentoParser.ChoiceContext choice : node.choice()) {
      Clauses clauses = new Clauses(choice.clause(), "a fragment", "says", "when", "weight");
      FragmentSet.Fragment fragment =
          new FragmentSet.Fragment(
              tokens.wording(choice.text()), clauses.says(), clauses.when(), clauses.weight());
      fragments.add(comments.aroundFragment(tokens.put(fragment, choice), choice));
    }
    return new FragmentSet(
        tokens.name(node.name()),
        node.says() == null ? List.of() : tokens.names(node.says().names()),
        List.copyOf(fragments),
        comments.closing(node.getStop()));
  }

  private Rule rule(CentoParser.WordingRuleContext node) {
    String name = tokens.name(node.name());
    Wording wording = tokens.wording(node.text());
    if (node.SCHEMA() != null) {
      Clauses clauses =
          new Clauses(node.clause(), "a schema", "opens", "continues", "says", "when", "weight");
      boolean continues = clauses.has("continues");
      boolean opens = clauses.has("opens") || !continues;
      return new Rule.Schema(
          name, wording, opens, continues, clauses.says(), clauses.when(), clauses.weight());
    }
    Clauses clauses =
        new Clauses(
            node.clause(),
            "a link",
            "opens",
            "continues",
            "after",
            "as",
            "ends",
            "says",
            "when",
            "weight");
    return new Rule.Link(
        name,
        wording,
        clauses.has("opens"),
        clauses.has("continues"),
        clauses.after(),
        clauses.label(),
        clauses.has("ends"),
        clauses.says(),
        clauses.when(),
        clauses.weight());
  }

  private Control control(ParserRuleContext node) {
    if (node instanceof CentoParser.UseContext use) {
      String name = tokens.name(use.name());
      Wording fragment = use.text() == null ? null : tokens.wording(use.text());
      return use.ALWAYS() == null
          ? new Control.NeverUse(name, fragment, when(use.when()))
          : new Control.AlwaysUse(name, fragment, when(use.when()));
    } else if (node instanceof CentoParser.AlwaysSayContext say) {
      return new Control.AlwaysSay(tokens.names(say.names()), when(say.when()));
    } else if (node instanceof CentoParser.NeverSayContext say) {
      return new Control.NeverSay(tokens.strings(say.strings()), when(say.when()));
    }
    CentoParser.AlwaysAddContext add = (CentoParser.AlwaysAddContext) node;
    return new Control.AlwaysAdd(tokens.wording(add.text()), when(add.when()));
  }

  private Test test(CentoParser.TestContext node) {
    Set<String> seen = new HashSet<>();
    for (CentoParser.GivenContext given : node.given()) {
      if (!seen.add(TokenReader.word(given.name()))) {
        throw Spelling.twice(TokenReader.word(given.name()), tokens.at(given.name()));
      }
    }
    return new Test(
        tokens.string(node.STRING()),
        node.given().stream().map(this::given).toList(),
        node.expectation().stream().map(this::expectation).toList());
  }

  private Test.Given given(CentoParser.GivenContext node) {
    Value value =
        node.literal() != null
            ? new Value.Text(tokens.literal(node.literal()))
            : new Value.Items(
                node.literals() == null ? List.of() : tokens.literals(node.literals().literal()));
    return tokens.put(new Test.Given(tokens.name(node.name()), value), node);
  }

  private Test.Expectation expectation(CentoParser.ExpectationContext node) {
    Test.Kind kind = Test.Kind.EQUALS;
    if (node.CONTAINS() != null || node.LACKS() != null) {
      kind = node.LACKS() == null ? Test.Kind.CONTAINS : Test.Kind.LACKS;
    }
    return tokens.put(new Test.Expectation(kind, tokens.text(node.text())), node);
  }

  private Condition when(CentoParser.@Nullable WhenContext when) {
    return when == null ? Condition.ALWAYS : conditions.condition(when.condition());
  }

  private InputException twice(ParserRuleContext clause) {
    return Spelling.twice(clause.getStart().getText(), tokens.at(clause.getStart()));
  }

  /** The clauses of one rule, by their first word. */
  private final class Clauses {
    private final Map<String, ClauseContext> byWord = new HashMap<>();

    Clauses(List<ClauseContext> clauses, String owner, String... allowed) {
      for (ClauseContext clause : clauses) {
        String word = clause.getStart().getText();
        if (!List.of(allowed).contains(word)) {
          throw new InputException(
              tokens.at(clause.getStart()), owner + " cannot have `" + word + "`");
        }
        if (byWord.put(word, clause) != null) {
          throw twice(clause);
        }
      }
    }

    boolean has(String word) {
      return byWord.containsKey(word);
    }

    List<String> after() {
      ClauseContext clause = byWord.get("after");
      return clause == null ? List.of() : tokens.names(clause.names());
    }

    @Nullable String label() {
      ClauseContext clause = byWord.get("as");
      return clause == null ? null : tokens.name(clause.name());
    }

    List<String> says() {
      ClauseContext clause = byWord.get("says");
      return clause == null ? List.of() : tokens.names(clause.says().names());
    }

    Condition when() {
      ClauseContext clause = byWord.get("when");
      return StatementReader.this.when(clause == null ? null : clause.when());
    }

    Weight weight() {
      ClauseContext clause = byWord.get("weight");
      if (clause == null) {
        return Weight.ONE;
      }
      List<Weight.Term> terms =
          clause.weight().term().stream()
              .map(t -> new Weight.Term(scaled(t.number()), conditions.condition(t.condition())))
              .toList();
      return tokens.put(new Weight(scaled(clause.weight().number()), terms), clause);
    }

    private int scaled(CentoParser.NumberContext number) {
      return Spelling.scaled(number.getText(), tokens.at(number));
    }
  }
}
