package dev.cento.learn.planted;

import static dev.cento.learn.planted.InventedWords.capital;
import static dev.cento.learn.planted.InventedWords.pick;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Writes a world's texts: true, with omissions, in varied words and order. */
final class WorldWriter {
  private static final List<String> PEOPLE =
      List.of(
          "critics",
          "our buyers",
          "most visitors",
          "children",
          "the locals",
          "collectors",
          "old hands",
          "some owners",
          "the neighbours",
          "travellers",
          "we",
          "few people");
  private static final List<String> OPINIONS =
      List.of(
          "swear by",
          "talk about",
          "will love",
          "still remember",
          "queue for",
          "never tire of",
          "admire",
          "ask after",
          "write in about",
          "laugh at",
          "often photograph",
          "envy");
  private static final List<String> REMARKS =
      List.of(
          "%s %s its %s %s",
          "%s %s the %s way it %ss",
          "%s %s that %s little %s",
          "every spring %s %s the %s %s",
          "no wonder %s %s such %s %ss");

  private final List<PlantedTopic> topics;
  private final RandomGenerator random;
  private final InventedWords words;

  /**
   * A record and its text.
   *
   * @param wordings those that the text uses
   * @param flourish the invented words that are true of this row alone
   */
  record Written(
      Map<String, String> record, String text, List<String> wordings, List<String> flourish) {}

  WorldWriter(List<PlantedTopic> topics, RandomGenerator random, InventedWords words) {
    this.topics = topics;
    this.random = random;
    this.words = words;
  }

  Written write(Map<String, String> record, boolean withFlourish) {
    List<PlantedTopic> order = new ArrayList<>(topics);
    if (order.size() > 2 && random.nextInt(4) == 0) {
      Collections.swap(order, 1, random.nextInt(2, order.size()));
    }
    List<String> wordings = new ArrayList<>();
    List<List<String>> groups = new ArrayList<>();
    for (PlantedTopic topic : order) {
      List<String> chosen = choose(topic, record);
      wordings.addAll(chosen);
      if (chosen.isEmpty() || joinsLast(groups, chosen)) {
        continue;
      }
      if (chosen.size() > 1 && random.nextInt(3) == 0) {
        int cut = random.nextInt(1, chosen.size());
        groups.add(new ArrayList<>(chosen.subList(0, cut)));
        groups.add(new ArrayList<>(chosen.subList(cut, chosen.size())));
      } else {
        groups.add(chosen);
      }
    }
    List<String> sentences = new ArrayList<>();
    boolean named = false;
    for (List<String> group : groups) {
      boolean own = PlantedClaim.hasOwnSubject(group.get(0));
      String subject = named && random.nextInt(8) > 0 ? "It " : "{name} ";
      sentences.add(PlantedClaim.fill((own ? "" : subject) + join(group), record));
      named = !own;
    }
    List<String> flourish = withFlourish ? addFlourish(sentences) : List.of();
    String text = String.join(" ", sentences.stream().map(sentence -> sentence + ".").toList());
    return new Written(record, text, wordings, flourish);
  }

  private List<String> choose(PlantedTopic topic, Map<String, String> record) {
    List<String> chosen = new ArrayList<>();
    if (random.nextDouble() < topic.omitted()) {
      return chosen;
    }
    Set<String> said = new HashSet<>();
    for (PlantedClaim claim : topic.claims()) {
      if (claim.isTrueOf(record)
          && Collections.disjoint(said, claim.says())
          && random.nextDouble() < claim.share()) {
        said.addAll(claim.says());
        chosen.add(claim.wordings().get(random.nextInt(4) == 0 ? claim.wordings().size() - 1 : 0));
      }
    }
    return chosen;
  }

  /** Now and then adds a lone phrase to a sentence that has only one, and tells whether it did. */
  private boolean joinsLast(List<List<String>> groups, List<String> chosen) {
    if (groups.isEmpty() || chosen.size() > 1 || random.nextInt(3) > 0) {
      return false;
    }
    List<String> last = groups.get(groups.size() - 1);
    if (last.size() > 1 || !isSimple(last.get(0)) || !isSimple(chosen.get(0))) {
      return false;
    }
    last.addAll(chosen);
    return true;
  }

  private static boolean isSimple(String wording) {
    return !PlantedClaim.hasOwnSubject(wording)
        && !wording.contains(",")
        && !wording.contains(" and ");
  }

  /** Joins phrases, with those that share their first words as one series. */
  private static String join(List<String> phrases) {
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < phrases.size(); ) {
      String lead = lead(phrases.get(i));
      List<String> items = new ArrayList<>();
      do {
        items.add(phrases.get(i++).substring(lead.length()));
      } while (i < phrases.size() && !lead.isEmpty() && lead.equals(lead(phrases.get(i))));
      parts.add(lead.replace("|", "") + series(items, isNegated(lead) ? " or " : " and "));
    }
    return series(parts, isNegated(parts.get(parts.size() - 1)) ? " but " : " and ");
  }

  private static String lead(String wording) {
    return wording.substring(0, wording.indexOf('|') + 1);
  }

  private static boolean isNegated(String phrase) {
    return phrase.startsWith("does not ");
  }

  private static String series(List<String> items, String conjunction) {
    int last = items.size() - 1;
    String head = String.join(", ", items.subList(0, last));
    return (last == 0 ? "" : head + conjunction) + items.get(last);
  }

  /** Adds a sentence, a closing clause or an adjective, and gives its invented words. */
  private List<String> addFlourish(List<String> sentences) {
    List<String> invented = words.words(2);
    String adjective = invented.get(0) + "ish";
    String remark =
        pick(random, REMARKS)
            .formatted(pick(random, PEOPLE), pick(random, OPINIONS), adjective, invented.get(1));
    int at = random.nextInt(sentences.size());
    switch (random.nextInt(4)) {
      case 0 -> sentences.set(0, sentences.get(0).replaceFirst(" is a ", "$0" + adjective + " "));
      case 1 -> sentences.set(at, sentences.get(at) + ", and " + remark);
      default -> sentences.add(at + 1, capital(remark));
    }
    return invented;
  }
}
