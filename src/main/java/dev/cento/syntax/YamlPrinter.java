package dev.cento.syntax;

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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Prints a rulebook as YAML. docs/yaml.md lists the keys. */
final class YamlPrinter {
  private final ConditionPrinter conditions;

  private YamlPrinter(Rulebook book) {
    conditions = new ConditionPrinter(DslPrinter.listed(book));
  }

  static String print(Rulebook book) {
    YamlPrinter printer = new YamlPrinter(book);
    YamlBlock file = new YamlBlock();
    int header = printer.header(book.items(), file);
    List<String> statements = new ArrayList<>();
    Statement last = null;
    for (Commented<Statement> item : book.items().subList(header, book.items().size())) {
      if (last != null && (last instanceof Rule || !DslPrinter.sameRun(last, item.value()))) {
        statements.add("");
      }
      statements.addAll(commented(printer.statement(item.value()), item).asItem());
      last = item.value();
    }
    List<String> lines = file.nested("statements", statements).lines();
    return lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
  }

  /** Prints the first statements as keys of the file, while no key repeats, and counts them. */
  private int header(List<Commented<Statement>> items, YamlBlock file) {
    Set<String> keys = new HashSet<>();
    int count = 0;
    for (Commented<Statement> item : items) {
      List<String> lines = statement(item.value()).lines();
      String key = lines.get(0).substring(0, lines.get(0).indexOf(':'));
      if (!YamlReader.HEADER.contains(key)
          || !keys.add(key)
          || item.beside() != null
          || (!item.above().isEmpty() && !keys.add("comment"))) {
        break;
      }
      file.comment("comment", item.above()).lines().addAll(lines);
      count++;
    }
    return count;
  }

  private static YamlBlock commented(YamlBlock block, Commented<?> item) {
    return block.comment("comment", item.above()).text("beside", item.beside());
  }

  private YamlBlock statement(Statement statement) {
    YamlBlock block = new YamlBlock();
    if (statement instanceof Rule rule) {
      return rule(rule);
    } else if (statement instanceof Attribute attribute) {
      return attribute(attribute);
    } else if (statement instanceof FragmentSet set) {
      return block
          .word("fragment", set.name())
          .words("says", set.says())
          .blocks("wordings", set.fragments().stream().map(this::fragment).toList())
          .comment("closing", set.closing());
    } else if (statement instanceof Control control) {
      return when(control(control), control.when());
    } else if (statement instanceof Test test) {
      return test(test);
    } else if (statement instanceof Statement.Order order) {
      block.word("order", order.name()).list("attributes", order.attributes());
      return weight(when(block, order.when()), order.weight());
    } else if (statement instanceof Statement.Note note) {
      return note.lines().isEmpty() ? block.raw("note", "[]") : block.comment("note", note.lines());
    } else if (statement instanceof Statement.Include include) {
      return block.text("include", include.path());
    } else if (statement instanceof Statement.Group group) {
      return block.word("group", group.letter()).raw("up to", group.size());
    } else if (statement instanceof Statement.Define define) {
      return block
          .word("define", define.name())
          .expression("value", ConditionPrinter.lone(define.value()));
    } else if (statement instanceof Statement.DefineCondition define) {
      return block
          .word("define", define.name())
          .expression("when", conditions.text(define.condition()));
    }
    return setting((Setting) statement);
  }

  private static YamlBlock setting(Setting setting) {
    YamlBlock block = new YamlBlock();
    if (setting instanceof Setting.Name name) {
      return block.word("rulebook", name.name());
    } else if (setting instanceof Setting.Format format) {
      return block.raw("format", format.version());
    } else if (setting instanceof Setting.Language language) {
      return block.word("language", language.tag());
    } else if (setting instanceof Setting.Case letters) {
      return block.word("case", Spelling.word(letters.letters()));
    } else if (setting instanceof Setting.Lists lists) {
      return block.text("join lists with", lists.between()).text("and", lists.beforeLast());
    } else if (setting instanceof Setting.Sentences sentences) {
      return block.text("join sentences with", sentences.between());
    } else if (setting instanceof Setting.Numbers marks) {
      return block.text("thousands", marks.thousands()).text("decimals", marks.decimals());
    } else if (setting instanceof Setting.Elision elision) {
      return block
          .text("write", elision.words())
          .text("as", elision.replacement())
          .list("before", elision.before())
          .words("except", elision.except());
    }
    return block.raw("maximum", ((Setting.Maximum) setting).characters());
  }

  private YamlBlock attribute(Attribute attribute) {
    YamlBlock block = new YamlBlock().word("attribute", attribute.name());
    if (attribute.type() == Attribute.Type.LISTED) {
      block.list("values", attribute.values());
    } else {
      block.word("type", Spelling.word(attribute.type()));
    }
    block.text("from", attribute.from()).flag("subject", attribute.subject());
    if (attribute.importance() != null) {
      block.raw("importance", attribute.importance().toPlainString());
    }
    return attribute.need() == Attribute.Need.REQUIRED
        ? block
        : when(block.flag(Spelling.word(attribute.need()), true), attribute.needWhen());
  }

  private YamlBlock fragment(Commented<FragmentSet.Fragment> item) {
    FragmentSet.Fragment fragment = item.value();
    YamlBlock block =
        new YamlBlock().text("text", text(fragment.wording())).words("says", fragment.says());
    return commented(weight(when(block, fragment.when()), fragment.weight()), item);
  }

  private YamlBlock rule(Rule rule) {
    YamlBlock block =
        new YamlBlock()
            .word(rule instanceof Rule.Link ? "link" : "schema", rule.name())
            .text("text", text(rule.wording()))
            .flag("opens", rule.opens() && (rule.continues() || rule instanceof Rule.Link))
            .flag("continues", rule.continues());
    if (rule instanceof Rule.Link link) {
      block.words("after", link.after()).word("as", link.label()).flag("ends", link.ends());
    }
    return weight(when(block.words("says", rule.says()), rule.when()), rule.weight());
  }

  private static YamlBlock control(Control control) {
    YamlBlock block = new YamlBlock();
    if (control instanceof Control.AlwaysUse use) {
      return block.word("always use", use.name()).text("text", text(use.fragment()));
    } else if (control instanceof Control.NeverUse use) {
      return block.word("never use", use.name()).text("text", text(use.fragment()));
    } else if (control instanceof Control.AlwaysSay say) {
      return block.list("always say", say.attributes());
    } else if (control instanceof Control.NeverSay say) {
      return block.list("never say", say.phrases());
    }
    return block.text("always add", text(((Control.AlwaysAdd) control).wording()));
  }

  private static YamlBlock test(Test test) {
    YamlBlock record = new YamlBlock();
    for (Test.Given given : test.given()) {
      String key = YamlBlock.scalar(given.attribute());
      if (given.value() instanceof Value.Text one) {
        record.word(key, one.text());
      } else {
        record.list(key, given.value().items());
      }
    }
    List<YamlBlock> expected =
        test.expectations().stream()
            .map(e -> new YamlBlock().text(Spelling.word(e.kind()), e.text()))
            .toList();
    return new YamlBlock()
        .text("test", test.name())
        .nested("given", record.lines())
        .blocks("expect", expected);
  }

  private static @Nullable String text(@Nullable Wording wording) {
    return wording == null ? null : Quoting.unquoted(wording);
  }

  private YamlBlock when(YamlBlock block, Condition condition) {
    return condition.equals(Condition.ALWAYS)
        ? block
        : block.expression("when", conditions.text(condition));
  }

  private YamlBlock weight(YamlBlock block, Weight weight) {
    return weight.equals(Weight.ONE)
        ? block
        : block
            .raw("weight", Spelling.unscaled(weight.base()))
            .blocks("terms", weight.terms().stream().map(this::term).toList());
  }

  private YamlBlock term(Weight.Term term) {
    return new YamlBlock()
        .raw("add", Spelling.unscaled(term.amount()))
        .expression("if", conditions.text(term.condition()));
  }
}
