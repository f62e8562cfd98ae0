package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.align.Anchor;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Tally;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Rejects the phrases that hold a word with which texts say another attribute's fact. */
final class ForeignWords {
  /** A word belongs to an attribute if this share of its uses say it. */
  private static final double BELONGS = 0.5;

  private final Tally<String> uses = new Tally<>();

  private final Map<String, Tally<Stem>> saying = new HashMap<>();

  private final Set<String> smallWords;

  ForeignWords(Aligned corpus, Set<String> smallWords) {
    this.smallWords = smallWords;
    for (Text text : corpus.texts()) {
      text.tokens().forEach(token -> uses.add(token.word()));
      for (Anchor anchor : text.anchors()) {
        if (anchor.kind() == Anchor.Kind.WORDS && corpus.requires(text.row(), anchor.column())) {
          for (int at = anchor.from(); at < anchor.to(); at++) {
            saying.computeIfAbsent(text.word(at), k -> new Tally<>()).add(anchor.column().stem());
          }
        }
      }
    }
  }

  /** Words for a value that attributes share belong to none of them, so such a phrase stays. */
  void restrict(Phrase phrase) {
    boolean shared =
        phrase.uses().get(0).hits().stream()
            .anyMatch(hit -> hit.cue().test().variable() instanceof Variable.Shared);
    if (!shared
        && phrase.mentions().isEmpty()
        && phrase.symbols().stream().anyMatch(word -> isForeign(word, phrase))) {
      phrase.reject(Fault.UNUSUAL);
    }
  }

  private boolean isForeign(String word, Phrase phrase) {
    Tally<Stem> said = saying.get(word);
    return said != null
        && !smallWords.contains(word)
        && phrase.facts().stream().allMatch(fact -> said.count(fact.stem()) == 0)
        && said.count(said.top().orElseThrow()) >= Math.max(2, BELONGS * uses.count(word));
  }
}
