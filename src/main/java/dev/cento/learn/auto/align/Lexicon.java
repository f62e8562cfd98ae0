package dev.cento.learn.auto.align;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A language's closed word classes and a few patterns for word endings, read from a file of data.
 * In a language with no file every word is a content word, so sentences are cut only at marks.
 */
public final class Lexicon {
  /** The closed classes. */
  public enum WordClass {
    INDEFINITE,
    DETERMINER,
    PREPOSITION,
    /** Prepositions that complete a noun, and so never begin a phrase of their own. */
    OF,
    AND,
    OR,
    BUT,
    RELATIVE,
    SUBORDINATOR,
    /** Pronouns that can stand for a record's subject. */
    PRONOUN,
    /** Pronouns that tell a gender. */
    PERSONAL,
    /** Other words that can be a clause's subject. */
    SPEAKER,
    /** The empty subject of "there is". */
    EXISTENTIAL,
    OBJECT,
    COPULA,
    AUXILIARY,
    /** Auxiliaries that a bare verb follows. */
    MODAL,
    NEGATION,
    /** Determiners that claim something of every one of a kind. */
    UNIVERSAL,
    /** Auxiliaries for what has yet to happen. */
    FUTURE,
    /** Prepositions whose "and" joins no list. */
    PAIRING,
    /** Words that, after an article, deny the same of everything else. */
    EXCLUSIVE,
    /** Determiners that need a plural. */
    SEVERAL,
    /** Prepositions that a verb can follow. */
    INFINITIVE,
    /** Prepositions of place and time, which no verb calls for. */
    CIRCUMSTANCE,
    /** Prepositions that bring in what a thing has. */
    HAVING,
    /** Words that stand for one of several articles. */
    ELIDED,
    /** Content words that claim nothing. */
    LIGHT,
    /** Content words that can stand between a subject and its verb. */
    ADVERB,
    /** Content words that lean on an earlier sentence. */
    BACK
  }

  private static final Set<WordClass> CONTENT =
      EnumSet.of(WordClass.LIGHT, WordClass.ADVERB, WordClass.BACK, WordClass.EXCLUSIVE);

  private final Properties data = new Properties();
  private final Map<String, Set<WordClass>> classes = new HashMap<>();
  private final Set<String> functionWords = new HashSet<>();
  private final Set<String> abbreviations;
  private final Pattern finite;
  private final Pattern participle;
  private final Pattern plural;
  private final Pattern gerund;
  private final Pattern superlative;

  public Lexicon(String tag) {
    String file = Locale.forLanguageTag(tag).getLanguage() + ".properties";
    try (InputStream in = Lexicon.class.getResourceAsStream(file)) {
      if (in != null) {
        data.load(new InputStreamReader(in, StandardCharsets.UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    for (WordClass kind : WordClass.values()) {
      for (String word : list(kind.name().toLowerCase(Locale.ROOT))) {
        classes.computeIfAbsent(word, w -> EnumSet.noneOf(WordClass.class)).add(kind);
        if (!CONTENT.contains(kind)) {
          functionWords.add(word);
        }
      }
    }
    abbreviations = Set.copyOf(list("abbreviations"));
    finite = pattern("finite");
    participle = pattern("participle");
    plural = pattern("plural");
    gerund = pattern("gerund");
    superlative = pattern("superlative");
  }

  public boolean is(String word, WordClass... kinds) {
    Set<WordClass> own = classes.get(word);
    for (int i = 0; own != null && i < kinds.length; i++) {
      if (own.contains(kinds[i])) {
        return true;
      }
    }
    return false;
  }

  /** Whether the language has no data. */
  public boolean isEmpty() {
    return data.isEmpty();
  }

  /** The commonest word of a class, or an empty text. */
  public String first(WordClass kind) {
    return list(kind.name().toLowerCase(Locale.ROOT)).stream().findFirst().orElse("");
  }

  public boolean isArticle(String word) {
    return is(word, WordClass.INDEFINITE, WordClass.DETERMINER);
  }

  public boolean isFunctionWord(String word) {
    return functionWords.contains(word);
  }

  /** Whether the symbol is a word, number or sign that can make a claim. */
  public boolean isContent(Symbol symbol) {
    return !symbol.isSlot() && !symbol.isMark() && !isFunctionWord(symbol.word());
  }

  public boolean isAbbreviation(String word) {
    return abbreviations.contains(word);
  }

  public boolean looksFinite(String word) {
    return finite.matcher(word).matches();
  }

  public boolean looksLikeParticiple(String word) {
    return participle.matcher(word).matches();
  }

  public boolean looksLikeGerund(String word) {
    return gerund.matcher(word).matches();
  }

  public boolean looksSuperlative(String word) {
    return superlative.matcher(word).matches();
  }

  public boolean looksPlural(String word) {
    return plural.matcher(word).matches();
  }

  /** Whether a clause's last word can belong to its verb. */
  public boolean isVerbLast() {
    return data.containsKey("verb.last");
  }

  /** The singular of a regular plural, in a language that has rules for it. */
  public Optional<String> singular(String word) {
    return changes("singular").entrySet().stream()
        .filter(rule -> looksPlural(word) && word.endsWith(rule.getKey()))
        .findFirst()
        .map(rule -> word.substring(0, word.length() - rule.getKey().length()) + rule.getValue());
  }

  /** The singular and plural of an irregular verb, if this is one of them. */
  public Optional<List<String>> agreeing(String word) {
    return list("agreeing").stream()
        .map(pair -> List.of(pair.split("/")))
        .filter(pair -> pair.contains(word))
        .findFirst();
  }

  /** The pronouns of each sex, in a language whose nouns have no gender. */
  public List<List<String>> sexes() {
    return list("sexes").stream().map(words -> List.of(words.split(","))).toList();
  }

  /** Short and variant forms, each with the words that it stands for. */
  Map<String, String> written() {
    return changes("written");
  }

  /** Prepositions fused with an article, each with the bare preposition. */
  Map<String, String> fused() {
    return changes("fused");
  }

  /** Each grammatical gender, with the articles and pronouns that show it. */
  Map<String, List<String>> genders() {
    Map<String, List<String>> genders = new LinkedHashMap<>();
    for (String entry : list("genders")) {
      int colon = entry.indexOf(':');
      genders.put(entry.substring(0, colon), List.of(entry.substring(colon + 1).split(",")));
    }
    return genders;
  }

  private Map<String, String> changes(String key) {
    Map<String, String> changes = new LinkedHashMap<>();
    for (String entry : list(key)) {
      int arrow = entry.indexOf('>');
      changes.put(entry.substring(0, arrow), entry.substring(arrow + 1).replace('_', ' '));
    }
    return changes;
  }

  private List<String> list(String key) {
    return data.containsKey(key) ? List.of(data.getProperty(key).split("\\s+")) : List.of();
  }

  private Pattern pattern(String key) {
    return Pattern.compile(data.getProperty(key, "(?!)"));
  }
}
