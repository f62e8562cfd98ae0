package dev.cento.learn.auto.align;

import dev.cento.program.Formats;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The ways in which a rule can print a value, and so the ways in which a text may have copied it.
 */
public final class Spellings {
  /** The marks for thousands and decimals that are in wide use. */
  public static final List<Setting.Numbers> MARKS =
      List.of(
          new Setting.Numbers(",", "."),
          new Setting.Numbers(".", ","),
          new Setting.Numbers(" ", ","),
          new Setting.Numbers("'", "."));

  /** The formats of a number, simplest first. */
  public static final List<List<Wording.Format>> OF_NUMBERS =
      combinations(
          List.of(Wording.Format.PLAIN, Wording.Format.CENTS),
          List.of(Wording.Format.LOCAL, Wording.Format.GROUPED));

  /** The formats of a text, simplest first. */
  public static final List<List<Wording.Format>> OF_TEXTS =
      combinations(
          List.of(Wording.Format.SPACED),
          List.of(Wording.Format.LOWER, Wording.Format.TITLE, Wording.Format.UPPER));

  private Spellings() {}

  /** Every spelling, letter case aside. */
  static Set<String> of(String value) {
    Set<String> spellings = new LinkedHashSet<>(List.of(value, value.replace('_', ' ')));
    if (!value.isEmpty() && Character.isDigit(value.charAt(value.length() - 1))) {
      MARKS.forEach(
          marks -> OF_NUMBERS.forEach(formats -> spellings.add(print(value, formats, marks))));
    }
    return spellings;
  }

  public static String print(String value, List<Wording.Format> formats, Setting.Numbers marks) {
    String text = value;
    for (Wording.Format format : formats) {
      text = Formats.apply(format, text, marks);
    }
    return text;
  }

  private static List<List<Wording.Format>> combinations(
      List<Wording.Format> first, List<Wording.Format> second) {
    List<List<Wording.Format>> all = new ArrayList<>();
    all.add(List.of());
    first.forEach(a -> all.add(List.of(a)));
    second.forEach(b -> all.add(List.of(b)));
    first.forEach(a -> second.forEach(b -> all.add(List.of(a, b))));
    return List.copyOf(all);
  }
}
