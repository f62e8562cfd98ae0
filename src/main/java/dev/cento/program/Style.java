package dev.cento.program;

import dev.cento.language.Conventions;
import dev.cento.language.WordsAnalysis;
import dev.cento.rulebook.Markup;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A language's defaults with the rulebook's own settings on top.
 *
 * @param elisions the first that fits is taken
 * @param sentenceEnd finds the mark at the end of words that end a sentence
 * @param maximum the most characters in a text, or 0 for no limit
 */
public record Style(
    Setting.Letters letters,
    Setting.Lists lists,
    String sentenceBetween,
    Setting.Numbers numbers,
    boolean singularBelowTwo,
    List<Elision> elisions,
    Pattern sentenceEnd,
    int maximum,
    Conventions conventions,
    Markup markup,
    WordsAnalysis analysis) {

  /** Finds a comma, full stop or line break that takes no space before it. */
  public static final Pattern CLOSES = Pattern.compile("^(?:[,.](?![\\p{L}\\p{N}])|\\n)");

  /** Finds a first word that a value could double. One letter is too often a name. */
  public static final Pattern FIRST_WORD = Pattern.compile("^\\p{L}{2,}(?![^ ,.;:!?])");

  /** Finds a last word that a value could double. */
  public static final Pattern LAST_WORD = Pattern.compile("(?<![^ ])\\p{L}+\\z");

  static Style of(Rulebook book) {
    Language language =
        Language.of(
            first(book, Setting.Language.class)
                .map(Setting.Language::tag)
                .orElse(Language.UNDETERMINED));
    // The order of statements never matters, so longer words and then exceptions come first.
    Stream<Elision> own =
        book.all(Setting.Elision.class).stream()
            .sorted(
                Comparator.comparingInt((Setting.Elision e) -> -e.words().length())
                    .thenComparing(e -> !e.words().equals(e.replacement()))
                    .thenComparingInt(
                        e -> -e.before().stream().mapToInt(String::length).min().orElse(0))
                    .thenComparing(Setting.Elision::toString))
            .map(Elision::of);
    String abbreviations = String.join("|", language.abbreviations()).replace(".", "\\.");
    Conventions conventions = Conventions.of(book);
    Markup markup =
        first(book, Setting.MainMarkup.class).map(Setting.MainMarkup::markup).orElse(Markup.NONE);
    return new Style(
        first(book, Setting.Case.class).map(Setting.Case::letters).orElse(Setting.Letters.SENTENCE),
        first(book, Setting.Lists.class)
            .orElse(new Setting.Lists(language.listBetween(), language.listBeforeLast())),
        first(book, Setting.Sentences.class)
            .map(Setting.Sentences::between)
            .orElse(language.sentenceBetween()),
        first(book, Setting.Numbers.class)
            .orElse(new Setting.Numbers(language.thousands(), language.decimals())),
        language.singularBelowTwo(),
        Stream.concat(own, language.elisions().stream()).toList(),
        Pattern.compile(
            "(?iu)(?:[!?]|(?<!\\.|(?<![^ (])(?:" + abbreviations + "))\\.)[\"'”’»)]*\\s*\\z"),
        first(book, Setting.Maximum.class).map(Setting.Maximum::characters).orElse(0),
        conventions,
        markup,
        new WordsAnalysis(conventions, markup));
  }

  /** The same style, for a part in this markup and with this maximum length. */
  public Style in(Markup other, int most) {
    return new Style(
        letters,
        lists,
        sentenceBetween,
        numbers,
        singularBelowTwo,
        elisions,
        sentenceEnd,
        most,
        conventions,
        other,
        new WordsAnalysis(conventions, other));
  }

  /** The words between two members of a series, between more, and before the last of more. */
  public List<String> series(boolean or) {
    return conventions.joiners(or);
  }

  private static <T extends Setting> Optional<T> first(Rulebook book, Class<T> kind) {
    return book.all(kind).stream().findFirst();
  }

  /** The words between two sentences. */
  public Part.Words joiner() {
    return between(sentenceBetween);
  }

  /** The words between two paragraphs. */
  public Part.Words paragraph() {
    return between("\n\n");
  }

  private Part.Words between(String text) {
    Part.Words words = words(text);
    return new Part.Words(
        text,
        words.core(),
        words.closes(),
        true,
        "",
        "",
        List.of(),
        ValueExprs.between(this, text));
  }

  Part.Words words(String text) {
    String core = withoutSpaces(text);
    return new Part.Words(
        text,
        core,
        CLOSES.matcher(core).find(),
        sentenceEnd.matcher(core).find(),
        word(FIRST_WORD, core),
        word(LAST_WORD, core),
        elisions.stream().flatMap(elision -> ending(core, elision).stream()).toList(),
        ValueExprs.words(this, text));
  }

  private static String withoutSpaces(String text) {
    return text.replaceAll("\\A +| +\\z", "");
  }

  private static String word(Pattern pattern, String core) {
    Matcher found = pattern.matcher(core);
    String word = found.find() ? found.group() : "";
    String lower = word.toLowerCase(Locale.ROOT);
    return lower.length() == word.length() ? lower : "";
  }

  private Optional<Part.Ending> ending(String core, Elision elision) {
    String words = withoutSpaces(elision.words());
    int start = core.length() - words.length();
    if (words.isEmpty()
        || !core.regionMatches(true, start, words, 0, words.length())
        || (start > 0 && " \n\t(\"“«".indexOf(core.charAt(start - 1)) < 0)) {
      return Optional.empty();
    }
    String found = core.substring(start);
    String replacement = withoutSpaces(elision.replacement());
    if (!found.equals(words) && Character.isUpperCase(found.charAt(0))) {
      boolean capitals = core.length() > 1 && core.equals(core.toUpperCase(Locale.ROOT));
      // A capital inside a sentence belongs to a name, as in "vitamin A".
      if (!capitals && start > 0 && !sentenceEnd.matcher(core.substring(0, start)).find()) {
        return Optional.empty();
      }
      boolean wholeWord = capitals && core.chars().filter(Character::isLetter).count() > 1;
      replacement =
          wholeWord
              ? replacement.toUpperCase(Locale.ROOT)
              : replacement.substring(0, Math.min(1, replacement.length())).toUpperCase(Locale.ROOT)
                  + replacement.substring(Math.min(1, replacement.length()));
    }
    return Optional.of(new Part.Ending(words.length(), replacement, elision));
  }
}
