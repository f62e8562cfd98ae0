package dev.cento.review;

import dev.cento.corpus.InputRecord;
import dev.cento.diagnostic.Position;
import dev.cento.revise.Diff;
import dev.cento.revise.TextDiff;
import dev.cento.rulebook.Checked;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a rulebook and its texts differ from an older one's, as the page's script reads it. */
record ChangeList(String file, List<ChangedRule> rules, List<ChangedText> texts) {
  /** A change, and where the newer book has it, unless it was removed. */
  record ChangedRule(Diff.Change change, @Nullable Position position) {}

  /** A text, with the places in {@code rules} of the changes that altered it. */
  record ChangedText(TextDiff.Changed change, List<Integer> causes) {}

  /** Each book reads a file of records in its own way, so each has its own list of them. */
  static ChangeList between(
      Checked older, List<InputRecord> before, Checked newer, List<InputRecord> after) {
    Diff diff = new Diff(older.book(), newer.book());
    List<Diff.Change> changes = diff.changes();
    TextDiff changed = TextDiff.of(older, values(before), newer, values(after));
    Map<TextDiff.Changed, ChangedText> texts = new LinkedHashMap<>();
    changed.texts().forEach(text -> texts.put(text, new ChangedText(text, new ArrayList<>())));
    for (TextDiff.Group group : changed.groups()) {
      int cause = group.cause() == null ? -1 : changes.indexOf(group.cause());
      if (cause >= 0) {
        group.texts().stream().map(texts::get).forEach(text -> text.causes().add(cause));
      }
    }
    return new ChangeList(
        older.file(),
        changes.stream()
            .map(c -> new ChangedRule(c, diff.node(c).flatMap(newer.positions()::of).orElse(null)))
            .toList(),
        List.copyOf(texts.values()));
  }

  static List<Map<String, Object>> values(List<InputRecord> records) {
    return records.stream().map(InputRecord::values).toList();
  }
}
