package dev.cento.teach;

import dev.cento.learn.text.Token;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run of words that a correction brings in: the values among them, the facts that they say, and
 * the conditions under which they are known to be true.
 */
final class NewWords {
  /** The words that it takes to bring in a value, as in "measures {width} cm wide". */
  private static final int WORDS_FOR_A_VALUE = 3;

  /** Two words that agree this far are taken for forms of one, such as "family" and "families". */
  private static final int STEM = 4;

  /** As words of a text, these are never the value of a yes-or-no attribute. */
  private static final Set<String> ANSWERS = Set.of("yes", "no");

  final Range range;

  /** The values in it, by their first token. */
  final Map<Integer, Slot> slots = new TreeMap<>();

  /** The facts that it says without copying them. */
  final Set<String> says = new LinkedHashSet<>();

  final Set<Condition> ties = new LinkedHashSet<>();

  /** Its content words that neither the record nor the book's unconditional wordings hold. */
  final List<String> unsupported = new ArrayList<>();

  private final Comparison texts;
  private final RecordFacts facts;
  private boolean unknownNumber;
  private boolean listMember;

  /** A value, and the end of its tokens. */
  record Slot(Wording.Copy copy, int to) {}

  /**
   * Reads a run.
   *
   * @param free the facts that the run may say, since no other words of the wanted text do
   * @param replaced those among them whose words the run stands in place of
   */
  NewWords(Comparison texts, Range range, List<String> free, List<String> replaced) {
    this.texts = texts;
    this.range = range;
    facts = texts.facts;
    List<Token> words = new ArrayList<>();
    for (int place = range.from(); place < range.to(); ) {
      Slot slot = findSlot(place, free);
      if (slot != null) {
        slots.put(place, slot);
      } else if (texts.isContent(texts.wanted.get(place))) {
        words.add(texts.wanted.get(place));
      }
      place = slot == null ? place + 1 : slot.to;
    }
    Set<String> neutral =
        bookWords(
            host ->
                isUnconditional(host.body().when())
                    && facts.among(host.says().stream()).stream().noneMatch(facts::isClosed));
    for (Token word : words) {
      if (!isPartOfValue(word, free) && !neutral.contains(word.word()) && !isCue(word, free)) {
        unsupported.add(word.text());
        unknownNumber |= word.isNumber();
      }
    }
    if (!words.isEmpty()) {
      replaced.stream().filter(name -> !copied().contains(name)).forEach(name -> tie(name, free));
    }
  }

  /** The facts that it copies. */
  List<String> copied() {
    return facts.among(slots.values().stream().map(slot -> slot.copy.name()));
  }

  boolean bringsFact() {
    return !slots.isEmpty() || !says.isEmpty();
  }

  /** How many of its unsupported words are not needed to say its facts. */
  int surplus() {
    return Math.max(0, unsupported.size() - WORDS_FOR_A_VALUE * (slots.size() + says.size()));
  }

  /** Whether it holds a number that is no value of the record, and may follow from any of them. */
  boolean hasUnknownNumber() {
    return unknownNumber;
  }

  /** Whether it holds a value from a list of records, which no condition could tie it to. */
  boolean freezesListMember() {
    return listMember;
  }

  /** Takes the words to say this value of a fact. */
  void tie(String name, List<String> free) {
    ties.add(facts.sameValue(name));
    if (facts.is(name, Attribute.Type.LIST)) {
      ties.addAll(facts.alone(List.of()));
    }
    if (free.contains(name) && !copied().contains(name)) {
      says.add(name);
    }
  }

  /** The longest value that starts here. Of several, one that is still to be said, or is named. */
  private @Nullable Slot findSlot(int place, List<String> free) {
    List<ValuePrinter.Printed> fitting = new ArrayList<>();
    int longest = 0;
    for (ValuePrinter.Printed form : facts.printed()) {
      List<Token> tokens = Token.split(form.text());
      String fact = facts.factOf(form.slot().name());
      boolean plausible =
          free.contains(fact)
              || facts.items(form.slot().name()).contains(form.text())
              || tokens.stream().anyMatch(Token::isNumber)
              || tokens.size() > 1;
      if (tokens.size() >= longest
          && place + tokens.size() <= range.to()
          && plausible
          && !ANSWERS.contains(form.text().toLowerCase(Locale.ROOT))
          && tokens.stream().anyMatch(t -> texts.isContent(t) || !facts.isClosed(fact))
          && texts.hasAt(place, tokens, false)) {
        if (tokens.size() > longest) {
          fitting.clear();
        }
        longest = tokens.size();
        fitting.add(form);
      }
    }
    keepIfAny(fitting, form -> free.contains(facts.factOf(form.slot().name())));
    keepIfAny(fitting, form -> !copied().contains(form.slot().name()));
    keepIfAny(
        fitting,
        form -> range.places().anyMatch(w -> names(texts.wanted.get(w), form.slot().name())));
    if (fitting.isEmpty()) {
      return null;
    }
    Wording.Copy copy = fitting.get(0).slot();
    String name = copy.name();
    int to = place + longest;
    // Where the text could be either of two values, the wording is true only if they are equal.
    fitting.stream()
        .map(form -> form.slot().name())
        .filter(other -> !other.equals(name))
        .forEach(other -> ties.add(facts.sameValue(other)));
    boolean repeated = facts.is(name, Attribute.Type.NUMBER) && !free.contains(name);
    if (facts.isClosed(name)
        || repeated
        || fitting.stream().anyMatch(form -> !form.slot().name().equals(name))) {
      ties.add(facts.sameValue(name));
    } else if (facts.is(name, Attribute.Type.NUMBER)
        && to < texts.wanted.size()
        && mayInflect(texts, to)) {
      ties.add(facts.sameNumber(name));
    }
    return new Slot(copy, to);
  }

  /** Whether the word after a number may follow it in form. Units such as "kg" are shorter. */
  static boolean mayInflect(Comparison texts, int place) {
    Token word = texts.wanted.get(place);
    return word.spaced() && word.isWord() && texts.isContent(word) && word.text().length() > 2;
  }

  private static <T> void keepIfAny(List<T> list, Predicate<T> better) {
    if (list.stream().anyMatch(better)) {
      list.removeIf(better.negate());
    }
  }

  /** A word from a value, such as a surname, must stay with that value. */
  private boolean isPartOfValue(Token word, List<String> free) {
    List<String> holders =
        facts.names().stream()
            .filter(
                name ->
                    facts.items(name).stream()
                        .flatMap(item -> Token.split(item).stream())
                        .anyMatch(
                            token ->
                                token.word().equals(word.word()) && !ANSWERS.contains(word.word())))
            .toList();
    for (String name : holders) {
      listMember |= facts.is(name, Attribute.Type.RECORDS);
      tie(name, free);
    }
    return !holders.isEmpty();
  }

  /** Whether the word points to a copied value or a closed one, by its name or the book's words. */
  private boolean isCue(Token word, List<String> free) {
    boolean found = copied().stream().anyMatch(name -> names(word, name));
    for (String name : found ? List.<String>of() : facts.names()) {
      if (facts.isClosed(name)
          && (names(word, name)
              || bookWords(
                      host ->
                          host.says().contains(name)
                              && !isUnconditional(host.body().when())
                              && allows(host, name))
                  .contains(word.word()))) {
        tie(name, free);
        found = true;
      }
    }
    return found;
  }

  private boolean allows(Host host, String name) {
    return RecordFacts.conjuncts(host.body().when()).stream()
        .filter(condition -> RecordFacts.tested(condition).equals(Optional.of(name)))
        .allMatch(condition -> RecordFacts.allowed(condition).containsAll(facts.items(name)));
  }

  private static boolean names(Token word, String attribute) {
    return Stream.of(attribute.split("_|(?<=\\p{Ll})(?=\\p{Lu})"))
        .anyMatch(part -> sharesStem(part, word.word()));
  }

  static boolean sharesStem(String one, String other) {
    return Character.isLetter(one.isEmpty() ? ' ' : one.charAt(0))
        && (one.regionMatches(true, 0, other, 0, STEM)
            || one.replaceFirst("s$", "").equalsIgnoreCase(other.replaceFirst("s$", "")));
  }

  private static boolean isUnconditional(Condition when) {
    Contents contents = Contents.of(when);
    return contents.all(Condition.Has.class).size() == contents.names().size();
  }

  private Set<String> bookWords(Predicate<Host> kind) {
    return Host.in(texts.whole).stream()
        .filter(host -> !host.isProposed() && kind.test(host))
        .flatMap(host -> Contents.of(host.body().wording()).all(Wording.Words.class).stream())
        .flatMap(words -> Token.split(words.text()).stream())
        .map(Token::word)
        .collect(Collectors.toSet());
  }
}
