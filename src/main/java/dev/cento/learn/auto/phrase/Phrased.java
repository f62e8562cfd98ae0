package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.text.Tally;
import dev.cento.learn.text.Token;
import dev.cento.program.Language;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A corpus cut into vetted phrases. */
public record Phrased(Aligned corpus, Style style, Slots slots, List<Passage> passages) {
  /** More texts than this make training slower, and the rules no better. */
  private static final int SAMPLE = 10_000;

  /** Beyond them, a fact's texts are still taken until there are this many. */
  private static final int SCARCE = 100;

  public static Phrased of(Aligned corpus, Language language) {
    Style style = Style.of(corpus, language);
    Slots slots = new Slots(corpus, language, style.letters());
    Cutter cutter = new Cutter(corpus, style, slots);
    List<Passage> passages = new ArrayList<>();
    for (int i = 0; i < corpus.texts().size(); i++) {
      passages.add(cutter.cut(corpus.texts().get(i), corpus.hits().get(i)));
    }
    Tally<String> textsWithWord = new Tally<>();
    corpus
        .texts()
        .forEach(
            text -> text.tokens().stream().map(Token::word).distinct().forEach(textsWithWord::add));
    Collection<Phrase> phrases = cutter.phrases();
    Vetting vetting = new Vetting(corpus, phrases, textsWithWord);
    phrases.forEach(vetting::vet);
    phrases.forEach(new Leanings(corpus, passages)::restrict);
    phrases.forEach(new ForeignWords(corpus, language.smallWords())::restrict);
    phrases.forEach(new Idioms(phrases, style.subjects())::restrict);
    Ratings ratings = new Ratings(corpus, slots, phrases, textsWithWord);
    phrases.forEach(phrase -> ratings.rate(phrase, vetting.sample(phrase.fact())));
    return new Phrased(corpus, style, slots, passages);
  }

  /** Enough passages to choose rules on: a fair sample, and the others that say a scarce fact. */
  public Phrased sample() {
    Tally<Map.Entry<Fact, Integer>> kept = new Tally<>();
    List<Passage> sample = new ArrayList<>();
    for (Passage passage : passages) {
      int mode = mode(passage.row());
      List<Map.Entry<Fact, Integer>> facts =
          passage.uses().map(use -> Map.entry(use.phrase().fact(), mode)).toList();
      if (sample.size() < SAMPLE
          || facts.isEmpty()
          || facts.stream().anyMatch(fact -> kept.count(fact) < SCARCE)) {
        sample.add(passage);
        facts.forEach(kept::add);
      }
    }
    return new Phrased(corpus, style, slots, sample);
  }

  /** The passages of each mode, the commonest mode first. */
  public List<List<Passage>> byMode() {
    Map<Integer, List<Passage>> modes = new TreeMap<>();
    passages.forEach(p -> modes.computeIfAbsent(mode(p.row()), k -> new ArrayList<>()).add(p));
    return modes.values().stream().sorted(Comparator.comparingInt(list -> -list.size())).toList();
  }

  public int mode(Row row) {
    return corpus.modes().of(row);
  }

  /** Whether a phrase can be used for one member of a record. */
  public boolean suits(Phrase phrase, Row row, int member) {
    if (!phrase.suits(row, member)) {
      return false;
    }
    for (Piece piece : phrase.pieces()) {
      if (piece instanceof Piece.Slot slot
          && slots.filling(slot).never().get(slot.stem().code(row, member))) {
        return false;
      }
    }
    return true;
  }

  /** How a text must say a record's fact: through the slot, or in the words for that very value. */
  public Fact fact(Row row, Column column) {
    Stem stem = column.stem();
    int code = row.code(column);
    return new Fact(stem, slots.fills(stem, code) ? Fact.ANY : code);
  }
}
