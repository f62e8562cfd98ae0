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
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Test;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the lines of one statement in a {@code .cento} file.
 *
 * @param listed the names whose values are listed, and so need no quotes
 * @param compact whether a set of one short fragment takes one line
 * @param comment the comment beside the statement
 */
record StatementPrinter(Set<String> listed, boolean compact, @Nullable String comment)
    implements Statement.Visitor<List<String>> {
  static final StatementPrinter PLAIN = new StatementPrinter(Set.of(), false, null);

  StatementPrinter beside(@Nullable String next) {
    return new StatementPrinter(listed, compact, next);
  }

  @Override
  public List<String> note(Statement.Note note) {
    return Stream.concat(note.lines().stream(), Stream.ofNullable(comment))
        .map(Comments::line)
        .toList();
  }

  @Override
  public List<String> include(Statement.Include include) {
    return lines(new Layout().add("include " + Quoting.quoted(include.path())));
  }

  @Override
  public List<String> group(Statement.Group group) {
    return lines(new Layout().add("group " + group.letter() + " up to " + group.size()));
  }

  @Override
  public List<String> define(Statement.Define define) {
    return lines(
        new Layout().add("define " + define.name() + " = " + conditions().value(define.value())));
  }

  @Override
  public List<String> defineCondition(Statement.DefineCondition define) {
    return lines(
        new Layout()
            .add("define " + define.name())
            .clause(Phrases.between("when ", conditions().phrases(define.condition()), "")));
  }

  @Override
  public List<String> textPart(Statement.TextPart part) {
    return lines(
        new Layout()
            .add("part " + part.name())
            .add(mark("maximum " + part.maximum() + " characters", part.maximum() != null))
            .add(mark("markup " + Spelling.word(part.markup()), part.markup() != Markup.NONE)));
  }

  @Override
  public List<String> order(Statement.Order order) {
    return lines(
        new Layout()
            .add(
                Phrases.between(
                    "order " + order.name() + ": ", Phrases.commas(order.attributes()), ""))
            .clause(when(order.when()))
            .clause(weight(order.weight())));
  }

  @Override
  public List<String> setting(Setting setting) {
    return lines(setting.accept(new Settings()));
  }

  @Override
  public List<String> control(Control control) {
    return lines(control.accept(new Controls()).clause(when(control.when())));
  }

  @Override
  public List<String> attribute(Attribute attribute) {
    Layout head = field("attribute ", attribute);
    return attribute.type() == Attribute.Type.RECORDS
        ? block(head, entries(attribute.fields(), field -> field("", field), List.of()))
        : lines(head);
  }

  @Override
  public List<String> table(Table table) {
    List<String> columns = table.columns().stream().map(StatementPrinter::column).toList();
    Layout head = new Layout().add(list("table " + table.attribute() + " gives ", columns));
    return table.file() != null
        ? lines(head.add("from " + Quoting.quoted(table.file())))
        : block(head, entries(table.rows(), row -> row(table, row), table.closing()));
  }

  @Override
  public List<String> fragmentSet(FragmentSet set) {
    Layout head =
        new Layout()
            .add("fragment " + set.name())
            .add(list("says ", set.says()))
            .add(each(set.each()))
            .add(mark("rotates", set.rotates()))
            .add(mark("proposed", set.proposed()));
    if (compact && comment == null && set.closing().isEmpty() && set.fragments().size() == 1) {
      Commented<FragmentSet.Fragment> only = set.fragments().get(0);
      String line =
          head.flat() + " { " + fragment(only.value()).flat() + " }" + tail(only.beside());
      if (only.above().isEmpty() && Layout.fits(line)) {
        return List.of(line);
      }
    }
    return block(head, entries(set.fragments(), this::fragment, set.closing()));
  }

  @Override
  public List<String> schema(Rule.Schema schema) {
    Layout start =
        new Layout()
            .add("schema " + schema.name())
            .text(Quoting.quoted(schema.wording()))
            .add(mark("opens", schema.opens() && schema.continues()))
            .add(mark("continues", schema.continues()));
    return rule(start, schema, schema.each());
  }

  @Override
  public List<String> link(Rule.Link link) {
    Layout start =
        new Layout()
            .add("link " + link.name())
            .text(Quoting.quoted(link.wording()))
            .add(mark("opens", link.opens()))
            .add(mark("continues", link.continues()))
            .add(list("after ", link.after()))
            .add(mark("as " + link.label(), link.label() != null))
            .add(mark("ends", link.ends()));
    return rule(start, link, null);
  }

  @Override
  public List<String> test(Test test) {
    List<String> inner = new ArrayList<>();
    if (!test.given().isEmpty()) {
      List<List<String>> given = test.given().stream().map(this::given).toList();
      inner.addAll(
          new Layout()
              .add(Phrases.between("given ", Phrases.commasBetween(given), ""))
              .lines(Layout.STEP, null, false));
    }
    for (Test.Expectation expectation : test.expectations()) {
      String start =
          "expect"
              + (expectation.part() == null ? "" : " in " + expectation.part())
              + (expectation.kind() == Test.Kind.EQUALS
                  ? ""
                  : " " + Spelling.word(expectation.kind()));
      inner.addAll(
          new Layout()
              .add(start)
              .text(Quoting.quoted(expectation.text()))
              .lines(Layout.STEP, null, false));
    }
    return block(new Layout().add("test " + Quoting.quoted(test.name())), inner);
  }

  private ConditionPrinter conditions() {
    return new ConditionPrinter(listed);
  }

  private List<String> lines(Layout layout) {
    return layout.lines("", comment, true);
  }

  private List<String> block(Layout head, List<String> inner) {
    List<String> lines = new ArrayList<>(List.of(head.flat() + " {" + tail(comment)));
    lines.addAll(inner);
    lines.add("}");
    return lines;
  }

  private static String tail(@Nullable String beside) {
    return beside == null ? "" : Layout.STEP + Comments.line(beside);
  }

  private static <T> List<String> entries(
      List<Commented<T>> entries, Function<T, Layout> print, List<String> closing) {
    List<String> lines = new ArrayList<>();
    for (Commented<T> entry : entries) {
      entry.above().forEach(line -> lines.add(Layout.STEP + Comments.line(line)));
      lines.addAll(print.apply(entry.value()).lines(Layout.STEP, entry.beside(), false));
    }
    closing.forEach(line -> lines.add(Layout.STEP + Comments.line(line)));
    return lines;
  }

  private List<String> rule(Layout start, Rule rule, @Nullable ForEach each) {
    return lines(
        start
            .add(mark("starts paragraph", rule.startsParagraph()))
            .add(mark("in " + rule.part(), rule.part() != null))
            .add(mark("proposed", rule.proposed()))
            .clause(each(each))
            .add(list("says ", rule.says()))
            .clause(when(rule.when()))
            .closing(weight(rule.weight())));
  }

  Layout fragment(FragmentSet.Fragment fragment) {
    return new Layout()
        .text(Quoting.quoted(fragment.wording()))
        .add(mark("proposed", fragment.proposed()))
        .add(list("says ", fragment.says()))
        .clause(when(fragment.when()))
        .clause(weight(fragment.weight()));
  }

  List<String> each(@Nullable ForEach each) {
    if (each == null) {
      return List.of();
    }
    List<String> phrases = new ArrayList<>(List.of("for each " + each.list()));
    phrases.addAll(condition("where ", each.where()));
    phrases.addAll(
        mark("by " + each.by() + (each.descending() ? " descending" : ""), each.by() != null));
    phrases.addAll(mark("first " + each.first(), each.first() != null));
    if (each.joined() != null) {
      phrases.add("joined " + Quoting.quoted(each.joined()));
    }
    return phrases;
  }

  private Layout field(String start, Attribute attribute) {
    Layout layout =
        new Layout()
            .add(
                Phrases.between(
                    start + attribute.name() + ": ",
                    type(attribute.type(), attribute.values()),
                    ""))
            .add(mark("or other", attribute.orOther()));
    if (attribute.from() != null) {
      layout.add("from " + Quoting.quoted(attribute.from()));
    }
    layout.add(mark("subject", attribute.subject()));
    if (attribute.importance() != null) {
      layout.add("importance " + attribute.importance().toPlainString());
    }
    if (attribute.need() != Attribute.Need.REQUIRED) {
      List<String> need = new ArrayList<>(List.of(Spelling.word(attribute.need())));
      need.addAll(when(attribute.needWhen()));
      layout.add(need);
    }
    return layout;
  }

  private static List<String> type(Attribute.Type type, List<String> values) {
    if (type != Attribute.Type.LISTED) {
      return List.of(Spelling.word(type == Attribute.Type.RECORDS ? Attribute.Type.LIST : type));
    }
    List<String> phrases = new ArrayList<>();
    for (String value : values) {
      // A lone bare word would read as a type.
      phrases.add((phrases.isEmpty() ? "" : "| ") + Quoting.literal(value, values.size() > 1));
    }
    return phrases;
  }

  private static String column(Table.Column column) {
    return column.type() == Attribute.Type.TEXT
        ? column.name()
        : column.name() + ": " + String.join(" ", type(column.type(), column.values()));
  }

  Layout row(Table table, Table.Row row) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < row.cells().size(); i++) {
      boolean bare =
          i < table.columns().size() && table.columns().get(i).type() == Attribute.Type.LISTED;
      cells.add(Quoting.literal(row.cells().get(i), bare));
    }
    return new Layout()
        .add(list(Quoting.literal(row.key(), listed.contains(table.attribute())) + ": ", cells));
  }

  /** A list of records takes a phrase for each. */
  private List<String> given(Test.Given given) {
    if (!(given.value() instanceof Value.RecordList list)) {
      return List.of(held(given.attribute(), given.value()));
    }
    List<String> members = new ArrayList<>();
    for (Map<String, Value> member : list.records()) {
      members.add(
          member.entrySet().stream()
              .map(field -> held(field.getKey(), field.getValue()))
              .collect(Collectors.joining(", ", "{ ", " }")));
    }
    return Phrases.between(given.attribute() + " = [", Phrases.commas(members), "]");
  }

  private String held(String name, Value value) {
    return name
        + " = "
        + (value instanceof Value.Text one
            ? Quoting.literal(one.text(), listed.contains(name))
            : "[" + String.join(", ", quoted(value.items())) + "]");
  }

  private List<String> when(Condition condition) {
    return condition("when ", condition);
  }

  private List<String> condition(String word, Condition condition) {
    return condition.equals(Condition.ALWAYS)
        ? List.of()
        : Phrases.between(word, conditions().phrases(condition), "");
  }

  private List<String> weight(Weight weight) {
    return weight.equals(Weight.ONE) ? List.of() : Phrases.between("weight ", amounts(weight), "");
  }

  List<String> amounts(Weight weight) {
    List<List<String>> amounts =
        new ArrayList<>(List.of(List.of(Spelling.unscaled(weight.base()))));
    for (Weight.Term term : weight.terms()) {
      String start = (term.amount() < 0 ? "" : "+") + Spelling.unscaled(term.amount()) + " if ";
      amounts.add(Phrases.between(start, conditions().phrases(term.condition()), ""));
    }
    return Phrases.commasBetween(amounts);
  }

  private static List<String> mark(String word, boolean present) {
    return present ? List.of(word) : List.of();
  }

  private static List<String> list(String start, List<String> items) {
    return items.isEmpty() ? List.of() : Phrases.between(start, Phrases.commas(items), "");
  }

  private static List<String> quoted(List<String> texts) {
    return texts.stream().map(Quoting::quoted).toList();
  }

  private static final class Settings implements Setting.Visitor<Layout> {
    @Override
    public Layout name(Setting.Name name) {
      return new Layout().add("rulebook " + tag(name.name()));
    }

    @Override
    public Layout format(Setting.Format format) {
      return new Layout().add("format " + format.version());
    }

    @Override
    public Layout language(Setting.Language language) {
      return new Layout().add("language " + tag(language.tag()));
    }

    @Override
    public Layout letterCase(Setting.Case letters) {
      return new Layout().add("case " + Spelling.word(letters.letters()));
    }

    @Override
    public Layout lists(Setting.Lists lists) {
      return new Layout()
          .add(
              "join lists with %s and %s"
                  .formatted(Quoting.quoted(lists.between()), Quoting.quoted(lists.beforeLast())));
    }

    @Override
    public Layout sentences(Setting.Sentences sentences) {
      return new Layout().add("join sentences with " + Quoting.quoted(sentences.between()));
    }

    @Override
    public Layout numbers(Setting.Numbers marks) {
      return new Layout()
          .add(
              "thousands %s decimals %s"
                  .formatted(Quoting.quoted(marks.thousands()), Quoting.quoted(marks.decimals())));
    }

    @Override
    public Layout elision(Setting.Elision elision) {
      return new Layout()
          .add("write " + Quoting.quoted(elision.words()))
          .add("as " + Quoting.quoted(elision.replacement()))
          .add(list("before ", quoted(elision.before())))
          .clause(list("except ", quoted(elision.except())));
    }

    @Override
    public Layout maximum(Setting.Maximum maximum) {
      return new Layout().add("maximum " + maximum.characters() + " characters");
    }

    @Override
    public Layout mainMarkup(Setting.MainMarkup markup) {
      return new Layout().add("markup " + Spelling.word(markup.markup()));
    }

    private static String tag(String tag) {
      boolean bare = List.of(tag.split("-", -1)).stream().allMatch(Spelling::isName);
      return bare ? tag : Quoting.quoted(tag);
    }
  }

  private static final class Controls implements Control.Visitor<Layout> {
    @Override
    public Layout alwaysUse(Control.AlwaysUse use) {
      return worded("always use " + use.name(), use.fragment());
    }

    @Override
    public Layout neverUse(Control.NeverUse use) {
      return worded("never use " + use.name(), use.fragment());
    }

    @Override
    public Layout alwaysSay(Control.AlwaysSay say) {
      return new Layout().add(list("always say ", say.attributes()));
    }

    @Override
    public Layout neverSay(Control.NeverSay say) {
      return new Layout().add(list("never say ", quoted(say.phrases())));
    }

    @Override
    public Layout alwaysAdd(Control.AlwaysAdd add) {
      return worded("always add", add.wording());
    }

    private static Layout worded(String head, @Nullable Wording wording) {
      Layout layout = new Layout().add(head);
      return wording == null ? layout : layout.text(Quoting.quoted(wording));
    }
  }
}
