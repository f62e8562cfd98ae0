package dev.cento.language;

import dev.cento.runtime.LetterCase;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What CLDR lacks about a language. It is data: one file for each language among the resources.
 *
 * @param tag without its script or region
 * @param singularBelowTwo whether, in format 1, 0 and 1.5 take the singular, and not only 1
 * @param soundRules the first that fits is taken
 * @param capitals whether a sentence begins with one
 * @param minorWords those that a title leaves in lower case
 * @param ordinalDays whether every day of a month can be an ordinal, and not only the first
 * @param abbreviations words whose full stop does not end a sentence
 * @param commonWords frequent words, by which {@link #detect} knows it
 * @param smallWords those, and its other articles, prepositions, conjunctions and auxiliaries
 * @param script matches a character that gives the language away, if it has such
 */
public record Language(
    String tag,
    String sentenceBetween,
    boolean singularBelowTwo,
    List<SoundRule> soundRules,
    boolean capitals,
    LetterCase letters,
    List<String> minorWords,
    boolean ordinalDays,
    List<String> abbreviations,
    Set<String> commonWords,
    Set<String> smallWords,
    @Nullable Pattern script) {

  /** The tag of a text whose language is not known. */
  public static final String UNDETERMINED = "und";

  /**
   * Japanese stands before Chinese, and Ukrainian before Russian, since each has the other's
   * letters too.
   */
  private static final List<String> KNOWN =
      List.of(
          "en", "fr", "de", "es", "it", "nl", "pt", "ko", "ja", "zh", "pl", "cs", "tr", "hu", "ro",
          "sv", "uk", "ru", "el", "he", "ar", "hi");

  /** Enough texts to tell a language; more would only cost time. */
  private static final int SAMPLE = 500;

  /** Running text is about a third common words, and even a terse style passes this share. */
  private static final double COMMON_SHARE = 0.04;

  private static final Pattern WORD = Pattern.compile("\\p{L}+");
  private static final Map<String, Language> LOADED = new ConcurrentHashMap<>();

  /** The language of a tag such as {@code fr} or {@code pt-BR}, with defaults for what it lacks. */
  public static Language of(String tag) {
    return LOADED.computeIfAbsent(
        tag.toLowerCase(Locale.ROOT).replaceFirst("[^a-z].*", ""), Language::load);
  }

  /** The language that these texts are in; its tag is {@link #UNDETERMINED} if none fits. */
  public static Language detect(List<String> texts) {
    List<String> sample =
        IntStream.range(0, Math.min(SAMPLE, texts.size()))
            .mapToObj(
                i -> texts.get((int) ((long) i * texts.size() / Math.min(SAMPLE, texts.size()))))
            .toList();
    List<String> words =
        sample.stream()
            .flatMap(text -> WORD.matcher(text.toLowerCase(Locale.ROOT)).results())
            .map(word -> word.group())
            .toList();
    Language best = of(UNDETERMINED);
    double mostHits = words.size() * COMMON_SHARE;
    for (String tag : KNOWN) {
      Language language = of(tag);
      Pattern script = language.script;
      // A few telling letters may be those of names, so another language's common words come first.
      if (script != null
          && (best.tag.equals(UNDETERMINED)
              || 3 * words.stream().filter(script.asPredicate()).count() > words.size())
          && 2 * sample.stream().filter(script.asPredicate()).count() > sample.size()) {
        return language;
      }
      long hits = words.stream().filter(language.commonWords::contains).count();
      if (hits > mostHits) {
        best = language;
        mostHits = (double) hits;
      }
    }
    return best;
  }

  private static Language load(String tag) {
    LanguageFile file = new LanguageFile(tag);
    return new Language(
        tag,
        file.text("sentence.between").replace('_', ' '),
        file.text("singular").equals("below two"),
        file.soundRules(),
        file.text("capitals").equals("yes"),
        file.letters(),
        file.words("minor"),
        file.text("ordinal.days").equals("all"),
        file.words("abbreviations"),
        Set.copyOf(file.words("common")),
        Stream.of("common", "small")
            .flatMap(key -> file.words(key).stream())
            .collect(Collectors.toUnmodifiableSet()),
        file.text("script").isEmpty() ? null : Pattern.compile(file.text("script")));
  }
}
