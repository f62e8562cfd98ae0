package dev.cento.learn.auto.write;

import dev.cento.learn.auto.phrase.Fact;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.text.Token;
import dev.cento.rulebook.Wording;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Picks the words that a rule is named after. */
final class RuleWords {
  /** Two words show how a wording starts: "it has", "with a". */
  private static final int LEAD = 2;

  private RuleWords() {}

  /** A link's mode, its first words, and the facts that it brings in. */
  static List<String> ofLink(List<String> prefix, List<Phrase> phrases, int member) {
    Set<String> words = new LinkedHashSet<>(prefix);
    List<String> lead = lead(phrases.get(0));
    words.addAll(lead.isEmpty() && phrases.size() == 1 ? List.of("just") : lead);
    for (Phrase phrase : phrases) {
      Stem stem = phrase.fact().stem();
      words.add(
          stem.kind() == Stem.Kind.GROUP ? stem.name() : new Member(member, false).name(stem));
      if (phrase.fact().code() != Fact.ANY && !words.contains(stem.text(phrase.fact().code()))) {
        words.add(stem.text(phrase.fact().code()));
      }
    }
    return List.copyOf(words);
  }

  /** A label is named after how the last phrase of its most used link starts. */
  static List<String> ofLabel(List<Phrase> phrases) {
    Phrase last = phrases.get(phrases.size() - 1);
    List<String> lead = lead(last);
    return Stream.concat(
            Stream.of("like"),
            lead.isEmpty() ? Stream.of(last.fact().stem().name()) : lead.stream())
        .toList();
  }

  /** The first words of a wording, but for those given. */
  static List<String> first(Wording wording, List<String> except) {
    return words(wording).limit(LEAD).filter(word -> !except.contains(word)).toList();
  }

  /** Its first full word that is not among those given, if it has one. */
  static List<String> telling(Wording wording, List<String> except, Set<String> smallWords) {
    return words(wording)
        .filter(word -> word.length() > 2 && !smallWords.contains(word) && !except.contains(word))
        .limit(1)
        .toList();
  }

  /** A phrase's first words, up to its first slot. */
  private static List<String> lead(Phrase phrase) {
    return phrase.symbols().stream()
        .takeWhile(symbol -> !Phrase.isSlot(symbol))
        .filter(RuleWords::isWord)
        .limit(LEAD)
        .toList();
  }

  private static Stream<String> words(Wording wording) {
    return wording
        .leaves()
        .flatMap(
            part ->
                part instanceof Wording.Words words
                    ? Token.split(words.text()).stream()
                    : Stream.<Token>of())
        .map(Token::word)
        .filter(RuleWords::isWord);
  }

  private static boolean isWord(String symbol) {
    return Character.isLetter(symbol.codePointAt(0));
  }
}
