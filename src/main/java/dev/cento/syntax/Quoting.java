package dev.cento.syntax;

import dev.cento.rulebook.Wording;
import java.util.stream.Collectors;

/** Writes texts and wordings so that {@link WordingReader} reads them back. */
final class Quoting {
  private static final String BRACKETS = "{}<>[]";
  private static final Parts PARTS = new Parts();

  private Quoting() {}

  static String quoted(String text) {
    return '"' + oneLine(escaped(text, "")) + '"';
  }

  static String quoted(Wording wording) {
    return '"' + oneLine(unquoted(wording)) + '"';
  }

  /** A value in a list or a test: bare if it is a number, or a word and {@code listed}. */
  static String literal(String text, boolean listed) {
    return Spelling.isNumber(text) || (listed && Spelling.isName(text)) ? text : quoted(text);
  }

  /** A wording with only its brackets and backslashes escaped, for YAML to quote. */
  static String unquoted(Wording wording) {
    return wording.parts().stream().map(part -> part.accept(PARTS)).collect(Collectors.joining());
  }

  private static final class Parts implements Wording.Visitor<String> {
    @Override
    public String words(Wording.Words words) {
      return escaped(words.text(), BRACKETS);
    }

    @Override
    public String copy(Wording.Copy copy) {
      return copy.formats().stream()
          .map(format -> ":" + format(format))
          .collect(Collectors.joining("", "{" + copy.name(), "}"));
    }

    @Override
    public String pick(Wording.Pick pick) {
      return "<" + pick.set() + ">";
    }

    @Override
    public String series(Wording.Series series) {
      int last = series.sets().size() - 1;
      return "<%s %s %s>"
          .formatted(
              String.join(", ", series.sets().subList(0, last)),
              Spelling.word(series.conjunction()),
              series.sets().get(last));
    }

    @Override
    public String choice(Wording.Choice choice) {
      return choice.forms().stream()
          .map(form -> "|" + escaped(form, BRACKETS + "|"))
          .collect(Collectors.joining("", "{" + choice.name(), "}"));
    }

    @Override
    public String optional(Wording.Optional optional) {
      return "[" + unquoted(optional.wording()) + "]";
    }
  }

  private static String format(Wording.Format format) {
    String argument = escaped(format.argument(), BRACKETS + "|");
    return Spelling.word(format.kind()) + (argument.isEmpty() ? "" : "(" + argument + ")");
  }

  private static String escaped(String text, String special) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      out.append(c == '\\' || special.indexOf(c) >= 0 ? "\\" : "").append(c);
    }
    return out.toString();
  }

  private static String oneLine(String text) {
    return text.replace("\"", "\\\"")
        .replace("\n", "\\n")
        .replace("\r", "\\r")
        .replace("\t", "\\t");
  }
}
