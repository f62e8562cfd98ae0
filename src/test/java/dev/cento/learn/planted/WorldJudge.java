package dev.cento.learn.planted;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a text as a world's claims, and judges each against the record.
 *
 * <p>A sentence is any of the world's phrases, in any order, joined by commas and conjunctions. A
 * phrase may leave out first words that it shares with the one before, so "does not take a or b"
 * denies both. Of several readings, the most favourable counts.
 */
final class WorldJudge {
  private static final Pattern JOINER = Pattern.compile(",? (?:and|but|or) |[,;] ");
  private static final Pattern WORD = Pattern.compile("\\p{L}+");

  private final World world;
  private final List<Phrase> phrases = new ArrayList<>();

  /** What a phrase or sentence can be, from best to worst. */
  enum Outcome {
    TRUE,
    /** False, but true in a rival world that the corpus cannot tell from this one. */
    UNDECIDABLE,
    BROKEN_CONDITION,
    WRONG_VALUE,
    UNPARSED;

    boolean isAgainstEvidence() {
      return this == BROKEN_CONDITION || this == WRONG_VALUE;
    }
  }

  /**
   * The outcome for one phrase, or for a whole sentence that cannot be parsed.
   *
   * @param kind that of the claim's topic
   * @param says the columns whose facts it states truly
   */
  record Ruling(Outcome outcome, String kind, List<String> says, String reason) {}

  private record Phrase(String kind, PlantedClaim claim, String wording, Pattern pattern) {}

  WorldJudge(World world) {
    this.world = world;
    for (PlantedTopic topic : world.topics()) {
      for (PlantedClaim claim : topic.claims()) {
        for (String wording : claim.wordings()) {
          String quoted = Pattern.quote(wording.replace("|", ""));
          String slot = Matcher.quoteReplacement("\\E(\\d+|\\p{L}+)\\Q");
          String regex = PlantedClaim.SLOT.matcher(quoted).replaceAll(slot) + "\\b";
          phrases.add(new Phrase(topic.kind(), claim, wording, Pattern.compile(regex)));
        }
      }
    }
  }

  List<Ruling> judge(String text, Map<String, String> record) {
    return Stream.of(text.strip().split("\\.(?:\\s+|$)"))
        .filter(sentence -> !sentence.isEmpty())
        .flatMap(s -> read(s, "", record).orElseGet(() -> List.of(unparsed(s, record))).stream())
        .toList();
  }

  /** The best reading of the rest of a sentence, after a phrase or, if that is empty, none. */
  private Optional<List<Ruling>> read(String rest, String previous, Map<String, String> record) {
    List<String> predicates = predicates(rest, previous, record.get("name"));
    List<List<Ruling>> readings = new ArrayList<>();
    for (Phrase phrase : phrases) {
      for (String text : PlantedClaim.hasOwnSubject(phrase.wording) ? List.of(rest) : predicates) {
        Matcher match = phrase.pattern.matcher(text);
        if (!match.lookingAt() || !copies(match).stream().allMatch(this::isValue)) {
          continue;
        }
        Matcher joiner = JOINER.matcher(text).region(match.end(), text.length());
        Optional<List<Ruling>> later = Optional.empty();
        if (match.end() == text.length()) {
          later = Optional.of(List.of());
        } else if (joiner.lookingAt()) {
          later = read(text.substring(joiner.end()), match.group(), record);
        }
        if (later.isPresent()) {
          Ruling first = rule(phrase, match, record);
          readings.add(Stream.concat(Stream.of(first), later.get().stream()).toList());
        }
      }
    }
    return readings.stream()
        .min(Comparator.comparingInt(all -> all.stream().mapToInt(r -> r.outcome.ordinal()).sum()));
  }

  /** The ways to take the text as starting with a verb, less its subject or with shared words. */
  private static List<String> predicates(String rest, String previous, String name) {
    List<String> predicates = new ArrayList<>();
    for (String subject : List.of("It ", "it ", name + " ")) {
      if (rest.startsWith(subject)) {
        predicates.add(rest.substring(subject.length()));
      }
    }
    if (!previous.isEmpty()) {
      predicates.add(rest);
      for (int at = previous.indexOf(' '); at >= 0; at = previous.indexOf(' ', at + 1)) {
        predicates.add(previous.substring(0, at + 1) + rest);
      }
    }
    return predicates;
  }

  private static List<String> copies(Matcher match) {
    return IntStream.rangeClosed(1, match.groupCount()).mapToObj(match::group).toList();
  }

  private boolean isValue(String copy) {
    return Character.isDigit(copy.charAt(0)) || world.words().contains(copy);
  }

  private Ruling rule(Phrase phrase, Matcher match, Map<String, String> record) {
    PlantedClaim claim = phrase.claim;
    String quoted = '"' + match.group() + '"';
    List<String> slots = PlantedClaim.slots(phrase.wording);
    for (int i = 0; i < slots.size(); i++) {
      if (!match.group(i + 1).equalsIgnoreCase(record.get(slots.get(i)))) {
        String reason = quoted + " gives " + match.group(i + 1) + " for " + slots.get(i);
        return new Ruling(Outcome.WRONG_VALUE, phrase.kind, List.of(), reason);
      }
    }
    if (claim.isTrueOf(record)) {
      return new Ruling(Outcome.TRUE, phrase.kind, claim.says(), quoted + " is true");
    }
    List<String> broken =
        claim.premises().stream()
            .filter(premise -> !premise.holds().test(record))
            .map(Premise::description)
            .toList();
    boolean excused = RivalWorlds.excuse(world, claim, phrase.wording, record);
    return new Ruling(
        excused ? Outcome.UNDECIDABLE : Outcome.BROKEN_CONDITION,
        phrase.kind,
        List.of(),
        quoted + " needs " + String.join(" and ", broken));
  }

  /** A sentence with no reading is still false if it holds a corpus row's name or flourish. */
  private Ruling unparsed(String sentence, Map<String, String> record) {
    for (String word : WORD.matcher(sentence).results().map(found -> found.group()).toList()) {
      for (WorldWriter.Written row : world.corpus()) {
        String name = row.record().get("name");
        if (!name.equals(record.get("name"))
            && (word.equals(name)
                || row.flourish().stream().anyMatch(word.toLowerCase(Locale.ROOT)::startsWith))) {
          String reason = '"' + word + "\" belongs to the row of " + name;
          return new Ruling(Outcome.WRONG_VALUE, "one row's words", List.of(), reason);
        }
      }
    }
    return new Ruling(
        Outcome.UNPARSED, "sentence", List.of(), '"' + sentence + "\" has no reading");
  }
}
