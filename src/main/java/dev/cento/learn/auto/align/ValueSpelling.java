package dev.cento.learn.auto.align;

import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How texts write a column's values.
 *
 * @param key the same for spellings that count as one symbol, as a list does with any joiner
 * @param variants the first that applies is used
 * @param guard what a record must satisfy to be written so, if not every value can be
 */
public record ValueSpelling(
    Column column, String key, List<Variant> variants, @Nullable Requirement guard) {
  /** A wording for the value, and when it applies. */
  public record Variant(Wording wording, Condition when) {}

  static ValueSpelling of(Column column, List<Variant> variants) {
    return new ValueSpelling(column, "{" + column + "}", variants, null);
  }

  static Variant copy(Column column, List<Wording.Format> formats, Condition when) {
    return new Variant(Wording.of(new Wording.Copy(column.name(), formats)), when);
  }

  /** The same copies with one more format. */
  public ValueSpelling with(Wording.Format format) {
    List<Variant> changed = new ArrayList<>();
    for (Variant variant : variants) {
      List<Wording.Format> formats = new ArrayList<>();
      Contents.of(variant.wording())
          .all(Wording.Copy.class)
          .forEach(c -> formats.addAll(c.formats()));
      formats.add(format);
      changed.add(copy(column, formats, variant.when()));
    }
    return new ValueSpelling(column, key, changed, guard);
  }
}
