package dev.cento.benchmark;

import java.util.Map;
import simplenlg.features.Feature;
import simplenlg.framework.CoordinatedPhraseElement;
import simplenlg.framework.DocumentElement;
import simplenlg.framework.NLGFactory;
import simplenlg.lexicon.Lexicon;
import simplenlg.phrasespec.NPPhraseSpec;
import simplenlg.phrasespec.SPhraseSpec;
import simplenlg.realiser.english.Realiser;

/**
 * Generators written for one corpus each, which say the same facts and choose among no wordings.
 */
final class Peers {
  /** Each of a laptop's attributes, with the noun for it. */
  private static final String[][] FEATURES = {
    {"family", "family"},
    {"price", "price"},
    {"pricerange", "price range"},
    {"battery", "battery"},
    {"batteryrating", "battery rating"},
    {"drive", "drive"},
    {"driverange", "drive range"},
    {"weight", "weight"},
    {"weightrange", "weight range"},
    {"dimension", "size"},
    {"memory", "memory"},
    {"processor", "processor"},
    {"platform", "platform"},
    {"warranty", "warranty"},
    {"design", "design"},
    {"utility", "use"}
  };

  private final Lexicon lexicon = Lexicon.getDefaultLexicon();
  private final NLGFactory factory = new NLGFactory(lexicon);
  private final Realiser realiser = new Realiser(lexicon);

  static String restaurantByHand(Map<String, String> record) {
    StringBuilder text = new StringBuilder(200).append(record.get("name")).append(" is a ");
    String kids = record.get("familyFriendly");
    if ("yes".equals(kids)) {
      text.append("family-friendly ");
    }
    text.append(record.getOrDefault("eatType", "place"));
    append(text, " serving ", record.get("food"), " food");
    append(text, " in the ", record.get("area"), " area");
    append(text, " near ", record.get("near"), "");
    text.append('.');
    append(text, " Its prices are ", record.get("priceRange"), ".");
    append(text, " Customers rate it ", record.get("customerRating"), ".");
    if ("no".equals(kids)) {
      text.append(" It is not family-friendly.");
    }
    return text.toString();
  }

  static String laptopByHand(Map<String, String> record) {
    StringBuilder text = new StringBuilder(200);
    append(text, "There are ", record.get("count"), " matches. ");
    text.append("The ").append(record.getOrDefault("name", "product")).append(" is a laptop");
    String business = record.get("isforbusinesscomputing");
    if (business != null) {
      text.append(business.equals("no") ? " not for business" : " for business");
    }
    String lead = ". It has a ";
    for (String[] feature : FEATURES) {
      String value = record.get(feature[0]);
      if (value != null) {
        text.append(lead).append(value).append(' ').append(feature[1]);
        lead = " and a ";
      }
    }
    return text.append('.').toString();
  }

  String restaurantBySimpleNlg(Map<String, String> record) {
    NPPhraseSpec place = factory.createNounPhrase("a", record.getOrDefault("eatType", "place"));
    if (record.containsKey("area")) {
      place.addPostModifier(
          factory.createPrepositionPhrase(
              "in", factory.createNounPhrase("the", record.get("area"))));
    }
    if (record.containsKey("near")) {
      place.addPostModifier(factory.createPrepositionPhrase("near", record.get("near")));
    }
    DocumentElement paragraph = factory.createParagraph();
    paragraph.addComponent(
        factory.createSentence(factory.createClause(record.get("name"), "be", place)));
    if (record.containsKey("food")) {
      paragraph.addComponent(
          factory.createSentence(
              factory.createClause("it", "serve", record.get("food") + " food")));
    }
    addFeatures(
        paragraph,
        record,
        new String[][] {{"priceRange", "price range"}, {"customerRating", "rating"}});
    addQuality(paragraph, record.get("familyFriendly"), "family-friendly");
    return realiser.realise(paragraph).getRealisation();
  }

  String laptopBySimpleNlg(Map<String, String> record) {
    DocumentElement paragraph = factory.createParagraph();
    if (record.containsKey("count")) {
      paragraph.addComponent(
          factory.createSentence(
              factory.createClause("we", "have", record.get("count") + " matches")));
    }
    NPPhraseSpec name = factory.createNounPhrase("the", record.getOrDefault("name", "product"));
    paragraph.addComponent(
        factory.createSentence(
            factory.createClause(name, "be", factory.createNounPhrase("a", "laptop"))));
    addFeatures(paragraph, record, FEATURES);
    addQuality(paragraph, record.get("isforbusinesscomputing"), "for business");
    return realiser.realise(paragraph).getRealisation();
  }

  private void addFeatures(
      DocumentElement paragraph, Map<String, String> record, String[][] features) {
    CoordinatedPhraseElement all = factory.createCoordinatedPhrase();
    boolean any = false;
    for (String[] feature : features) {
      if (record.containsKey(feature[0])) {
        NPPhraseSpec noun = factory.createNounPhrase("a", feature[1]);
        noun.addPreModifier(record.get(feature[0]));
        all.addCoordinate(noun);
        any = true;
      }
    }
    if (any) {
      paragraph.addComponent(factory.createSentence(factory.createClause("it", "have", all)));
    }
  }

  private void addQuality(DocumentElement paragraph, String answer, String quality) {
    if (answer != null) {
      SPhraseSpec clause = factory.createClause("it", "be", quality);
      clause.setFeature(Feature.NEGATED, answer.equals("no"));
      paragraph.addComponent(factory.createSentence(clause));
    }
  }

  private static void append(StringBuilder text, String before, String value, String after) {
    if (value != null) {
      text.append(before).append(value).append(after);
    }
  }
}
