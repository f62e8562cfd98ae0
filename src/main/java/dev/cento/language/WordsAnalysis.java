package dev.cento.language;

import dev.cento.rulebook.Markup;
import dev.cento.runtime.Finishing;
import dev.cento.runtime.LetterCase;
import dev.cento.runtime.SoundChange;
import dev.cento.runtime.Tag;
import dev.cento.runtime.TaggedWords;
import dev.cento.runtime.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out, once for each of a rulebook's words, what finishing needs to know about them. */
public final class WordsAnalysis {
  private static final String WORD_END = "(?![\\p{L}\\p{N}])";

  /** Finds a mark or line break that takes no space before it, in any language. */
  private static final String CLOSES = "[,.)\\]]" + WORD_END + "|\\n|[，、。！？）]|[\"”](?=[ ,.;:!?])";

  /** Finds a first word that a value could double. One letter is too often a name. */
  private static final Pattern FIRST_WORD = Pattern.compile("^\\p{L}{2,}(?![^ ,.;:!?])");

  private static final Pattern LAST_WORD = Pattern.compile("(?<![^ ])\\p{L}+\\z");

  /** Opening marks at the end of some words, where they can only be meant for the next piece. */
  private static final String OPENING = "(?<mark>(?<![^\\s])(?:[\"“‘„‚¿¡(]|[«‹]\\h?)+(?=\\z|<\\w))";

  private static final String HTML = "(?<html><[/!]?[a-zA-Z-][^<>]*>?)";

  private static final String MARKDOWN =
      "(?<item>(?<![^\\n])(?:[-*+>]|#+|\\d+\\.) )|(?<link>\\]\\([^)]*\\)?)"
          + "|(?<sign>(?<!\\\\)(?:[*`~]+|(?<![\\p{L}\\p{N}])_+|_+(?![\\p{L}\\p{N}])|!?\\[))";

  private static final Pattern BLOCK =
      Pattern.compile(
          "(?i)</?(?:p|div|h[1-6]|[uod]l|li|d[td]|table|t[rdh]|caption|figcaption|blockquote"
              + "|section|article|header|footer|summary|title|hr)\\b");

  private final Conventions conventions;
  private final Markup markup;
  private final Pattern sentenceEnd;
  private final Pattern closes;
  private final Pattern tags;

  public WordsAnalysis(Conventions conventions, Markup markup) {
    this.conventions = conventions;
    this.markup = markup;
    String abbreviations =
        String.join("|", conventions.language().abbreviations()).replace(".", "\\.");
    sentenceEnd =
        Pattern.compile(
            "(?iu)(?:[!?]|(?<!\\.|(?<![^ (])(?:" + abbreviations + "))\\.)[\"'”’»)]*\\s*\\z");
    // French keeps a space before these marks.
    boolean french = conventions.language().tag().equals("fr");
    closes = Pattern.compile(french ? CLOSES : CLOSES + "|[!?;:]" + WORD_END);
    tags =
        Pattern.compile(
            switch (markup) {
              case NONE -> OPENING;
              case HTML -> OPENING + "|" + HTML + "|>";
              case MARKDOWN -> OPENING + "|" + HTML + "|" + MARKDOWN + "|[>)]";
            });
  }

  /** The settings by which texts of these words are finished. */
  public Finishing finishing() {
    return new Finishing(
        conventions.casing().name().toLowerCase(Locale.ROOT),
        conventions.language().letters(),
        sentenceEnd.pattern(),
        markup == Markup.NONE ? "" : markup.name().toLowerCase(Locale.ROOT));
  }

  /** Words that stand between two sentences, and so end the first. */
  public Words between(String text) {
    return cut(text, true);
  }

  public Words words(String text) {
    return cut(text, false);
  }

  /** Cuts before and after each tag, and after each sign that could end one begun earlier. */
  private Words cut(String text, boolean between) {
    List<Words> pieces = new ArrayList<>();
    int done = 0;
    boolean tagged = false;
    for (Matcher found = tags.matcher(text); found.find(); done = found.end()) {
      boolean end = found.group().equals(">") || found.group().equals(")");
      String before = text.substring(done, end ? found.end() : found.start());
      if (!before.isEmpty()) {
        pieces.add(plain(before, between));
      }
      if (!end) {
        pieces.add(tag(found, text.substring(found.end())));
        tagged = true;
      }
    }
    if (done < text.length() || pieces.isEmpty() || (between && tagged)) {
      pieces.add(plain(text.substring(done), between));
    }
    return pieces.size() == 1 ? pieces.get(0) : new TaggedWords(List.copyOf(pieces));
  }

  private Tag tag(Matcher found, String rest) {
    String text = found.group();
    if (found.group("mark") != null) {
      return new Tag(text, "", closes.matcher(text + rest).lookingAt(), false, true);
    } else if (found.group("html") != null) {
      boolean block = BLOCK.matcher(text).lookingAt();
      return new Tag(text, text.endsWith(">") ? "" : ">", text.startsWith("</"), block, false);
    } else if (found.group("item") != null) {
      return new Tag(text, "", false, true, true);
    } else if (found.group("link") != null) {
      return new Tag(text, text.endsWith(")") ? "" : ")", true, false, false);
    }
    return new Tag(text, "", rest.matches("(?s)[\\s,.;:!?].*"), false, false);
  }

  private Words plain(String text, boolean between) {
    String core = withoutSpaces(text);
    return new Words(
        core,
        text.startsWith(" "),
        text.endsWith(" "),
        closes.matcher(core).lookingAt(),
        between || sentenceEnd.matcher(core).find(),
        between ? "" : word(FIRST_WORD, core),
        between ? "" : word(LAST_WORD, core),
        between ? List.of() : changes(core, text.startsWith(" ")));
  }

  private List<SoundChange> changes(String core, boolean spaced) {
    return conventions.soundRules().stream()
        .flatMap(
            rule ->
                (!rule.follows()
                        ? ending(core, rule)
                        : spaced ? Optional.<SoundChange>empty() : particle(core, rule))
                    .stream())
        .toList();
  }

  /** The changes that an item can cause in the whole of one of these joiners of a list. */
  public static List<SoundChange> joinerChanges(List<String> joiners, Conventions conventions) {
    List<SoundChange> changes = new ArrayList<>();
    for (String joiner : new LinkedHashSet<>(joiners)) {
      for (SoundRule rule : conventions.soundRules()) {
        if (!rule.follows()
            && rule.fused().isEmpty()
            && (" " + joiner).endsWith(" " + rule.words())) {
          String kept = joiner.substring(0, joiner.length() - rule.words().length());
          changes.add(new SoundChange(joiner, kept + rule.replacement(), rule.sound(), false, 0));
        }
      }
    }
    return changes;
  }

  private static String word(Pattern pattern, String core) {
    Matcher found = pattern.matcher(core);
    String word = found.find() ? found.group() : "";
    String lower = word.toLowerCase(Locale.ROOT);
    return lower.length() == word.length() ? lower : "";
  }

  /**
   * A particle is a word of its own after the value, or after the quotation mark that closes it.
   */
  private static Optional<SoundChange> particle(String core, SoundRule rule) {
    String marks =
        core.substring(0, core.length() - core.replaceFirst("^[\"'”’」』》〉]+", "").length());
    String from = marks + rule.words();
    return core.startsWith(from)
            && (core.length() == from.length() || !Character.isLetter(core.charAt(from.length())))
        ? Optional.of(new SoundChange(from, marks + rule.replacement(), rule.sound(), true, 0))
        : Optional.empty();
  }

  private Optional<SoundChange> ending(String core, SoundRule rule) {
    String words = withoutSpaces(rule.words());
    int start = core.length() - words.length();
    if (words.isEmpty()
        || !core.regionMatches(true, start, words, 0, words.length())
        || (start > 0 && " \n\t(\"“«".indexOf(core.charAt(start - 1)) < 0)) {
      return Optional.empty();
    }
    String found = core.substring(start);
    String to = withoutSpaces(rule.replacement()) + (rule.replacement().endsWith(" ") ? " " : "");
    if (!found.equals(words) && Character.isUpperCase(found.charAt(0))) {
      boolean capitals = core.length() > 1 && core.equals(core.toUpperCase(Locale.ROOT));
      // A capital inside a sentence belongs to a name, as in "vitamin A".
      if (!capitals && start > 0 && !sentenceEnd.matcher(core.substring(0, start)).find()) {
        return Optional.empty();
      }
      boolean wholeWord = capitals && core.chars().filter(Character::isLetter).count() > 1;
      LetterCase letters = conventions.language().letters();
      to = wholeWord ? letters.inUpper(to) : letters.withCapital(to);
    }
    String from = found + (rule.words().endsWith(" ") ? " " : "");
    return Optional.of(new SoundChange(from, to, rule.sound(), false, rule.fused().length()));
  }

  private static String withoutSpaces(String text) {
    return text.replaceAll("\\A +| +\\z", "");
  }
}
