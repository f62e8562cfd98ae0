package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.diagnostic.Suggestion;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.grammar.CentoLexer;
import dev.cento.syntax.grammar.CentoParser;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.antlr.v4.runtime.CharStreams;
import org.jspecify.annotations.Nullable;

/** Reads the fields of one mapping by their kind, and refuses any that nothing asked for. */
final class YamlFields {
  private static final Set<String> YES = Set.of("true", "yes", "on");
  private static final Set<String> NO = Set.of("false", "no", "off");

  private final YamlNode.Mapping mapping;
  private final Positions positions;
  private final Set<String> asked = new LinkedHashSet<>();

  /** The {@code #} comments of this mapping and of the inner ones that cannot hold their own. */
  private final List<String> comments;

  YamlFields(YamlNode node, Positions positions) {
    if (!(node instanceof YamlNode.Mapping fields)) {
      throw new InputException(node.at(), "expected lines of `key: value` here");
    }
    this.mapping = fields;
    this.positions = positions;
    this.comments = new ArrayList<>(fields.comments());
  }

  Set<String> keys() {
    return mapping.entries().keySet();
  }

  Position at(String key) {
    YamlNode.Entry entry = mapping.entries().get(key);
    return entry == null ? mapping.at() : entry.key();
  }

  /** Notes that the value stands at this key. */
  <T> T put(T value, String key) {
    return positions.put(value, at(key));
  }

  boolean has(String key) {
    return node(key) != null;
  }

  private @Nullable YamlNode node(String key) {
    asked.add(key);
    YamlNode.Entry entry = mapping.entries().get(key);
    return entry == null || (entry.value() instanceof YamlNode.Scalar one && one.absent())
        ? null
        : entry.value();
  }

  private YamlNode.Scalar scalar(String key) {
    YamlNode node = node(key);
    if (node == null && keys().contains(key)) {
      throw new InputException(at(key), Spelling.cite(key) + " has no value");
    } else if (node == null) {
      String near = Suggestion.nearest(key, keys()).filter(k -> !asked.contains(k)).orElse(null);
      throw near == null
          ? new InputException(mapping.at(), "`" + key + "` is missing here")
          : unknown(near);
    }
    return scalar(node);
  }

  private static YamlNode.Scalar scalar(YamlNode node) {
    if (node instanceof YamlNode.Scalar scalar) {
      return scalar;
    }
    throw new InputException(
        node.at(), "expected one text here; if it holds brackets or `: `, put it in quotes");
  }

  String text(String key) {
    return text(words(scalar(key)));
  }

  private String text(YamlNode.Scalar scalar) {
    // All empty strings may be one object, which can have no place of its own.
    return scalar.text().isEmpty() ? "" : positions.put(scalar.text(), scalar.at());
  }

  /** Unquoted, {@code Room #4} would lose its number without a word. */
  private static YamlNode.Scalar words(YamlNode.Scalar scalar) {
    if (scalar.cutShort()) {
      throw new InputException(
          scalar.at(), "put this text in quotes, to show whether the `#` after it is part of it");
    }
    if (scalar.curled()) {
      throw new InputException(
          scalar.at(), "YAML takes curly quotes for part of the text; put straight ones round it");
    }
    return scalar;
  }

  /** A text that cannot hold {@code #}, such as a language's code. */
  String word(String key) {
    return text(scalar(key));
  }

  String name(String key) {
    return name(scalar(key));
  }

  @Nullable String nameIfAny(String key) {
    // An empty key is refused, since the rule would quietly mean something else.
    return has(key) || keys().contains(key) ? name(key) : null;
  }

  private String name(YamlNode.Scalar scalar) {
    if (!Spelling.isName(scalar.text())) {
      throw new InputException(scalar.at(), Spelling.notAName(scalar.text()));
    }
    return text(scalar);
  }

  List<String> someNames(String key) {
    requireSome(key);
    return names(key);
  }

  List<String> names(String key) {
    return items(key).stream().map(item -> name(scalar(item))).toList();
  }

  List<String> texts(String key) {
    List<String> texts = new ArrayList<>();
    for (YamlNode item : items(key)) {
      if (scalar(item).absent()) {
        throw new InputException(item.at(), "YAML takes this for no value; put it in quotes");
      }
      texts.add(text(words(scalar(item))));
    }
    return List.copyOf(texts);
  }

  List<String> someTexts(String key) {
    requireSome(key);
    return texts(key);
  }

  void requireSome(String key) {
    if (items(key).isEmpty()) {
      throw new InputException(at(key), "`" + key + "` needs at least one value");
    }
  }

  boolean isList(String key) {
    return node(key) instanceof YamlNode.Sequence;
  }

  boolean holdsMappings(String key) {
    return isList(key) && items(key).stream().anyMatch(YamlNode.Mapping.class::isInstance);
  }

  /** The items of a list; a lone value is a list of one. */
  private List<YamlNode> items(String key) {
    YamlNode node = node(key);
    if (node instanceof YamlNode.Sequence sequence) {
      return sequence.items();
    }
    return node == null ? List.of() : List.of(node);
  }

  /** Reads each mapping of a list. */
  <T> List<T> each(String key, Function<YamlFields, T> read) {
    List<T> values = new ArrayList<>();
    for (YamlNode item : items(key)) {
      YamlFields inner = new YamlFields(item, positions);
      values.add(read.apply(inner));
      inner.finish();
      comments.addAll(inner.comments);
    }
    return List.copyOf(values);
  }

  boolean flag(String key) {
    String typed = has(key) ? scalar(key).text().toLowerCase(Locale.ROOT) : "false";
    if (!YES.contains(typed) && !NO.contains(typed)) {
      throw new InputException(scalar(key).at(), "`" + key + "` is `true` or `false`");
    }
    return YES.contains(typed);
  }

  int whole(String key) {
    return number(key, Spelling::whole);
  }

  int scaled(String key) {
    return number(key, Spelling::scaled);
  }

  BigDecimal decimal(String key) {
    return number(key, Spelling::decimal);
  }

  private <T> T number(String key, BiFunction<String, Position, T> read) {
    return read.apply(scalar(key).text(), scalar(key).at());
  }

  <E extends Enum<E>> E constant(String key, E[] constants) {
    return Spelling.constant(constants, key, scalar(key).text(), scalar(key).at());
  }

  Wording wording(String key) {
    YamlNode.Scalar scalar = words(scalar(key));
    return new WordingReader(scalar.text(), scalar::at, positions).wording();
  }

  Condition when() {
    return conditionIfAny("when");
  }

  /** An empty condition is refused: it would hold for every record. */
  Condition conditionIfAny(String key) {
    asked.add(key);
    return keys().contains(key) ? condition(key) : Condition.ALWAYS;
  }

  Condition condition(String key) {
    return expression(key, ConditionReader::condition);
  }

  Operand value(String key) {
    return expression(key, ConditionReader::value);
  }

  private <T> T expression(
      String key, BiFunction<ConditionReader, CentoParser.ConditionContext, T> read) {
    YamlNode.Scalar scalar = scalar(key);
    TokenReader tokens =
        new TokenReader((line, column, length) -> scalar.at(column, length), positions);
    var lexed = new CentoLexer(CharStreams.fromString(scalar.text())).getAllTokens();
    if (lexed.isEmpty()) {
      throw new InputException(at(key), Spelling.cite(key) + " has no value");
    }
    CentoParser.LoneConditionContext tree =
        new TokenParser(tokens).parse(List.copyOf(lexed), CentoParser::loneCondition);
    return read.apply(new ConditionReader(tokens), tree.condition());
  }

  /** Comment lines, given as a list or as one text. */
  List<String> lines(String key) {
    List<String> lines = new ArrayList<>();
    for (YamlNode item : items(key)) {
      for (String line : scalar(item).text().split("\r\n?|\n", -1)) {
        lines.add(line.stripTrailing());
      }
    }
    return List.copyOf(lines);
  }

  /** The value with this mapping's comment fields, and its {@code #} comments after them. */
  <T> Commented<T> commented(T value) {
    List<String> above = new ArrayList<>(lines("comment"));
    above.addAll(comments);
    comments.clear();
    return new Commented<>(
        above, value, has("beside") ? String.join(" ", lines("beside")).stripTrailing() : null);
  }

  void finish() {
    for (Map.Entry<String, YamlNode.Entry> entry : mapping.entries().entrySet()) {
      if (!asked.contains(entry.getKey())) {
        throw unknown(entry.getKey());
      }
    }
  }

  private InputException unknown(String key) {
    return new InputException(
        at(key), "unknown key " + Spelling.cite(key) + Spelling.hint(key, List.copyOf(asked)));
  }
}
