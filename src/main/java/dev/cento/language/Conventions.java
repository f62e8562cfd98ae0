package dev.cento.language;

import com.ibm.icu.text.PluralRules;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Wording.Format;
import dev.cento.runtime.DateField;
import dev.cento.runtime.Formats;
import dev.cento.runtime.LetterCase;
import dev.cento.runtime.MoneyPattern;
import dev.cento.runtime.NumberMarks;
import dev.cento.runtime.NumberWords;
import dev.cento.runtime.PluralTest;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a rulebook writes: its language's ways, with its own settings on top. */
public final class Conventions {
  /**
   * CLDR's data for plain English, which spares most rulebooks the time that ICU takes to start.
   */
  private static final NumberMarks ENGLISH_MARKS = new NumberMarks(",", ".", "-", 3, 3, 4);

  private static final String ENGLISH_SINGULAR = "i = 1 and v = 0";

  private final String tag;
  private final Language language;
  private final List<Setting> settings;
  private final boolean formatOne;
  private final List<SoundRule> soundRules;
  private final Map<Collection<String>, Map<String, MoneyPattern>> money =
      new ConcurrentHashMap<>();

  // Each is read when first needed. Threads race to set them, but all set the same.
  private @Nullable Cldr cldr;
  private @Nullable NumberMarks marks;
  private @Nullable List<List<List<PluralTest>>> plurals;

  private Conventions(String tag, List<Setting> settings, boolean formatOne) {
    this.tag = tag;
    this.settings = settings;
    this.formatOne = formatOne;
    language = Language.of(tag);
    // The order of statements never matters, so longer words and then exceptions come first.
    Stream<SoundRule> own =
        all(Setting.Elision.class)
            .sorted(
                Comparator.comparingInt((Setting.Elision e) -> -e.words().length())
                    .thenComparing(e -> !e.words().equals(e.replacement()))
                    .thenComparingInt(
                        e -> -e.before().stream().mapToInt(String::length).min().orElse(0))
                    .thenComparing(Setting.Elision::toString))
            .map(SoundRule::of);
    soundRules = Stream.concat(own, language.soundRules().stream()).toList();
  }

  public static Conventions of(Rulebook book) {
    return new Conventions(
        book.all(Setting.Language.class).stream()
            .map(Setting.Language::tag)
            .findFirst()
            .orElse(Language.UNDETERMINED),
        book.all(Setting.class),
        book.all(Setting.Format.class).stream().limit(1).anyMatch(format -> format.version() == 1));
  }

  /** Those of a new rulebook in this language with these settings. */
  public static Conventions of(String tag, Setting... settings) {
    return new Conventions(tag, List.of(settings), false);
  }

  private <T extends Setting> Stream<T> all(Class<T> kind) {
    return settings.stream().filter(kind::isInstance).map(kind::cast);
  }

  private Cldr cldr() {
    if (cldr == null) {
      cldr = new Cldr(tag);
    }
    return cldr;
  }

  public Language language() {
    return language;
  }

  public boolean isFormatOne() {
    return formatOne;
  }

  /** The rulebook's, and then the language's. The first that fits is taken. */
  public List<SoundRule> soundRules() {
    return soundRules;
  }

  public Setting.Letters casing() {
    return all(Setting.Case.class)
        .map(Setting.Case::letters)
        .findFirst()
        .orElse(language.capitals() ? Setting.Letters.SENTENCE : Setting.Letters.KEPT);
  }

  public String sentenceBetween() {
    return all(Setting.Sentences.class)
        .map(Setting.Sentences::between)
        .findFirst()
        .orElse(language.sentenceBetween());
  }

  /** The words between two items of a list, between more, and before the last of more. */
  public List<String> joiners(boolean or) {
    Setting.Lists own = all(Setting.Lists.class).findFirst().orElse(null);
    if (own != null && !or) {
      String last = own.beforeLast();
      boolean serial = !formatOne && last.matches(", \\p{L}.*") && own.between().equals(", ");
      return List.of(serial ? last.substring(1) : last, own.between(), last);
    } else if (isPlainEnglish()) {
      // CLDR's plain English is American, and has the serial comma.
      return or ? List.of(" or ", ", ", " or ") : List.of(" and ", ", ", " and ");
    } else if (isUnknown()) {
      return or ? List.of(" / ", " / ", " / ") : List.of(", ", ", ", ", ");
    }
    return cldr().joiners(or);
  }

  private boolean isPlainEnglish() {
    return tag.equalsIgnoreCase("en");
  }

  private boolean isUnknown() {
    return tag.equals(Language.UNDETERMINED) || (!isPlainEnglish() && !Cldr.knows(tag));
  }

  public NumberMarks marks() {
    if (marks == null) {
      marks =
          ownMarks().orElseGet(() -> isPlainEnglish() ? ENGLISH_MARKS : cldr().marks(formatOne));
    }
    return marks;
  }

  private Optional<NumberMarks> ownMarks() {
    return all(Setting.Numbers.class)
        .map(own -> new NumberMarks(own.thousands(), own.decimals(), "-", 3, 3, 4))
        .findFirst()
        .or(
            () ->
                isUnknown()
                    ? Optional.of(new NumberMarks("\u00a0", ".", "-", 3, 3, 4))
                    : Optional.empty());
  }

  /** For each plural category but the last, its alternatives, each with the tests that it needs. */
  public List<List<List<PluralTest>>> plurals() {
    if (plurals == null) {
      plurals =
          isPlainEnglish() || isUnknown()
              ? List.of(PluralText.alternatives(ENGLISH_SINGULAR))
              : cldr().plurals(PluralRules.PluralType.CARDINAL);
    }
    return plurals;
  }

  /** The names of the plural categories, in the order of a choice's forms. */
  public List<String> pluralCategories() {
    if (isPlainEnglish() || isUnknown()) {
      return List.of("one", "other");
    }
    return Stream.concat(
            cldr().categories(PluralRules.PluralType.CARDINAL).stream(), Stream.of("other"))
        .toList();
  }

  /**
   * The rules for a chain of formats that holds {@code ordinal}, {@code words} or both.
   *
   * @throws IllegalArgumentException if the language has no such form
   */
  public NumberWords numberWords(List<Format> formats) {
    Map<Format.Kind, String> forms =
        formats.stream().collect(Collectors.toMap(Format::kind, Format::argument, (a, b) -> a));
    String form = forms.getOrDefault(Format.Kind.ORDINAL, "");
    return new CldrNumberWords(cldr(), forms.containsKey(Format.Kind.WORDS))
        .rules(
            forms.containsKey(Format.Kind.ORDINAL),
            form.isEmpty() ? forms.getOrDefault(Format.Kind.WORDS, "") : form,
            ownMarks().orElseGet(() -> cldr().marks(true)));
  }

  /** The patterns for these currencies, or for any if there are none. */
  public Map<String, MoneyPattern> money(Collection<String> currencies) {
    return money.computeIfAbsent(
        currencies, new CldrMoney(cldr(), ownMarks().orElse(null))::patterns);
  }

  /**
   * The fields of a {@code date} or {@code time} format with this argument.
   *
   * @throws IllegalArgumentException for a bad pattern
   */
  public List<DateField> dateFields(String argument, boolean time) {
    return new CldrDates(cldr(), this::ordinalDays).fields(argument, time);
  }

  private IntFunction<String> ordinalDays() {
    NumberWords rules = numberWords(List.of(Format.of(Format.Kind.ORDINAL)));
    return day ->
        day > 1 && !language.ordinalDays()
            ? String.valueOf(day)
            : Objects.requireNonNull(Formats.spelledOut(String.valueOf(day), rules));
  }

  /** Why this language cannot write a copy with these formats, if it cannot. */
  public Optional<String> fault(List<Format> formats) {
    try {
      for (Format format : formats) {
        switch (format.kind()) {
          case DATE, TIME -> dateFields(format.argument(), format.kind() == Format.Kind.TIME);
          case ORDINAL, WORDS -> numberWords(formats);
          default -> {}
        }
      }
      return Optional.empty();
    } catch (IllegalArgumentException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  /** Each listed value by its spellings in lower case, those of its capitals included. */
  public Map<String, String> spellings(List<String> values) {
    Map<String, String> spellings = new LinkedHashMap<>();
    LetterCase letters = language.letters();
    values.forEach(value -> spellings.putIfAbsent(value.toLowerCase(Locale.ROOT), value));
    for (String value : values) {
      Stream.of(letters.inUpper(value), letters.withCapital(value), letters.inLower(value))
          .forEach(form -> spellings.putIfAbsent(form.toLowerCase(Locale.ROOT), value));
    }
    Optional.ofNullable(spellings.get("yes")).ifPresent(yes -> spellings.putIfAbsent("true", yes));
    Optional.ofNullable(spellings.get("no")).ifPresent(no -> spellings.putIfAbsent("false", no));
    return spellings;
  }
}
