package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.program.Renderer;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Wording;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads values as the engines do, in the corpus's language and with its number marks.
 */
public final class Printing {
  /** The marks for thousands and decimals that are in wide use. */
  private static final List<Setting.Numbers> MARKS =
      List.of(
          new Setting.Numbers(",", "."),
          new Setting.Numbers(".", ","),
          new Setting.Numbers("\u00a0", ","),
          new Setting.Numbers("'", "."));

  private final Renderer renderer;
  private final List<Setting> settings;
  private final String decimals;

  private Printing(String tag, Setting... settings) {
    renderer = Renderer.of(tag, settings);
    this.settings = List.of(settings);
    decimals = renderer.print(List.of(Wording.Format.LOCAL), "0.5").orElseThrow().substring(1, 2);
  }

  /** With the language's own marks, unless others spell more of the texts' numbers. */
  public static Printing of(String tag, Sheet sheet) {
    Printing best = new Printing(tag);
    int most = best.spelled(sheet);
    for (Setting.Numbers marks : MARKS) {
      Printing other = new Printing(tag, marks);
      int spelled = other.spelled(sheet);
      if (spelled > most) {
        best = other;
        most = spelled;
      }
    }
    return best;
  }

  private int spelled(Sheet sheet) {
    int count = 0;
    for (Column column : sheet.attributes()) {
      for (int row : column.isNumber() ? NumberFinder.sample(column) : new int[0]) {
        String value = column.text(column.code(row));
        String printed =
            value.length() > 3 || value.contains(".")
                ? print(value, List.of(Wording.Format.GROUPED))
                : null;
        count +=
            printed != null && !new Haystack(sheet.example(row).text()).number(printed).isEmpty()
                ? 1
                : 0;
      }
    }
    return count;
  }

  /** What a rulebook must set to print as this does. */
  public List<Setting> settings() {
    return settings;
  }

  /** Null if the formats do not apply to the value. */
  @Nullable String print(String value, List<Wording.Format> formats) {
    return renderer.print(formats, value).orElse(null);
  }

  /** The number that a token of digits and marks stands for. */
  Optional<BigDecimal> read(String token) {
    String plain = token.replace(decimals.equals(".") ? "," : ".", "").replace(',', '.');
    return plain.matches("[0-9]+(\\.[0-9]+)?")
        ? Optional.of(new BigDecimal(plain))
        : Optional.empty();
  }

  int category(String number) {
    return renderer.pluralCategory(number);
  }

  int categories() {
    return renderer.conventions().pluralCategories().size();
  }
}
