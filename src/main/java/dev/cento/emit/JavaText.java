package dev.cento.emit;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Java source as tokens, past its strings and comments. */
final class JavaText {
  static final Pattern IDENTIFIER = Pattern.compile("(?<![\\w$\\\\])[A-Za-z_$][\\w$\\\\]*");

  private JavaText() {}

  /** The source with spaces in place of its comments and of what its literals hold. */
  static String blanked(String source) {
    char[] code = source.toCharArray();
    int at = 0;
    while (at < code.length) {
      char c = code[at];
      int end = at + 1;
      if (c == '"' || c == '\'') {
        while (code[end] != c) {
          end += code[end] == '\\' ? 2 : 1;
        }
        Arrays.fill(code, at + 1, end++, ' ');
      } else if (source.startsWith("//", at) || source.startsWith("/*", at)) {
        end = code[at + 1] == '/' ? source.indexOf('\n', at) : source.indexOf("*/", at) + 2;
        for (int i = at; i < end; i++) {
          code[i] = code[i] == '\n' ? '\n' : ' ';
        }
      }
      at = end;
    }
    return new String(code);
  }

  /** The source with another name for an identifier, wherever no dot comes before it. */
  static String renamed(String source, String name, String other) {
    StringBuilder changed = new StringBuilder();
    Matcher found =
        Pattern.compile("(?<![\\w$.])" + Pattern.quote(name) + "(?![\\w$])")
            .matcher(blanked(source));
    int done = 0;
    while (found.find()) {
      changed.append(source, done, found.start()).append(other);
      done = found.end();
    }
    return changed.append(source, done, source.length()).toString();
  }
}
