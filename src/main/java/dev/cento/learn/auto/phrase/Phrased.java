package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import dev.cento.program.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A corpus cut into vetted phrases. */
public record Phrased(Aligned corpus, Style style, Slots slots, List<Passage> passages) {
  public static Phrased of(Aligned corpus, Language language) {
    Style style = Style.of(corpus, language);
    Slots slots = new Slots(corpus, language, style.letters());
    Cutter cutter = new Cutter(corpus, style, slots);
    List<Passage> passages = new ArrayList<>();
    for (int i = 0; i < corpus.texts().size(); i++) {
      passages.add(cutter.cut(corpus.texts().get(i), corpus.hits().get(i)));
    }
    Vetting vetting = new Vetting(corpus, slots, cutter.phrases());
    Idioms idioms = new Idioms(cutter.phrases(), style.subjects());
    Leanings leanings = new Leanings(corpus, passages, language.smallWords());
    for (Phrase phrase : cutter.phrases()) {
      vetting.vet(phrase);
      leanings.restrict(phrase);
      idioms.restrict(phrase);
    }
    cutter.phrases().forEach(vetting::rate);
    return new Phrased(corpus, style, slots, passages);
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
