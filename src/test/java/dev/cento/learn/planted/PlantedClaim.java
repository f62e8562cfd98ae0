package dev.cento.learn.planted;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Something that a text can say of a record, and when it is true.
 *
 * @param wordings verb phrases, or whole clauses if they start with a slot, the commonest first.
 *     All have the same {@code {column}} slots. A {@code |} ends the words that a series shares.
 * @param says the columns whose facts it states
 * @param share how often a writer makes the claim where it is true and its facts are still unsaid
 */
record PlantedClaim(
    List<String> wordings, List<Premise> premises, List<String> says, double share) {
  static final Pattern SLOT = Pattern.compile("\\{(\\w+)}");

  /** Makes a claim that is true wherever its slots can be filled, and says their columns. */
  static PlantedClaim claim(String... wordings) {
    return new PlantedClaim(List.of(wordings), List.of(), slots(wordings[0]), 1);
  }

  static List<String> slots(String wording) {
    return SLOT.matcher(wording).results().map(slot -> slot.group(1)).toList();
  }

  static boolean hasOwnSubject(String wording) {
    return wording.startsWith("{");
  }

  static String fill(String wording, Map<String, String> record) {
    return SLOT.matcher(wording).replaceAll(slot -> record.get(slot.group(1)));
  }

  PlantedClaim when(Premise... conditions) {
    return new PlantedClaim(wordings, List.of(conditions), says, share);
  }

  PlantedClaim alsoSays(String column) {
    List<String> all = new ArrayList<>(says);
    all.add(column);
    return new PlantedClaim(wordings, premises, all, share);
  }

  PlantedClaim share(double rate) {
    return new PlantedClaim(wordings, premises, says, rate);
  }

  boolean canBeFilled(Map<String, String> record) {
    return record.keySet().containsAll(slots(wordings.get(0)));
  }

  boolean isTrueOf(Map<String, String> record) {
    return canBeFilled(record) && premises.stream().allMatch(p -> p.holds().test(record));
  }

  String description() {
    Stream<String> quoted = wordings.stream().map(w -> '"' + w.replace("|", "") + '"');
    String conditions = premises.stream().map(Premise::description).collect(joining(" and "));
    return quoted.collect(joining(" or ")) + (premises.isEmpty() ? "" : " only if " + conditions);
  }
}
