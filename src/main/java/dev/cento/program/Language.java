package dev.cento.program;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a language brings to finishing. It is data: one file for each language among the resources.
 *
 * @param singularBelowTwo whether 0 and 1.5 take the singular, and not only 1
 * @param abbreviations words whose full stop does not end a sentence
 * @param commonWords frequent words, by which {@link #detect} knows it
 * @param smallWords those, and its other articles, prepositions, conjunctions and auxiliaries
 * @param script matches a character that gives the language away, if it has such
 */
public record Language(
    String tag,
    String listBetween,
    String listBeforeLast,
    String sentenceBetween,
    String thousands,
    String decimals,
    boolean singularBelowTwo,
    List<Elision> elisions,
    List<String> abbreviations,
    Set<String> commonWords,
    Set<String> smallWords,
    @Nullable Pattern script) {

  /** The tag of a text whose language is not known. */
  public static final String UNDETERMINED = "und";

  /** Japanese stands before Chinese, since its texts also hold Chinese characters. */
  private static final List<String> KNOWN =
      List.of("en", "fr", "de", "es", "it", "nl", "pt", "ja", "zh");

  /** Enough texts to tell a language; more would only cost time. */
  private static final int SAMPLE = 500;

  /** Running text is about a third common words, and even a terse style passes this share. */
  private static final double COMMON_SHARE = 0.04;

  private static final Pattern WORD = Pattern.compile("\\p{L}+");
  private static final Map<String, Language> LOADED = new ConcurrentHashMap<>();

  /**
   * The language of a tag such as {@code fr} or {@code pt-BR}; neutral defaults if it is unknown.
   */
  public static Language of(String tag) {
    String primary = tag.toLowerCase(Locale.ROOT).replaceFirst("[-_].*", "");
    return LOADED.computeIfAbsent(KNOWN.contains(primary) ? primary : UNDETERMINED, Language::load);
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
      if (script != null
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
    Properties data = read(tag, read(UNDETERMINED, new Properties()));
    List<Elision> elisions = new ArrayList<>();
    for (int i = 1; data.getProperty("elision." + i) != null; i++) {
      Pattern before =
          Pattern.compile(
              text(data, "elision." + i + ".before").replace("{vowel}", text(data, "vowel")));
      for (String change : text(data, "elision." + i).split(", ", -1)) {
        String[] sides = change.replace('_', ' ').split(">", -1);
        elisions.add(new Elision(sides[0], sides[1], before));
      }
    }
    String script = data.getProperty("script");
    return new Language(
        tag,
        text(data, "list.between").replace('_', ' '),
        text(data, "list.last").replace('_', ' '),
        text(data, "sentence.between").replace('_', ' '),
        text(data, "thousands"),
        text(data, "decimals"),
        text(data, "singular").equals("below two"),
        List.copyOf(elisions),
        words(data, "abbreviations"),
        Set.copyOf(words(data, "common")),
        Stream.of("common", "small")
            .flatMap(key -> words(data, key).stream())
            .collect(Collectors.toUnmodifiableSet()),
        script == null ? null : Pattern.compile(script));
  }

  private static String text(Properties data, String key) {
    return data.getProperty(key, "");
  }

  private static List<String> words(Properties data, String key) {
    return Arrays.stream(text(data, key).split(" ")).filter(word -> !word.isEmpty()).toList();
  }

  private static Properties read(String tag, Properties defaults) {
    InputStream file = Language.class.getResourceAsStream("languages/" + tag + ".properties");
    try (Reader reader =
        new InputStreamReader(Objects.requireNonNull(file), StandardCharsets.UTF_8)) {
      Properties data = new Properties(defaults);
      data.load(reader);
      return data;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
