package dev.cento.syntax;

import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.ForEach;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Markup;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Test;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Prints a rulebook as YAML. docs/yaml.md lists the keys. */
final class YamlPrinter implements Statement.Visitor<YamlBlock> {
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
      statements.addAll(commented(item.value().accept(printer), item).asItem());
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
      List<String> lines = item.value().accept(this).lines();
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

  @Override
  public YamlBlock note(Statement.Note note) {
    return note.lines().isEmpty()
        ? new YamlBlock().raw("note", "[]")
        : new YamlBlock().comment("note", note.lines());
  }

  @Override
  public YamlBlock include(Statement.Include include) {
    return new YamlBlock().text("include", include.path());
  }

  @Override
  public YamlBlock group(Statement.Group group) {
    return new YamlBlock().word("group", group.letter()).raw("up to", group.size());
  }

  @Override
  public YamlBlock define(Statement.Define define) {
    return new YamlBlock()
        .word("define", define.name())
        .expression("value", conditions.lone(define.value()));
  }

  @Override
  public YamlBlock defineCondition(Statement.DefineCondition define) {
    return new YamlBlock()
        .word("define", define.name())
        .expression("when", conditions.text(define.condition()));
  }

  @Override
  public YamlBlock textPart(Statement.TextPart part) {
    return new YamlBlock()
        .word("part", part.name())
        .raw("maximum", part.maximum())
        .word("markup", part.markup() == Markup.NONE ? null : Spelling.word(part.markup()));
  }

  @Override
  public YamlBlock order(Statement.Order order) {
    YamlBlock block =
        new YamlBlock().word("order", order.name()).list("attributes", order.attributes());
    return weight(when(block, order.when()), order.weight());
  }

  @Override
  public YamlBlock setting(Setting setting) {
    return setting.accept(new Settings());
  }

  @Override
  public YamlBlock control(Control control) {
    return when(control.accept(new Controls()), control.when());
  }

  @Override
  public YamlBlock attribute(Attribute attribute) {
    return field("attribute", attribute);
  }

  @Override
  public YamlBlock table(Table table) {
    return new YamlBlock()
        .word("table", table.attribute())
        .blocks(
            "gives",
            table.columns().stream()
                .map(
                    column ->
                        type(
                            new YamlBlock().word("column", column.name()),
                            column.type(),
                            column.values()))
                .toList())
        .text("from", table.file())
        .blocks("rows", table.rows().stream().map(YamlPrinter::row).toList())
        .comment("closing", table.closing());
  }

  @Override
  public YamlBlock fragmentSet(FragmentSet set) {
    return each(new YamlBlock().word("fragment", set.name()).words("says", set.says()), set.each())
        .flag("rotates", set.rotates())
        .flag("proposed", set.proposed())
        .blocks("wordings", set.fragments().stream().map(this::fragment).toList())
        .comment("closing", set.closing());
  }

  @Override
  public YamlBlock schema(Rule.Schema schema) {
    YamlBlock block =
        new YamlBlock()
            .word("schema", schema.name())
            .text("text", text(schema.wording()))
            .flag("opens", schema.opens() && schema.continues())
            .flag("continues", schema.continues());
    return rule(each(block, schema.each()), schema);
  }

  @Override
  public YamlBlock link(Rule.Link link) {
    YamlBlock block =
        new YamlBlock()
            .word("link", link.name())
            .text("text", text(link.wording()))
            .flag("opens", link.opens())
            .flag("continues", link.continues())
            .words("after", link.after())
            .word("as", link.label())
            .flag("ends", link.ends());
    return rule(block, link);
  }

  @Override
  public YamlBlock test(Test test) {
    YamlBlock record = new YamlBlock();
    test.given().forEach(given -> given(record, given.attribute(), given.value()));
    List<YamlBlock> expected =
        test.expectations().stream()
            .map(e -> new YamlBlock().word("in", e.part()).text(Spelling.word(e.kind()), e.text()))
            .toList();
    return new YamlBlock()
        .text("test", test.name())
        .nested("given", record.lines())
        .blocks("expect", expected);
  }

  private YamlBlock field(String key, Attribute attribute) {
    YamlBlock block =
        type(new YamlBlock().word(key, attribute.name()), attribute.type(), attribute.values())
            .flag("or other", attribute.orOther())
            .text("from", attribute.from())
            .flag("subject", attribute.subject());
    if (attribute.importance() != null) {
      block.raw("importance", attribute.importance().toPlainString());
    }
    if (attribute.need() != Attribute.Need.REQUIRED) {
      when(block.flag(Spelling.word(attribute.need()), true), attribute.needWhen());
    }
    if (attribute.type() == Attribute.Type.RECORDS && attribute.fields().isEmpty()) {
      return block.raw("fields", "[]");
    }
    return block.blocks(
        "fields",
        attribute.fields().stream()
            .map(item -> commented(field("field", item.value()), item))
            .toList());
  }

  private static YamlBlock type(YamlBlock block, Attribute.Type type, List<String> values) {
    return type == Attribute.Type.LISTED
        ? block.list("values", values)
        : block.word(
            "type", Spelling.word(type == Attribute.Type.RECORDS ? Attribute.Type.LIST : type));
  }

  static YamlBlock row(Commented<Table.Row> row) {
    return commented(
        new YamlBlock().word("row", row.value().key()).list("gives", row.value().cells()), row);
  }

  private YamlBlock fragment(Commented<FragmentSet.Fragment> item) {
    FragmentSet.Fragment fragment = item.value();
    YamlBlock block =
        new YamlBlock()
            .text("text", text(fragment.wording()))
            .flag("proposed", fragment.proposed())
            .words("says", fragment.says());
    return commented(weight(when(block, fragment.when()), fragment.weight()), item);
  }

  private YamlBlock rule(YamlBlock block, Rule rule) {
    block
        .flag("starts paragraph", rule.startsParagraph())
        .word("in", rule.part())
        .flag("proposed", rule.proposed())
        .words("says", rule.says());
    return weight(when(block, rule.when()), rule.weight());
  }

  private YamlBlock each(YamlBlock block, @Nullable ForEach each) {
    return each == null
        ? block
        : condition(block.word("for each", each.list()), "where", each.where())
            .word("by", each.by())
            .flag("descending", each.descending())
            .raw("first", each.first())
            .text("joined", each.joined());
  }

  private static void given(YamlBlock record, String name, Value value) {
    String key = YamlBlock.scalar(name);
    if (value instanceof Value.Text one) {
      record.word(key, one.text());
    } else if (value instanceof Value.RecordList list) {
      List<YamlBlock> members = new ArrayList<>();
      for (Map<String, Value> fields : list.records()) {
        YamlBlock member = new YamlBlock();
        fields.forEach((field, held) -> given(member, field, held));
        members.add(member);
      }
      record.blocks(key, members);
    } else {
      record.list(key, value.items());
    }
  }

  private static @Nullable String text(@Nullable Wording wording) {
    return wording == null ? null : Quoting.unquoted(wording);
  }

  private YamlBlock when(YamlBlock block, Condition condition) {
    return condition(block, "when", condition);
  }

  private YamlBlock condition(YamlBlock block, String key, Condition condition) {
    return condition.equals(Condition.ALWAYS)
        ? block
        : block.expression(key, conditions.text(condition));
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

  private static final class Settings implements Setting.Visitor<YamlBlock> {
    @Override
    public YamlBlock name(Setting.Name name) {
      return new YamlBlock().word("rulebook", name.name());
    }

    @Override
    public YamlBlock format(Setting.Format format) {
      return new YamlBlock().raw("format", format.version());
    }

    @Override
    public YamlBlock language(Setting.Language language) {
      return new YamlBlock().word("language", language.tag());
    }

    @Override
    public YamlBlock letterCase(Setting.Case letters) {
      return new YamlBlock().word("case", Spelling.word(letters.letters()));
    }

    @Override
    public YamlBlock lists(Setting.Lists lists) {
      return new YamlBlock()
          .text("join lists with", lists.between())
          .text("and", lists.beforeLast());
    }

    @Override
    public YamlBlock sentences(Setting.Sentences sentences) {
      return new YamlBlock().text("join sentences with", sentences.between());
    }

    @Override
    public YamlBlock numbers(Setting.Numbers marks) {
      return new YamlBlock()
          .text("thousands", marks.thousands())
          .text("decimals", marks.decimals());
    }

    @Override
    public YamlBlock elision(Setting.Elision elision) {
      return new YamlBlock()
          .text("write", elision.words())
          .text("as", elision.replacement())
          .list("before", elision.before())
          .words("except", elision.except());
    }

    @Override
    public YamlBlock maximum(Setting.Maximum maximum) {
      return new YamlBlock().raw("maximum", maximum.characters());
    }

    @Override
    public YamlBlock mainMarkup(Setting.MainMarkup markup) {
      return new YamlBlock().word("markup", Spelling.word(markup.markup()));
    }
  }

  private static final class Controls implements Control.Visitor<YamlBlock> {
    @Override
    public YamlBlock alwaysUse(Control.AlwaysUse use) {
      return new YamlBlock().word("always use", use.name()).text("text", text(use.fragment()));
    }

    @Override
    public YamlBlock neverUse(Control.NeverUse use) {
      return new YamlBlock().word("never use", use.name()).text("text", text(use.fragment()));
    }

    @Override
    public YamlBlock alwaysSay(Control.AlwaysSay say) {
      return new YamlBlock().list("always say", say.attributes());
    }

    @Override
    public YamlBlock neverSay(Control.NeverSay say) {
      return new YamlBlock().list("never say", say.phrases());
    }

    @Override
    public YamlBlock alwaysAdd(Control.AlwaysAdd add) {
      return new YamlBlock().text("always add", text(add.wording()));
    }
  }
}
