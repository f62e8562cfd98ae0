package dev.cento.learn.auto.write;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.align.ValueSpelling;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.phrase.Sentence;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How the corpus is written: its letter case, its full stops and its lists. */
public final class HouseStyle {
  /** The share of texts that sets a letter case. */
  private static final double NEARLY_ALL = 0.9;

  private final AlignedCorpus corpus;
  private final Setting.Letters letters;
  private final List<Setting> settings = new ArrayList<>();
  private final boolean finalStop;

  public HouseStyle(Phrasebook phrasebook) {
    corpus = phrasebook.corpus();
    letters = letters();
    if (letters != Setting.Letters.SENTENCE) {
      settings.add(new Setting.Case(letters));
    }
    settings.addAll(doubledArticles());
    Map<Integer, String> last = new HashMap<>();
    Tally<String> stops = new Tally<>();
    for (Sentence sentence : phrasebook.sentences()) {
      last.put(sentence.row(), sentence.stop());
      stops.add(sentence.stop(), sentence.stop().isEmpty() || sentence.isQuestion() ? 0 : 1);
    }
    finalStop = 2 * last.values().stream().filter(String::isEmpty).count() <= last.size();
    if (!finalStop) {
      settings.add(
          new Setting.Sentences(
              stops.top().filter(stop -> stops.count(stop) > 0).orElse(".") + " "));
    }
  }

  /** Where "our {title}" may meet a title that begins with "The", a rule that drops the "our". */
  private List<Setting> doubledArticles() {
    Lexicon lexicon = corpus.lexicon();
    Map<String, Set<String>> doubled = new TreeMap<>();
    for (int row = 0; row < corpus.sheet().size(); row++) {
      List<Symbol> text = corpus.text(row);
      for (int at = 1; at < text.size(); at++) {
        String before = text.get(at - 1).word();
        if (text.get(at).copies(corpus.subject())
            && lexicon.is(before, Lexicon.WordClass.DETERMINER)
            && !before.equals(lexicon.first(Lexicon.WordClass.DETERMINER))) {
          doubled.computeIfAbsent(
              before, key -> ownArticles(Objects.requireNonNull(corpus.subject())));
        }
      }
    }
    return doubled.entrySet().stream()
        .filter(entry -> !entry.getValue().isEmpty())
        .<Setting>map(
            entry ->
                new Setting.Elision(
                    entry.getKey() + " ", "", List.copyOf(entry.getValue()), List.of()))
        .toList();
  }

  private Set<String> ownArticles(Column names) {
    Lexicon lexicon = corpus.lexicon();
    return IntStream.range(0, names.distinct())
        .mapToObj(code -> names.text(code).toLowerCase(Locale.ROOT).split(" ", 2)[0])
        .filter(
            word ->
                lexicon.is(word, Lexicon.WordClass.INDEFINITE)
                    || word.equals(lexicon.first(Lexicon.WordClass.DETERMINER)))
        .map(word -> word + " ")
        .collect(Collectors.toCollection(TreeSet::new));
  }

  public List<Setting> settings() {
    return settings;
  }

  /**
   * The mark to write after a sentence. Where texts end without one, it joins sentences instead.
   */
  public String stop(String stop) {
    return finalStop || Sentence.isQuestion(stop) ? stop : "";
  }

  /** The wording as the start of a sentence. */
  public Wording capitalised(Wording wording) {
    if (letters != Setting.Letters.SENTENCE || wording.parts().isEmpty()) {
      return wording;
    }
    List<Wording.Part> parts = new ArrayList<>(wording.parts());
    if (parts.get(0) instanceof Wording.Words words) {
      parts.set(0, new Wording.Words(capitalised(words.text())));
    } else if (parts.get(0) instanceof Wording.Choice choice) {
      parts.set(
          0,
          new Wording.Choice(
              choice.name(), choice.forms().stream().map(HouseStyle::capitalised).toList()));
    }
    return new Wording(parts);
  }

  private static String capitalised(String words) {
    boolean inner = words.split(" ", -1)[0].codePoints().skip(1).anyMatch(Character::isUpperCase);
    return inner ? words : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  /** Whether most lists of three or more have a comma before their conjunction. */
  public boolean hasSerialComma() {
    Tally<Boolean> commas = new Tally<>();
    for (int row = 0; row < corpus.sheet().size(); row++) {
      List<Symbol> text = corpus.text(row);
      for (int at = 0; at < text.size(); at++) {
        ValueSpelling slot = text.get(at).spelling();
        if (slot != null && slot.column().value(slot.column().code(row)).items().size() > 2) {
          String[] words = text.get(at).text().split(" ", -1);
          IntStream.range(1, words.length)
              .filter(i -> isConjunction(words[i]))
              .forEach(i -> commas.add(words[i - 1].endsWith(",")));
        } else if (at > 3
            && isConjunction(text.get(at).word())
            && text.subList(Math.max(0, at - 7), at - 1).stream().anyMatch(s -> s.is(","))) {
          commas.add(text.get(at - 1).is(","));
        }
      }
    }
    return commas.share(true) > Evidence.SIGMA;
  }

  private boolean isConjunction(String word) {
    return corpus.lexicon().is(word, Lexicon.WordClass.AND, Lexicon.WordClass.OR);
  }

  private Setting.Letters letters() {
    if (isNearlyAll(text -> !isLower(text) && text.equals(text.toUpperCase(Locale.ROOT)))) {
      return Setting.Letters.UPPER;
    }
    if (isNearlyAll(text -> isLower(text) && !text.equals(text.toUpperCase(Locale.ROOT)))) {
      boolean lowers =
          corpus.sheet().attributes().stream()
              .anyMatch(
                  c ->
                      !corpus.copied(c).isEmpty()
                          && IntStream.range(0, c.distinct())
                              .anyMatch(code -> !isLower(c.text(code))));
      return lowers ? Setting.Letters.LOWER : Setting.Letters.KEPT;
    }
    return isNearlyAll(text -> Character.isLowerCase(text.codePointAt(0)))
        ? Setting.Letters.KEPT
        : Setting.Letters.SENTENCE;
  }

  private boolean isNearlyAll(Predicate<String> test) {
    Sheet sheet = corpus.sheet();
    return IntStream.range(0, sheet.size())
            .filter(row -> test.test(sheet.example(row).text()))
            .count()
        >= NEARLY_ALL * sheet.size();
  }

  private static boolean isLower(String text) {
    return text.equals(text.toLowerCase(Locale.ROOT));
  }
}
