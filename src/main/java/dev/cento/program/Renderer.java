package dev.cento.program;

import dev.cento.language.Conventions;
import dev.cento.language.WordsAnalysis;
import dev.cento.rulebook.Markup;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Wording.Format;
import dev.cento.runtime.Dates;
import dev.cento.runtime.PluralTest;
import dev.cento.runtime.Reading;
import dev.cento.runtime.TextLayout;
import dev.cento.runtime.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes values and finishes texts as the engines do, without a rulebook. It is thread-safe. */
public final class Renderer {
  private static final Map<List<Object>, Renderer> MADE = new ConcurrentHashMap<>();

  private final Conventions conventions;
  private final WordsAnalysis analysis;
  private final Map<List<Object>, Optional<Function<@Nullable Object[], @Nullable Object>>> chains =
      new ConcurrentHashMap<>();
  private final Map<String, Words> words = new ConcurrentHashMap<>();

  /** Words of a rule, or a value's text. */
  public record Segment(String text, boolean value) {}

  private Renderer(Conventions conventions) {
    this.conventions = conventions;
    analysis = new WordsAnalysis(conventions, Markup.NONE);
  }

  /** For a new rulebook in this language, with these settings. */
  public static Renderer of(String tag, Setting... settings) {
    return MADE.computeIfAbsent(
        List.of(tag, List.of(settings)), key -> new Renderer(Conventions.of(tag, settings)));
  }

  public Conventions conventions() {
    return conventions;
  }

  /** A value under a chain of formats; empty if they do not apply to it, or to the language. */
  public Optional<String> print(List<Format> formats, String value) {
    return print(formats, value, null);
  }

  /** Likewise, with the value that {@code money(name)} names. */
  public Optional<String> print(List<Format> formats, String value, @Nullable String currency) {
    String typed = value;
    for (Format format : formats) {
      typed =
          switch (format.kind()) {
            case DATE -> Dates.isoDate(typed);
            case TIME -> Dates.isoTime(typed);
            case PLAIN, CENTS, LOCAL, GROUPED, NEAREST, ORDINAL, WORDS, MONEY ->
                Reading.isNumber(typed) ? typed : null;
            default -> typed;
          };
      if (typed == null) {
        return Optional.empty();
      }
    }
    return run(formats, false, typed, currency);
  }

  /** A list with at least one item, under formats for texts and a joiner such as {@code or}. */
  public String join(List<Format> formats, List<String> items) {
    return run(formats, true, items, null).orElseThrow();
  }

  private Optional<String> run(
      List<Format> formats, boolean list, Object value, @Nullable String currency) {
    return chains
        .computeIfAbsent(List.of(formats, list), key -> compile(formats, list))
        .map(chain -> (String) chain.apply(new Object[] {value, currency}));
  }

  private Optional<Function<@Nullable Object[], @Nullable Object>> compile(
      List<Format> formats, boolean list) {
    FormatChain chain = new FormatChain(formats, conventions);
    if (formats.stream().anyMatch(Format::namesValue)) {
      chain = chain.withCurrency(Expr.slot(1), List.of());
    }
    return conventions.fault(formats).isPresent()
        ? Optional.empty()
        : Optional.of(chain.text(Expr.slot(0), list).compile());
  }

  /** The place of a number's form in a choice, among {@link Conventions#pluralCategories}. */
  public int pluralCategory(String number) {
    return Integer.parseInt(
        Objects.requireNonNull(PluralTest.category(number, conventions.plurals())));
  }

  /** The finished text of these words and values, a first capital included. */
  public String finish(List<Segment> segments) {
    @Nullable Words[] pieces =
        segments.stream()
            .map(it -> it.value() ? null : words.computeIfAbsent(it.text(), analysis::words))
            .toArray(Words[]::new);
    return new TextLayout(analysis.finishing(), pieces)
        .fill(segments.stream().filter(Segment::value).map(Segment::text).toArray(String[]::new));
  }
}
