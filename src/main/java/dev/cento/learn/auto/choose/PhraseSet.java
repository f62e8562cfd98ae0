package dev.cento.learn.auto.choose;

import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import java.util.List;

/** Phrases that can take one place in a sentence. A record gets the first that is true of it. */
public record PhraseSet(List<CorpusPhrase> phrases) {
  public CorpusPhrase lead() {
    return phrases.get(0);
  }

  /** The place of the phrase for this row, or -1. */
  int pick(int row) {
    for (int i = 0; i < phrases.size(); i++) {
      if (phrases.get(i).truth().has(row)) {
        return i;
      }
    }
    return -1;
  }

  public Rows truth() {
    return phrases.stream().map(CorpusPhrase::truth).reduce(Rows::or).orElseThrow();
  }

  /** Every column that one of its phrases says. */
  public List<Column> facts() {
    return phrases.stream().flatMap(phrase -> phrase.facts().stream()).distinct().toList();
  }

  public CorpusPhrase.Role role() {
    return lead().role();
  }
}
