package dev.cento.syntax;

import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.ForEach;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Markup;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Test;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.grammar.CentoLexer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random rulebooks that need not make sense: every form, keywords for names, awkward texts. */
final class WildBooks {
  private static final List<String> KEYWORDS =
      IntStream.range(1, CentoLexer.COLON)
          .mapToObj(type -> CentoLexer.VOCABULARY.getLiteralName(type).replace("'", ""))
          .toList();
  private static final List<String> NAMES =
      List.of(
          "not",
          "has",
          "after",
          "in",
          "and",
          "or",
          "else",
          "previous",
          "next",
          "contains",
          "weight",
          "text",
          "type",
          "n",
          "end",
          "名前",
          "é_1",
          "NO",
          "null",
          "true",
          "_1",
          "comment",
          "𠮷");
  private static final List<String> BITS =
      List.of(
          "a",
          " ",
          "words go on. ",
          "and on and on and on ",
          "\"",
          "'",
          "\\",
          "${",
          "#{",
          "*/",
          "😀",
          "{",
          "}",
          "<",
          ">",
          "[",
          "]",
          "|",
          "#",
          " #",
          ": ",
          "- ",
          "\n",
          "\r",
          "\t",
          "“",
          "”",
          "é",
          "\u00A0",
          "\u2028",
          "\u0085",
          "\u0000",
          "\uFEFF",
          "0600",
          "4.50",
          "NO",
          "~",
          "null",
          "*g",
          "&g",
          "!t",
          "\\u0041",
          "。",
          "1e3",
          "0x1F",
          "-1",
          "---");
  private static final List<String> NUMBERS = List.of("0", "-5", "+5", "0600", "4.50", ".5", "12");

  private final Random random;

  WildBooks(long seed) {
    random = new Random(seed);
  }

  Rulebook book() {
    List<Commented<Statement>> items = new ArrayList<>(some(1, 12, this::item));
    if (chance(2)) {
      items.add(0, Commented.bare(new Setting.Format(Rulebook.FORMAT)));
    }
    return new Rulebook(items);
  }

  private Commented<Statement> item() {
    return chance(10)
        ? Commented.bare(new Statement.Note(some(1, 3, this::comment)))
        : commented(statement());
  }

  private <T> Commented<T> commented(T value) {
    List<String> above = chance(3) ? some(1, 2, this::comment) : List.of();
    return new Commented<>(above, value, chance(3) ? comment() : null);
  }

  private Statement statement() {
    return switch (random.nextInt(18)) {
      case 0 -> setting();
      case 1 -> chance(2) ? new Statement.Include(text()) : new Statement.Group(name(), 8);
      case 2, 3 -> attribute();
      case 4 -> new Statement.Define(name(), operand(3));
      case 5 -> new Statement.DefineCondition(name(), condition(3));
      case 6, 7 ->
          new FragmentSet(
              name(),
              names(0),
              some(0, 3, () -> commented(fragment())),
              some(0, 1, this::comment),
              each(),
              chance(4),
              chance(4));
      case 8 -> new Statement.Order(name(), names(1), when(), weight());
      case 9 -> control();
      case 10 -> test();
      case 11 -> table();
      case 12 ->
          new Statement.TextPart(name(), chance(2) ? 40 : null, pick(List.of(Markup.values())));
      default -> rule();
    };
  }

  private Setting setting() {
    return switch (random.nextInt(10)) {
      case 0 -> new Setting.Name(chance(2) ? name() : text());
      case 1 -> new Setting.Format(random.nextInt(1, 3));
      case 2 -> new Setting.Language(pick(List.of("en", "no", "pt-BR", "es-419", "to")));
      case 3 -> new Setting.Case(pick(List.of(Setting.Letters.values())));
      case 4 -> new Setting.Lists(text(), text());
      case 5 -> new Setting.Sentences(text());
      case 6 -> new Setting.Numbers(text(), text());
      case 7 -> new Setting.Elision(text(), text(), texts(1), texts(0));
      case 8 -> new Setting.MainMarkup(pick(List.of(Markup.values())));
      default -> new Setting.Maximum(160);
    };
  }

  private Attribute attribute() {
    return chance(5)
        ? field(Attribute.Type.LIST).withFields(some(0, 3, () -> commented(field(type()))))
        : field(type());
  }

  private Attribute.Type type() {
    Attribute.Type type = pick(List.of(Attribute.Type.values()));
    return type == Attribute.Type.RECORDS ? Attribute.Type.LISTED : type;
  }

  private Attribute field(Attribute.Type type) {
    Attribute.Need need = pick(List.of(Attribute.Need.values()));
    boolean listed = type == Attribute.Type.LISTED;
    return new Attribute(
        name(),
        type,
        listed ? texts(1) : List.of(),
        chance(3) ? text() : null,
        chance(3),
        chance(3) ? new BigDecimal(pick(NUMBERS)) : null,
        need,
        need == Attribute.Need.REQUIRED ? Condition.ALWAYS : when(),
        listed && chance(2),
        List.of());
  }

  private Table table() {
    List<Table.Column> columns = some(1, 3, this::column);
    return chance(3)
        ? new Table(name(), columns, text(), List.of(), List.of())
        : new Table(
            name(),
            columns,
            null,
            some(0, 3, () -> commented(new Table.Row(value(), texts(1)))),
            some(0, 1, this::comment));
  }

  private Table.Column column() {
    Attribute.Type type = type();
    return new Table.Column(name(), type, type == Attribute.Type.LISTED ? texts(1) : List.of());
  }

  private FragmentSet.Fragment fragment() {
    return new FragmentSet.Fragment(wording(2), names(0), when(), weight(), chance(4));
  }

  private ForEach each() {
    if (!chance(3)) {
      return null;
    }
    String by = chance(2) ? name() : null;
    return new ForEach(
        name(),
        when(),
        by,
        by != null && chance(2),
        chance(2) ? 3 : null,
        chance(2) ? text() : null);
  }

  private Rule rule() {
    boolean continues = chance(2);
    String part = chance(3) ? name() : null;
    if (chance(2)) {
      boolean opens = !continues || chance(2);
      return new Rule.Schema(
          name(),
          wording(2),
          opens,
          continues,
          names(0),
          when(),
          weight(),
          part,
          chance(4),
          chance(4),
          each());
    }
    String label = chance(2) ? name() : null;
    return new Rule.Link(
        name(),
        wording(2),
        chance(2),
        continues,
        names(0),
        label,
        chance(2),
        names(0),
        when(),
        weight(),
        part,
        chance(4),
        chance(4));
  }

  private Control control() {
    return switch (random.nextInt(5)) {
      case 0 -> new Control.AlwaysUse(name(), chance(2) ? wording(1) : null, when());
      case 1 -> new Control.NeverUse(name(), chance(2) ? wording(1) : null, when());
      case 2 -> new Control.AlwaysSay(names(1), when());
      case 3 -> new Control.NeverSay(texts(1), when());
      default -> new Control.AlwaysAdd(wording(2), when());
    };
  }

  private Test test() {
    List<Test.Given> given = new ArrayList<>();
    for (String name : names(0).stream().distinct().toList()) {
      given.add(
          new Test.Given(
              name, chance(4) ? new Value.RecordList(some(1, 4, this::member)) : held()));
    }
    return new Test(
        text(),
        given,
        some(
            0,
            3,
            () ->
                new Test.Expectation(
                    pick(List.of(Test.Kind.values())), text(), chance(3) ? name() : null)));
  }

  private Map<String, Value> member() {
    Map<String, Value> member = new LinkedHashMap<>();
    names(0).forEach(name -> member.put(name, held()));
    return member;
  }

  private Value held() {
    return chance(3) ? new Value.Items(texts(0)) : new Value.Text(value());
  }

  private Wording wording(int depth) {
    return new Wording(some(0, 5, () -> part(depth)));
  }

  private Wording.Part part(int depth) {
    return switch (random.nextInt(depth > 0 ? 7 : 6)) {
      case 0 -> new Wording.Copy(name(), some(0, 2, this::format));
      case 1 -> new Wording.Pick(name());
      case 2 -> new Wording.Choice(name(), some(1, 4, this::text));
      case 3 -> new Wording.Series(names(2), pick(List.of(Wording.Conjunction.values())));
      case 6 -> new Wording.Optional(wording(depth - 1));
      default -> new Wording.Words(text());
    };
  }

  private Wording.Format format() {
    String argument = chance(2) ? "" : chance(2) ? "h:mm (a)" : text().strip();
    return new Wording.Format(pick(List.of(Wording.Format.Kind.values())), argument);
  }

  private Weight weight() {
    Supplier<Weight.Term> term = () -> new Weight.Term(random.nextInt(-9999, 9999), condition(1));
    return chance(3) ? Weight.ONE : new Weight(random.nextInt(-5000, 20_000), some(0, 2, term));
  }

  private Condition when() {
    return chance(3) ? Condition.ALWAYS : condition(2);
  }

  private Condition condition(int depth) {
    return switch (random.nextInt(depth > 0 ? 10 : 6)) {
      case 0 -> new Condition.Has(operand(1));
      case 1 ->
          new Condition.Compare(operand(2), pick(List.of(Condition.Relation.values())), operand(2));
      case 2 -> new Condition.In(operand(1), chance(2), texts(1));
      case 3 -> new Condition.Contains(name(), value());
      case 4 -> new Condition.Named(name());
      case 5 -> new Condition.After(name());
      case 6 -> Condition.all(some(2, 3, () -> condition(depth - 1)));
      case 7 -> Condition.any(some(2, 3, () -> condition(depth - 1)));
      default -> new Condition.Not(condition(depth - 1));
    };
  }

  private Operand operand(int depth) {
    return switch (random.nextInt(depth > 0 ? 11 : 7)) {
      case 0 -> new Operand.Quoted(text());
      case 1 -> new Operand.Numeral(pick(NUMBERS));
      case 2 -> chance(2) ? new Operand.Previous(name()) : new Operand.Next(name());
      case 7, 8 ->
          new Operand.Binary(
              operand(depth - 1), pick(List.of(Operand.Operator.values())), operand(depth - 1));
      case 9 -> {
        Operand.Function function = pick(List.of(Operand.Function.values()));
        yield new Operand.Call(
            function, some(function.arity(), function.arity(), () -> operand(depth - 1)));
      }
      case 10 -> {
        Operand.Total total = pick(List.of(Operand.Total.values()));
        yield new Operand.Aggregate(
            total,
            total == Operand.Total.COUNT ? null : operand(depth - 1),
            name(),
            chance(4) ? condition(0) : Condition.ALWAYS);
      }
      default -> new Operand.Name(name());
    };
  }

  private String name() {
    return pick(chance(3) ? KEYWORDS : NAMES);
  }

  private List<String> names(int least) {
    return some(least, chance(10) ? 30 : 2, this::name);
  }

  private String text() {
    return String.join("", some(0, chance(10) ? 60 : 4, () -> pick(BITS)));
  }

  private String value() {
    return chance(2) ? text() : chance(2) ? name() : pick(NUMBERS);
  }

  private List<String> texts(int least) {
    return some(least, chance(10) ? 20 : 3, this::value);
  }

  private String comment() {
    return text().replaceAll("[\r\n]", "").stripTrailing();
  }

  private boolean chance(int oneIn) {
    return random.nextInt(oneIn) == 0;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private <T> List<T> some(int least, int most, Supplier<T> make) {
    return Stream.generate(make).limit(random.nextInt(least, most + 1)).toList();
  }
}
