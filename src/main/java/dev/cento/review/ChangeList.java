package dev.cento.review;

import dev.cento.corpus.InputRecord;
import dev.cento.revise.Diff;
import dev.cento.revise.TextDiff;
import dev.cento.rulebook.Checked;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a rulebook and its texts differ from an older one's, as the page's script reads it. */
record ChangeList(String file, List<Diff.Change> rules, List<ChangedText> texts) {
  /** One text of the record at {@code index}, with the places in {@code rules} of its causes. */
  record ChangedText(
      int index,
      @Nullable String part,
      TextDiff.Text before,
      TextDiff.Text after,
      List<Integer> causes) {}

  /** Each book reads a file of records in its own way, so each has its own list of them. */
  static ChangeList between(
      Checked older, List<InputRecord> before, Checked newer, List<InputRecord> after) {
    List<Diff.Change> rules = new Diff(older.book(), newer.book()).changes();
    Map<TextDiff.Changed, List<Integer>> causes = new HashMap<>();
    for (TextDiff.Group group : TextDiff.of(older, values(before), newer, values(after)).groups()) {
      int cause = group.cause() == null ? -1 : rules.indexOf(group.cause());
      for (TextDiff.Changed text : group.texts()) {
        List<Integer> own = causes.computeIfAbsent(text, unseen -> new ArrayList<>());
        if (cause >= 0) {
          own.add(cause);
        }
      }
    }
    List<ChangedText> texts = new ArrayList<>();
    causes.forEach(
        (text, own) ->
            texts.add(new ChangedText(text.index(), null, text.before(), text.after(), own)));
    texts.sort(
        Comparator.comparingInt(ChangedText::index)
            .thenComparing(ChangedText::part, Comparator.nullsFirst(Comparator.naturalOrder())));
    return new ChangeList(older.file(), rules, texts);
  }

  private static List<Map<String, Object>> values(List<InputRecord> records) {
    return records.stream().map(InputRecord::values).toList();
  }
}
