package dev.cento.runtime;

import java.util.regex.Pattern;

/** Makes a value plain text in a markup. */
public final class Escaping {
  /** Markdown's signs anywhere, and those that begin a list or underline a heading. */
  private static final Pattern MARKDOWN_SIGN =
      Pattern.compile(
          "(?m)[\\\\`*_\\[\\]<>&~|#]|(?<=^ {0,3})(?:[-+](?=[-\\s]|$)|=)"
              + "|(?<=^ {0,3}\\d{1,9})[.)](?=\\s)");

  private Escaping() {}

  /** The markup is html or markdown; the tag's end is empty for a value that is in no tag. */
  static String escaped(String value, String markup, String tagEnd) {
    if (tagEnd.equals(")")) {
      return value
          .replaceAll("[\\\\()<>&\"']", "\\\\$0")
          .replace(" ", "%20")
          .replace("\r", "%0D")
          .replace("\n", "%0A");
    } else if (markup.equals("markdown") && tagEnd.isEmpty()) {
      return MARKDOWN_SIGN.matcher(value).replaceAll("\\\\$0");
    }
    return value
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }
}
