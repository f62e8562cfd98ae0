package dev.cento.emit;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Turns a user's texts into Java. All of it is ASCII, so that javac needs no {@code -encoding}. */
final class JavaSyntax {
  /** A class file holds 65,535 bytes in a string, and a character takes up to three. */
  private static final int LONGEST_LITERAL = 20_000;

  private JavaSyntax() {}

  static String literal(String text) {
    if (text.length() > LONGEST_LITERAL) {
      return literal(text.substring(0, LONGEST_LITERAL))
          + ".concat("
          + literal(text.substring(LONGEST_LITERAL))
          + ")";
    }
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int escape = "\"\\\n\r\t".indexOf(c);
      literal.append(escape < 0 ? ascii(c) : "\\" + "\"\\nrt".charAt(escape));
    }
    return literal.append('"').toString();
  }

  /** A name, safe as an identifier's spelling and inside any comment. */
  static String name(String text) {
    StringBuilder name = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      name.append(c == '.' || c == '$' || Character.isLetterOrDigit(c) ? ascii(c) : "_");
    }
    return name.toString();
  }

  /** {@code LIST_PRICE}, made different from those taken. */
  static String constant(String text, Set<String> taken) {
    return unique(String.join("_", words(text)).toUpperCase(Locale.ROOT), "VALUE_", "_", taken);
  }

  /** {@code ListPrice}. */
  static String type(String text, Set<String> taken) {
    return unique(camel(text), "Value", "", taken);
  }

  /** {@code listPrice}. */
  static String method(String text, Set<String> taken) {
    String camel = camel(text);
    String name =
        camel.isEmpty() ? "" : Character.toLowerCase(camel.charAt(0)) + camel.substring(1);
    return unique(SourceVersion.isKeyword(name) ? name + "Value" : name, "value", "", taken);
  }

  private static String camel(String text) {
    return words(text).stream()
        .map(
            word ->
                Character.toUpperCase(word.charAt(0)) + word.substring(1).toLowerCase(Locale.ROOT))
        .collect(Collectors.joining());
  }

  /** Accents go, since a name is easier to type without them. */
  private static List<String> words(String text) {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("(?<=\\p{IsLatin})\\p{M}+", "");
    return Arrays.stream(
            Normalizer.normalize(plain, Normalizer.Form.NFC)
                .split("[^\\p{L}\\p{Nd}]|[^\\x00-\\uffff]|(?<=\\p{Ll})(?=\\p{Lu})"))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private static String unique(String wanted, String prefix, String separator, Set<String> taken) {
    String base =
        wanted.isEmpty() || !Character.isLetter(wanted.charAt(0)) ? prefix + wanted : wanted;
    String name = name(base);
    // Class files of nested types must differ on a file system that ignores case.
    for (int n = 2; !taken.add(name.toLowerCase(Locale.ROOT)); n++) {
      name = name(base + separator + n);
    }
    return name;
  }

  /** Source code with escapes for all that is not ASCII. */
  static String ascii(String source) {
    StringBuilder escaped = new StringBuilder();
    source.chars().forEach(c -> escaped.append(c == '\n' ? "\n" : ascii((char) c)));
    return escaped.toString();
  }

  private static String ascii(char c) {
    return c >= ' ' && c <= '~'
        ? String.valueOf(c)
        : String.format(Locale.ROOT, "\\u%04x", (int) c);
  }
}
