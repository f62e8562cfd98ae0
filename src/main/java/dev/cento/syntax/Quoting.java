package dev.cento.syntax;

import dev.cento.rulebook.Wording;
import java.util.stream.Collectors;

/** Writes texts and wordings so that {@link WordingReader} reads them back. */
final class Quoting {
  private static final String BRACKETS = "{}<>[]";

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
    return wording.parts().stream().map(Quoting::part).collect(Collectors.joining());
  }

  private static String part(Wording.Part part) {
    if (part instanceof Wording.Words words) {
      return escaped(words.text(), BRACKETS);
    } else if (part instanceof Wording.Copy copy) {
      return copy.formats().stream()
          .map(format -> ":" + Spelling.word(format.kind()))
          .collect(Collectors.joining("", "{" + copy.name(), "}"));
    } else if (part instanceof Wording.Pick pick) {
      return "<" + pick.set() + ">";
    } else if (part instanceof Wording.Choice plural) {
      String one = escaped(plural.forms().get(0), BRACKETS + "|");
      return "{"
          + plural.name()
          + "|"
          + one
          + "|"
          + escaped(plural.forms().get(1), BRACKETS + "|")
          + "}";
    }
    return "[" + unquoted(((Wording.Optional) part).wording()) + "]";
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
