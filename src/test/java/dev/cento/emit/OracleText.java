package dev.cento.emit;

import dev.cento.emit.Oracle.Fill;
import dev.cento.emit.Oracle.Told;
import dev.cento.emit.Oracle.Written;
import dev.cento.program.HouseRules;
import dev.cento.program.Part;
import dev.cento.program.Phrase;
import dev.cento.program.Program;
import dev.cento.program.Step;
import dev.cento.program.ValueExprs;
import dev.cento.runtime.Finishing;
import dev.cento.runtime.TextLayout;
import dev.cento.runtime.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;

/** Finishes what the {@link Oracle} chose, and finds the wording behind any forbidden words. */
record OracleText(Oracle oracle, Program.Text text, OracleValues record) {
  Written finish(List<Step> steps, List<Fill> sentences, Set<Told> said) {
    List<Part> parts = new ArrayList<>();
    List<Fill> owners = new ArrayList<>();
    List<Integer> used = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      if (i > 0 && (i > steps.size() || steps.get(i - 1).context() == Step.ENDED)) {
        parts.add(
            i < steps.size() && steps.get(i).paragraph()
                ? text.style().paragraph()
                : text.style().joiner());
        owners.add(null);
      }
      lay(sentences.get(i), parts, owners, used);
    }
    Words[] words = new Words[parts.size()];
    List<String> values = new ArrayList<>();
    for (int i = 0; i < words.length; i++) {
      if (parts.get(i) instanceof Part.Words plain) {
        words[i] = (Words) oracle.compiled(plain, plain::made).apply(new Object[0]);
      } else {
        values.add((String) owners.get(i).values().evaluate(((Part.Copy) parts.get(i)).text()));
      }
    }
    int[] ends = new int[words.length];
    Finishing style =
        (Finishing)
            oracle.compiled(text, () -> ValueExprs.style(text.style())).apply(new Object[0]);
    String finished = new TextLayout(style, words).fill(values.toArray(String[]::new), ends);
    return new Written(finished, said, culprit(finished, ends, parts, owners));
  }

  private Phrase culprit(String finished, int[] ends, List<Part> parts, List<Fill> owners) {
    for (HouseRules.Taboo taboo : oracle.program.house().taboos()) {
      Matcher match = taboo.pattern().matcher(finished);
      for (int from = 0; record.holds(taboo.when()) && match.find(from); from = match.start() + 1) {
        Phrase culprit = null;
        for (int i = 0; i < ends.length; i++) {
          int start = Math.max(match.start(), i == 0 ? 0 : ends[i - 1]);
          int end = Math.min(match.end(), ends[i]);
          Fill owner = owners.get(i);
          boolean data =
              parts.get(i) instanceof Part.Copy copy
                  && !(oracle.program.isListed(copy.slot())
                      && oracle
                          .program
                          .facts()
                          .get(copy.slot())
                          .values()
                          .contains(owner.values().get(copy.slot())));
          if (owner != null && !data && start < end && !finished.substring(start, end).isBlank()) {
            culprit =
                culprit == null || owner.phrase().kind().compareTo(culprit.kind()) >= 0
                    ? owner.phrase()
                    : culprit;
          }
        }
        if (culprit != null) {
          return culprit;
        }
      }
    }
    return null;
  }

  private static void lay(Fill best, List<Part> parts, List<Fill> owners, List<Integer> used) {
    Fill fill =
        best.synonyms().stream()
            .min(Comparator.comparing(it -> Collections.frequency(used, it.phrase().id())))
            .orElse(best);
    if (!best.synonyms().isEmpty()) {
      used.add(fill.phrase().id());
    }
    for (Object piece : fill.pieces()) {
      if (piece instanceof Fill inner) {
        lay(inner, parts, owners, used);
      } else {
        parts.add((Part) piece);
        owners.add(fill);
      }
    }
  }
}
