package dev.cento.learn.auto.write;

import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.align.Anchor;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.text.Tally;
import dev.cento.program.Language;
import dev.cento.rulebook.Setting;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Learns how the corpus joins the items of a list. */
final class ListJoiners {
  private ListJoiners() {}

  /** The usual joiners, or the language's where no text shows them. */
  static Setting.Lists of(Aligned corpus, Language language) {
    Tally<String> between = new Tally<>();
    Tally<String> last = new Tally<>();
    for (Text text : corpus.texts()) {
      for (Anchor anchor : text.anchors()) {
        List<String> items = anchor.column().stem().value(text.row().code(anchor.column())).items();
        if (anchor.cue() == null && items.size() > 1) {
          String anyItem =
              items.stream()
                  .sorted(Comparator.comparingInt(item -> -item.length()))
                  .map(Pattern::quote)
                  .collect(Collectors.joining("|"));
          String[] gaps =
              Pattern.compile(anyItem, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                  .split(text.source(anchor.from(), anchor.to()), -1);
          for (int i = 1; i < items.size() && gaps.length == items.size() + 1; i++) {
            (i == items.size() - 1 ? last : between).add(gaps[i]);
          }
        }
      }
    }
    return new Setting.Lists(
        between.top().orElse(language.listBetween()), last.top().orElse(language.listBeforeLast()));
  }
}
