package dev.cento.learn.auto;

import dev.cento.diagnostic.Position;
import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Printing;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.record.Example;
import dev.cento.record.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Small corpora for the tests of single steps. Cells are parted by bars, the text comes last, and a
 * column named {@code date} holds dates.
 */
public final class Invented {
  private static final List<String> SYLLABLES = List.of("Bar", "Del", "Fen", "Gor", "Kil", "Lum");
  private static final List<String> ENDINGS = List.of("a", "o", "ik", "ut", "on", "ix", "ar");

  private Invented() {}

  /** A name that differs for each number below 42. */
  public static String name(int number) {
    return SYLLABLES.get(number % SYLLABLES.size()) + ENDINGS.get(number % ENDINGS.size());
  }

  /** A number from 11 to 51 that differs for each row below 41, in an order set by the step. */
  public static int scattered(int row, int step) {
    return 11 + (row + 1) * step % 41;
  }

  /** The rows for the numbers from 0 on. In a text, {@code $2} stands for the second cell. */
  public static Sheet sheet(String header, int count, IntFunction<String> row) {
    String[] columns = header.split("\\|");
    List<Example> examples = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String[] cells = row.apply(i).split("\\|");
      String text = cells[columns.length];
      Map<String, Value> data = new LinkedHashMap<>();
      for (int c = 0; c < columns.length; c++) {
        text = text.replace("$" + (c + 1), cells[c]);
        if (!cells[c].isEmpty()) {
          data.put(columns[c], new Value.Text(cells[c]));
        }
      }
      examples.add(new Example(data, text, Position.of("invented")));
    }
    return new Sheet(Sheet.sample(examples), Map.of("date", Column.Type.DATE));
  }

  public static AlignedCorpus aligned(
      String language, String header, int count, IntFunction<String> row) {
    Sheet sheet = sheet(header, count, row);
    return new AlignedCorpus(sheet, new Lexicon(language), Printing.of(language, sheet));
  }
}
