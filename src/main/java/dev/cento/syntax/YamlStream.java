package dev.cento.syntax;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.ReaderException;

/** Reads YAML's tokens into located nodes, one statement's worth at a time. */
final class YamlStream {
  /** A list in a test's list of records, which lies deepest, is five levels into a statement. */
  private static final int DEPTH = 8;

  private final YamlSource source;
  private final YAMLParser parser;
  private final Consumer<InputException> mistakes;

  /** Mistakes after which reading can go on are given to the consumer; others are thrown. */
  YamlStream(YamlSource source, String text, Consumer<InputException> mistakes) throws IOException {
    LoaderOptions options = new LoaderOptions();
    // The size of a rulebook is limited in one place, for both notations.
    options.setCodePointLimit(Integer.MAX_VALUE);
    this.source = source;
    this.parser = YAMLFactory.builder().loaderOptions(options).build().createParser(text);
    this.mistakes = mistakes;
  }

  /** Moves on a token; null at the end of the file. */
  @Nullable JsonToken next() {
    JsonToken token;
    try {
      token = parser.nextToken();
    } catch (IOException | NumberFormatException e) {
      throw malformed(e);
    }
    if (token == null) {
      return null;
    }
    if (parser.isCurrentAlias()) {
      throw new InputException(
          here(), "YAML's aliases (`*name`) are not read; write it out, or name it with `define`");
    }
    if (!token.isStructEnd() && source.slice(start(), end()).matches("(?s)(&\\S++\\s++)?!.*")) {
      throw new InputException(
          here(), "YAML's tags (`!name`) are not read; if this is a text, put it in quotes");
    }
    if (token.isScalarValue() || token == JsonToken.FIELD_NAME) {
      source.passScalar(start(), end());
    }
    return token;
  }

  Position here() {
    return source.at(start(), end());
  }

  String text() {
    try {
      return Spelling.composed(parser.getText());
    } catch (IOException e) {
      throw malformed(e);
    }
  }

  /** The node that begins at the current token. */
  YamlNode node() {
    return node(0);
  }

  private YamlNode node(int depth) {
    Position at = here();
    if (depth > DEPTH) {
      throw new InputException(at, "this is nested deeper than anything in a rulebook");
    }
    if (parser.currentToken() == JsonToken.START_ARRAY) {
      List<YamlNode> items = new ArrayList<>();
      while (next() != JsonToken.END_ARRAY) {
        items.add(node(depth + 1));
      }
      return new YamlNode.Sequence(items, at);
    }
    return parser.currentToken() == JsonToken.START_OBJECT ? mapping(at, depth) : scalar(at);
  }

  private YamlNode mapping(Position at, int depth) {
    Map<String, YamlNode.Entry> entries = new LinkedHashMap<>();
    List<String> comments = new ArrayList<>();
    while (next() == JsonToken.FIELD_NAME) {
      String key = text();
      Position keyAt = here();
      comments.addAll(source.takeComments());
      next();
      if (entries.putIfAbsent(key, new YamlNode.Entry(keyAt, node(depth + 1))) != null) {
        mistakes.accept(Spelling.twice(key, keyAt));
      }
    }
    comments.addAll(source.takeComments());
    return new YamlNode.Mapping(entries, at, comments);
  }

  private YamlNode scalar(Position at) {
    String typed = source.slice(start(), end());
    boolean absent = typed.matches("|~|null|Null|NULL");
    String text = absent ? "" : text();
    boolean block = typed.startsWith("|") || typed.startsWith(">");
    boolean quoted = typed.startsWith("\"") || typed.startsWith("'");
    if (block && text.endsWith("\n")) {
      // The line break that ends a block is layout, not part of a wording.
      text = text.substring(0, text.length() - 1);
    }
    int quotes = quoted ? 1 : 0;
    boolean verbatim = typed.substring(quotes, typed.length() - quotes).equals(text);
    boolean cutShort = !quoted && !block && source.doubtfulCommentAt(end());
    return new YamlNode.Scalar(
        text,
        at,
        verbatim ? at.column() + quotes : 0,
        absent,
        cutShort,
        typed.matches("(?s)[“„‘].*[”“’]"));
  }

  private InputException malformed(Exception failure) {
    if (failure.getCause() instanceof MarkedYAMLException e && e.getProblemMark() != null) {
      boolean unclosed = e.getContextMark() != null && e.getContext().contains("quoted scalar");
      int offset = (unclosed ? e.getContextMark() : e.getProblemMark()).getIndex();
      return new InputException(
          source.at(offset, offset), "this is not valid YAML: " + cause(e.getProblem(), offset));
    }
    if (failure.getCause() instanceof ReaderException e) {
      return new InputException(
          source.find(e.getCodePoint()),
          "YAML cannot hold the character U+%04X as it is; remove it".formatted(e.getCodePoint()));
    }
    return new InputException(
        here(), "this is not YAML that a rulebook can hold; if it is a text, put it in quotes");
  }

  private String cause(String problem, int offset) {
    String line = source.line(offset);
    if (line.startsWith("```")) {
      return "remove the lines of backticks round it";
    } else if (line.matches(" *+\t.*")) {
      return "indent with spaces, not tabs";
    } else if (line.startsWith("<<<<<<<")) {
      return "a merge conflict starts here; keep one side and remove the markers";
    } else if (line.matches("[^:]*+: ++[\\[{].*") || problem.contains("mapping values")) {
      return "check the indentation, and put a text in quotes if it holds `: ` or begins with a"
          + " bracket";
    } else if (problem.contains("unknown escape")) {
      return "put a text with backslashes in single quotes";
    } else if (problem.contains("end of stream")) {
      return "a quote or bracket is not closed";
    }
    return problem.contains("<") ? "check the indentation and the quotes up to here" : problem;
  }

  private int start() {
    return (int) Math.max(0, parser.currentTokenLocation().getCharOffset());
  }

  private int end() {
    return (int) Math.max(0, parser.currentLocation().getCharOffset());
  }
}
