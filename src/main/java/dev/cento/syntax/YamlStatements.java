package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Suggestion;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Builds a statement from a YAML mapping. docs/yaml.md lists the keys. */
final class YamlStatements {
  /** The reader for each key that tells a statement's kind; it is given that key. */
  private static final Map<String, BiFunction<YamlFields, String, Statement>> KINDS =
      Map.ofEntries(
          Map.entry("note", (f, k) -> new Statement.Note(f.lines(k))),
          Map.entry("rulebook", (f, k) -> new Setting.Name(f.word(k))),
          Map.entry("format", (f, k) -> new Setting.Format(f.whole(k))),
          Map.entry("language", (f, k) -> new Setting.Language(f.word(k))),
          Map.entry("case", (f, k) -> new Setting.Case(f.constant(k, Setting.Letters.values()))),
          Map.entry("join lists with", (f, k) -> new Setting.Lists(f.text(k), f.text("and"))),
          Map.entry("join sentences with", (f, k) -> new Setting.Sentences(f.text(k))),
          Map.entry("thousands", (f, k) -> new Setting.Numbers(f.text(k), f.text("decimals"))),
          Map.entry("write", YamlStatements::elision),
          Map.entry("maximum", (f, k) -> new Setting.Maximum(f.whole(k))),
          Map.entry("markup", (f, k) -> new Setting.MainMarkup(f.constant(k, Markup.values()))),
          Map.entry("part", YamlStatements::part),
          Map.entry("table", YamlStatements::table),
          Map.entry("include", (f, k) -> new Statement.Include(f.word(k))),
          Map.entry("group", (f, k) -> new Statement.Group(f.name(k), f.whole("up to"))),
          Map.entry("attribute", YamlStatements::attribute),
          Map.entry("define", YamlStatements::define),
          Map.entry("fragment", YamlStatements::set),
          Map.entry("schema", YamlStatements::schema),
          Map.entry("link", YamlStatements::link),
          Map.entry("order", YamlStatements::order),
          Map.entry("always use", (f, k) -> new Control.AlwaysUse(f.name(k), chosen(f), f.when())),
          Map.entry("never use", (f, k) -> new Control.NeverUse(f.name(k), chosen(f), f.when())),
          Map.entry("always say", (f, k) -> new Control.AlwaysSay(f.someNames(k), f.when())),
          Map.entry("never say", (f, k) -> new Control.NeverSay(f.someTexts(k), f.when())),
          Map.entry("always add", (f, k) -> new Control.AlwaysAdd(f.wording(k), f.when())),
          Map.entry("test", YamlStatements::test));

  private static final Attribute.Type[] TYPES = {
    Attribute.Type.TEXT,
    Attribute.Type.NUMBER,
    Attribute.Type.LIST,
    Attribute.Type.DATE,
    Attribute.Type.TIME
  };

  /** Beside {@code part}, these keys are its own and not the main text's. */
  private static final Set<String> OF_PART = Set.of("maximum", "markup");

  private YamlStatements() {}

  static Commented<Statement> read(YamlFields fields) {
    List<String> kinds =
        fields.keys().stream()
            .filter(KINDS::containsKey)
            .filter(key -> !(fields.keys().contains("part") && OF_PART.contains(key)))
            .toList();
    if (kinds.size() > 1) {
      throw new InputException(
          fields.at(kinds.get(1)),
          "`" + kinds.get(1) + "` begins another statement; put `- ` before it");
    }
    String kind = kinds.isEmpty() ? "" : kinds.get(0);
    BiFunction<YamlFields, String, Statement> reader = KINDS.get(kind);
    if (reader == null) {
      throw unknownKind(fields);
    }
    Commented<Statement> item = fields.commented(fields.put(reader.apply(fields, kind), kind));
    fields.finish();
    return item;
  }

  private static InputException unknownKind(YamlFields fields) {
    String first = fields.keys().stream().findFirst().orElse("");
    Optional<String> near = Suggestion.nearest(first, KINDS.keySet());
    return new InputException(
        fields.at(first),
        near.isPresent() && !first.equals("text")
            ? "unknown key " + Spelling.cite(first) + "; did you mean `" + near.get() + "`?"
            : "a statement needs a key for its kind, such as `attribute`, `schema` or `link`");
  }

  private static Statement elision(YamlFields fields, String key) {
    return new Setting.Elision(
        fields.text(key), fields.text("as"), fields.someTexts("before"), fields.texts("except"));
  }

  private static Statement part(YamlFields fields, String key) {
    return new Statement.TextPart(
        fields.name(key),
        fields.has("maximum") ? fields.whole("maximum") : null,
        fields.has("markup") ? fields.constant("markup", Markup.values()) : Markup.NONE);
  }

  private static Statement table(YamlFields fields, String key) {
    if (fields.has("from") && fields.has("rows")) {
      throw new InputException(fields.at("rows"), "a table has `from` or `rows`, not both");
    }
    fields.requireSome("gives");
    String file = fields.has("from") ? fields.word("from") : null;
    return new Table(
        fields.name(key),
        fields.each("gives", YamlStatements::column),
        file,
        fields.each("rows", YamlStatements::row),
        file == null ? fields.lines("closing") : List.of());
  }

  private static Table.Column column(YamlFields fields) {
    String name = fields.name("column");
    Attribute.Type type =
        fields.has("type") || fields.has("values") ? type(fields) : Attribute.Type.TEXT;
    return fields.put(new Table.Column(name, type, values(fields)), "column");
  }

  private static Commented<Table.Row> row(YamlFields fields) {
    return fields.commented(
        fields.put(new Table.Row(fields.text("row"), fields.someTexts("gives")), "row"));
  }

  private static Attribute.Type type(YamlFields fields) {
    if (fields.has("values") && fields.has("type")) {
      throw new InputException(fields.at("type"), "an attribute has `type` or `values`, not both");
    }
    return fields.has("values") ? Attribute.Type.LISTED : fields.constant("type", TYPES);
  }

  private static List<String> values(YamlFields fields) {
    return fields.has("values") ? fields.someTexts("values") : List.of();
  }

  private static Statement attribute(YamlFields fields, String key) {
    Attribute head = field(fields, key);
    if (!fields.has("fields")) {
      return head;
    }
    if (head.type() != Attribute.Type.LIST) {
      throw new InputException(fields.at("fields"), "only a `list` can have fields");
    }
    return head.withFields(
        fields.each("fields", inner -> inner.commented(inner.put(field(inner, "field"), "field"))));
  }

  private static Attribute field(YamlFields fields, String key) {
    if (fields.flag("or other") && !fields.has("values")) {
      throw new InputException(fields.at("or other"), "`or other` goes with `values`");
    }
    Attribute.Need need =
        fields.flag("optional") ? Attribute.Need.OPTIONAL : Attribute.Need.REQUIRED;
    if (fields.flag("silent")) {
      if (need == Attribute.Need.OPTIONAL) {
        throw new InputException(
            fields.at("silent"), "an attribute is `optional` or `silent`, not both");
      }
      need = Attribute.Need.SILENT;
    }
    Condition when = fields.when();
    if (need == Attribute.Need.REQUIRED && !when.equals(Condition.ALWAYS)) {
      throw new InputException(fields.at("when"), "here `when` goes with `optional` or `silent`");
    }
    return new Attribute(
        fields.name(key),
        type(fields),
        values(fields),
        fields.has("from") ? fields.text("from") : null,
        fields.flag("subject"),
        fields.has("importance") ? fields.decimal("importance") : null,
        need,
        when,
        fields.flag("or other"),
        List.of());
  }

  private static Statement define(YamlFields fields, String key) {
    return fields.has("when")
        ? new Statement.DefineCondition(fields.name(key), fields.when())
        : new Statement.Define(fields.name(key), fields.value("value"));
  }

  private static Statement set(YamlFields fields, String key) {
    return new FragmentSet(
        fields.name(key),
        fields.names("says"),
        fields.each("wordings", YamlStatements::fragment),
        fields.lines("closing"),
        each(fields),
        fields.flag("rotates"),
        fields.flag("proposed"));
  }

  private static Commented<FragmentSet.Fragment> fragment(YamlFields fields) {
    FragmentSet.Fragment fragment =
        new FragmentSet.Fragment(
            fields.wording("text"),
            fields.names("says"),
            fields.when(),
            weight(fields),
            fields.flag("proposed"));
    return fields.commented(fields.put(fragment, "text"));
  }

  private static Statement schema(YamlFields fields, String key) {
    boolean continues = fields.flag("continues");
    if (fields.has("opens") && !fields.flag("opens") && !continues) {
      throw new InputException(fields.at("opens"), "a schema that does not open must continue");
    }
    return new Rule.Schema(
        fields.name(key),
        fields.wording("text"),
        fields.flag("opens") || !continues,
        continues,
        fields.names("says"),
        fields.when(),
        weight(fields),
        fields.nameIfAny("in"),
        fields.flag("starts paragraph"),
        fields.flag("proposed"),
        each(fields));
  }

  private static @Nullable ForEach each(YamlFields fields) {
    if (!fields.has("for each")) {
      return null;
    }
    if (fields.flag("descending") && !fields.has("by")) {
      throw new InputException(fields.at("descending"), "`descending` goes with `by`");
    }
    return fields.put(
        new ForEach(
            fields.name("for each"),
            fields.conditionIfAny("where"),
            fields.nameIfAny("by"),
            fields.flag("descending"),
            fields.has("first") ? fields.whole("first") : null,
            fields.has("joined") ? fields.text("joined") : null),
        "for each");
  }

  private static Statement link(YamlFields fields, String key) {
    return new Rule.Link(
        fields.name(key),
        fields.wording("text"),
        fields.flag("opens"),
        fields.flag("continues"),
        fields.names("after"),
        fields.has("as") ? fields.name("as") : null,
        fields.flag("ends"),
        fields.names("says"),
        fields.when(),
        weight(fields),
        fields.nameIfAny("in"),
        fields.flag("starts paragraph"),
        fields.flag("proposed"));
  }

  private static Statement order(YamlFields fields, String key) {
    return new Statement.Order(
        fields.name(key), fields.someNames("attributes"), fields.when(), weight(fields));
  }

  private static @Nullable Wording chosen(YamlFields fields) {
    return fields.has("text") ? fields.wording("text") : null;
  }

  private static Weight weight(YamlFields fields) {
    List<Weight.Term> terms =
        fields.each("terms", term -> new Weight.Term(term.scaled("add"), term.condition("if")));
    if (!fields.has("weight") && terms.isEmpty()) {
      return Weight.ONE;
    }
    int base = fields.has("weight") ? fields.scaled("weight") : Weight.SCALE;
    return fields.put(new Weight(base, terms), "weight");
  }

  private static Statement test(YamlFields fields, String key) {
    if (fields.isList("given")) {
      throw new InputException(
          fields.at("given"), "`given` holds lines of `key: value`, without `- `");
    }
    return new Test(
        fields.text(key),
        fields.each("given", YamlStatements::record).stream().flatMap(List::stream).toList(),
        fields.each("expect", YamlStatements::expectations).stream()
            .flatMap(List::stream)
            .toList());
  }

  private static List<Test.Given> record(YamlFields fields) {
    return fields.keys().stream().map(name -> given(fields, name)).toList();
  }

  private static Test.Given given(YamlFields fields, String name) {
    Value value =
        fields.holdsMappings(name)
            ? new Value.RecordList(fields.each(name, YamlStatements::member))
            : held(fields, name);
    return fields.put(new Test.Given(key(fields, name), value), name);
  }

  private static Map<String, Value> member(YamlFields fields) {
    Map<String, Value> member = new LinkedHashMap<>();
    fields.keys().forEach(name -> member.put(key(fields, name), held(fields, name)));
    return member;
  }

  private static String key(YamlFields fields, String name) {
    if (!Spelling.isName(name)) {
      throw new InputException(fields.at(name), Spelling.notAName(name));
    }
    return fields.put(name, name);
  }

  private static Value held(YamlFields fields, String name) {
    return fields.isList(name)
        ? new Value.Items(fields.texts(name))
        : new Value.Text(fields.has(name) ? fields.text(name) : "");
  }

  private static List<Test.Expectation> expectations(YamlFields fields) {
    String part = fields.nameIfAny("in");
    if (part != null && fields.keys().size() == 1) {
      throw new InputException(fields.at("in"), "`in` goes with `equals`, `contains` or `lacks`");
    }
    return fields.keys().stream()
        .filter(key -> !key.equals("in"))
        .map(
            key -> {
              Test.Kind kind = Spelling.constant(Test.Kind.values(), "key", key, fields.at(key));
              return fields.put(new Test.Expectation(kind, fields.text(key), part), key);
            })
        .toList();
  }
}
