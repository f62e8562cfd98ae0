package dev.cento.rulebook;

/** What a text's own words are written in. Under any but {@link #NONE}, values are escaped. */
public enum Markup {
  NONE,
  HTML,
  MARKDOWN
}
