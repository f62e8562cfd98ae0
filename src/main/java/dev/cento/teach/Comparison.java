package dev.cento.teach;

import dev.cento.language.Conventions;
import dev.cento.learn.text.Token;
import dev.cento.revise.BookRunner;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Wording;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A record's text as the book gives it now, beside the one that is wanted. */
final class Comparison {
  /** The book's own statements, which edits change. */
  final Rulebook book;

  /** The same with its includes merged in. */
  final Rulebook whole;

  final Correction correction;
  final RecordFacts facts;
  final BookRunner.Outcome outcome;
  final Derivation derivation;
  final List<Token> current;
  final List<Token> wanted;

  /** Whether new words go wherever their rule is used, even if no column supports them. */
  final boolean everywhere;

  private final Set<String> smallWords;

  Comparison(
      Rulebook book,
      BookRunner runner,
      Correction correction,
      RecordFacts facts,
      boolean everywhere) {
    this.book = book;
    this.correction = correction;
    this.facts = facts;
    this.everywhere = everywhere;
    whole = runner.checked().book();
    outcome = runner.run(correction.record(), correction.part());
    derivation = new Derivation(whole, outcome);
    current = derivation.tokens();
    wanted = Token.split(correction.text()).stream().flatMap(this::cutAsCurrent).toList();
    smallWords = Conventions.of(whole).language().smallWords();
  }

  /** Whether a token is a number or a word that can carry a claim. */
  boolean isContent(Token token) {
    boolean letter = token.text().length() == 1 && !token.isUnspacedScript();
    return token.isNumber() || (token.isWord() && !letter && !smallWords.contains(token.word()));
  }

  /** Whether a word is the one with which the language joins two things. */
  boolean isAnd(Token word) {
    return Conventions.of(Conventions.of(whole).language().tag()).joiners(false).stream()
        .anyMatch(joiner -> joiner.strip().equals(word.word()));
  }

  /** Whether a word in the wanted text begins a sentence, and so has its capital from finishing. */
  boolean beginsSentence(int place) {
    return beginsSentence(wanted, place);
  }

  static boolean beginsSentence(List<Token> tokens, int place) {
    return place == 0
        || (place < tokens.size()
            && ".!?。".contains(tokens.get(place - 1).text())
            && (tokens.get(place).spaced() || tokens.get(place).isUnspacedScript())
            && !Character.isLowerCase(tokens.get(place).text().codePointAt(0)));
  }

  /** Whether the wanted text has these tokens here, but for the capital of a sentence. */
  boolean hasAt(int place, List<Token> tokens, boolean tokensBeginSentence) {
    if (place + tokens.size() > wanted.size()) {
      return false;
    }
    for (int i = 0; i < tokens.size(); i++) {
      Token one = wanted.get(place + i);
      Token other = tokens.get(i);
      boolean anyCase = i == 0 && (tokensBeginSentence || beginsSentence(place));
      boolean sameWord =
          one.text().equals(other.text())
              || (anyCase
                  && one.text().equalsIgnoreCase(other.text())
                  && one.text().substring(1).equals(other.text().substring(1)));
      if (!sameWord || (i > 0 && one.spaced() != other.spaced())) {
        return false;
      }
    }
    return true;
  }

  boolean hasAt(int place, Span span) {
    return hasAt(place, current.subList(span.from, span.to), beginsSentence(current, span.from));
  }

  /** The white space before a token of the wanted text. */
  String spaceBefore(int place) {
    return place == 0 || place == wanted.size()
        ? ""
        : correction.text().substring(wanted.get(place - 1).end(), wanted.get(place).start());
  }

  String text(Range range) {
    return correction
        .text()
        .substring(wanted.get(range.from()).start(), wanted.get(range.to() - 1).end());
  }

  /** The record's facts that the current text does not say, silent ones included. */
  List<String> notSaid() {
    List<String> said = facts.among(derivation.rules().stream().flatMap(Span::names));
    return facts.names().stream().filter(name -> !said.contains(name)).toList();
  }

  /** The attributes that a wording can say, through any fragment of its sets too. */
  Set<String> sayable(Wording wording) {
    Set<String> names =
        Host.sayable(whole, wording).stream()
            .map(facts::factOf)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    names.removeIf(name -> facts.attribute(name) == null);
    return names;
  }

  /**
   * Where two pieces make one word, as a value and its particle do, the wanted word is cut alike.
   */
  private Stream<Token> cutAsCurrent(Token token) {
    for (int i = 0; i + 1 < current.size(); i++) {
      Token left = current.get(i);
      Token right = current.get(i + 1);
      int cut = left.text().length();
      if (left.isWord()
          && right.isWord()
          && !right.spaced()
          && token.text().length() > cut
          && token.text().startsWith(left.text())) {
        return Stream.of(
            Token.of(left.text(), token.start(), token.spaced()),
            Token.of(token.text().substring(cut), token.start() + cut, false));
      }
    }
    return Stream.of(token);
  }
}
