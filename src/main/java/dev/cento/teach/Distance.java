package dev.cento.teach;

import dev.cento.learn.text.Token;
import java.util.ArrayList;
import java.util.List;

/**
 * How far a text is from the wanted one: in pairs of tokens within sentences, whatever the order of
 * the sentences, and then in that order.
 *
 * @param wrong the pairs that only the text has
 * @param missing those that only the wanted text has
 * @param misplaced how many two sentences stand the other way round
 */
record Distance(List<String> wrong, List<String> missing, int misplaced, boolean exact) {
  static Distance between(String text, String wanted) {
    List<List<String>> ours = sentences(text);
    List<List<String>> theirs = sentences(wanted);
    List<String> wrong = new ArrayList<>(ours.stream().flatMap(List::stream).toList());
    List<String> missing = new ArrayList<>();
    for (String pair : theirs.stream().flatMap(List::stream).toList()) {
      if (!wrong.remove(pair)) {
        missing.add(pair);
      }
    }
    int[] places = ours.stream().mapToInt(theirs::indexOf).filter(place -> place >= 0).toArray();
    int misplaced = 0;
    for (int i = 0; i < places.length; i++) {
      for (int j = 0; j < i; j++) {
        misplaced += places[j] > places[i] ? 1 : 0;
      }
    }
    return new Distance(wrong, missing, misplaced, text.equals(wanted));
  }

  int size() {
    return wrong.size() + missing.size();
  }

  boolean isBelow(Distance other) {
    return exact
        || size() < other.size()
        || (size() == other.size() && misplaced < other.misplaced);
  }

  /** Whether it is below the other, with no fault that the other lacks. */
  boolean onlyMends(Distance other) {
    return isBelow(other) && other.wrong.containsAll(wrong) && other.missing.containsAll(missing);
  }

  private static List<List<String>> sentences(String text) {
    List<Token> tokens = Token.split(text);
    List<List<String>> sentences = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      boolean begins = Comparison.beginsSentence(tokens, i);
      if (begins) {
        sentences.add(new ArrayList<>());
      }
      sentences
          .get(sentences.size() - 1)
          .add(text.substring(tokens.get(begins ? i : i - 1).start(), tokens.get(i).end()));
    }
    return sentences;
  }
}
