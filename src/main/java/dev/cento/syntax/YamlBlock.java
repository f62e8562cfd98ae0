package dev.cento.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one YAML mapping. Jackson's generator can set neither short lists on a line nor
 * blank lines between statements, and a rulebook is for reading.
 */
final class YamlBlock {
  /** The words that a YAML 1.1 reader takes for something other than text. */
  private static final Set<String> RESERVED =
      Set.of("y", "n", "yes", "no", "true", "false", "on", "off", "null");

  private static final Pattern WHOLE = Pattern.compile("0|[1-9][0-9]{0,8}");
  private static final Pattern BARE_CONDITION =
      Pattern.compile("[\\p{L}(][\\p{L}\\p{N}_ ()\"=!<>+*.,-]*+");

  /** What YAML cannot hold raw between quotes, or reads as a line break. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028\\u2029\\uFEFF\\uFFFE\\uFFFF]");

  /** Leaves room for the indentation of a fragment's fields. */
  private static final int WIDTH = Layout.WIDTH - 8;

  private final List<String> lines = new ArrayList<>();

  List<String> lines() {
    return lines;
  }

  /** A value that is already YAML, such as a number. */
  YamlBlock raw(String key, @Nullable Object value) {
    if (value != null) {
      lines.add(key + ": " + value);
    }
    return this;
  }

  /** A name or a value, without quotes where every reader takes it as typed. */
  YamlBlock word(String key, @Nullable String word) {
    return word == null ? this : raw(key, scalar(word));
  }

  /** A text, always in quotes, so that whatever a person types into it is safe. */
  YamlBlock text(String key, @Nullable String text) {
    return text == null ? this : raw(key, quoted(text));
  }

  YamlBlock expression(String key, String text) {
    boolean bare = text.contains(" ") && BARE_CONDITION.matcher(text).matches();
    return bare ? raw(key, text) : word(key, text);
  }

  YamlBlock flag(String key, boolean set) {
    return set ? raw(key, true) : this;
  }

  YamlBlock words(String key, List<String> words) {
    return words.isEmpty() ? this : list(key, words);
  }

  YamlBlock list(String key, List<String> words) {
    List<String> items = words.stream().map(YamlBlock::scalar).toList();
    String flow = "[" + String.join(", ", items) + "]";
    return key.length() + flow.length() <= WIDTH || words.isEmpty()
        ? raw(key, flow)
        : nested(key, items.stream().map(item -> "- " + item).toList());
  }

  YamlBlock comment(String key, List<String> comment) {
    return comment.size() == 1
        ? text(key, comment.get(0))
        : nested(key, comment.stream().map(line -> "- " + quoted(line)).toList());
  }

  /** Indented lines under a key; nothing if there are none. */
  YamlBlock nested(String key, List<String> inner) {
    if (!inner.isEmpty()) {
      lines.add(key + ":");
      inner.forEach(line -> lines.add(line.isEmpty() ? "" : Layout.STEP + line));
    }
    return this;
  }

  YamlBlock blocks(String key, List<YamlBlock> blocks) {
    return nested(key, blocks.stream().flatMap(block -> block.asItem().stream()).toList());
  }

  List<String> asItem() {
    List<String> item = new ArrayList<>();
    lines.forEach(line -> item.add((item.isEmpty() ? "- " : Layout.STEP) + line));
    return item.isEmpty() ? List.of("- {}") : item;
  }

  static String scalar(String text) {
    boolean word =
        Spelling.isName(text)
            && !text.startsWith("_")
            && !RESERVED.contains(text.toLowerCase(Locale.ROOT));
    return word || WHOLE.matcher(text).matches() ? text : quoted(text);
  }

  private static String quoted(String text) {
    if ((text.contains("\\") || text.contains("\"")) && !UNPRINTABLE.matcher(text).find()) {
      return "'" + text.replace("'", "''") + "'";
    }
    return text.codePoints()
        .mapToObj(YamlBlock::escaped)
        .collect(Collectors.joining("", "\"", "\""));
  }

  private static String escaped(int c) {
    String character = Character.toString(c);
    return switch (c) {
      case '"', '\\' -> "\\" + character;
      case '\n' -> "\\n";
      case '\t' -> "\\t";
      default -> UNPRINTABLE.matcher(character).matches() ? "\\u%04X".formatted(c) : character;
    };
  }
}
