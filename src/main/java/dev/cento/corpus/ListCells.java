package dev.cento.corpus;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Several items in one cell: {@code figs; oats}, or {@code ['figs', 'oats']} as programs write. */
final class ListCells {
  /** The comma is last because, where another of these is in use, it belongs to an item. */
  private static final List<Character> SEPARATORS = List.of('\n', '|', ';', '；', '、', '，', ',');

  private static final Pattern QUOTED_ITEM =
      Pattern.compile(
          "\\G\\s*+(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"|'((?:[^'\\\\]++|\\\\.)*+)')\\s*+(?:,|$)");

  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|([\"'/\\\\]))");

  /** A mark this many times rarer than another is a stray, and not the column's separator. */
  private static final int STRAY = 3;

  private ListCells() {}

  /** The separator that a column uses. */
  static char separator(Collection<String> cells) {
    long[] uses =
        SEPARATORS.stream()
            .mapToLong(mark -> cells.stream().filter(cell -> cell.indexOf(mark) >= 0).count())
            .toArray();
    long most = LongStream.of(uses).max().orElse(0);
    for (int i = 0; i < uses.length; i++) {
      if (uses[i] > 0 && uses[i] * STRAY >= most) {
        return SEPARATORS.get(i);
      }
    }
    return ',';
  }

  /** Whether the cell is a list of quoted items in square brackets, or an empty one. */
  static boolean isLiteral(String cell) {
    return cell.equals("[]") || !quotedItems(cell).isEmpty();
  }

  /** The cell's items, parted by its column's separator or by one that outranks it. */
  static List<String> split(String cell, char columnSeparator) {
    char separator = separator(List.of(cell, String.valueOf(columnSeparator)));
    Stream<String> items =
        isLiteral(cell)
            ? quotedItems(cell).stream()
            : Stream.of(unbracketed(cell).split(Pattern.quote(String.valueOf(separator))));
    return items.map(Cells::clean).filter(item -> !item.isEmpty()).toList();
  }

  private static String unbracketed(String cell) {
    return cell.lastIndexOf('[') == 0 && cell.indexOf(']') == cell.length() - 1
        ? cell.substring(1, cell.length() - 1)
        : cell;
  }

  private static List<String> quotedItems(String cell) {
    if (!cell.startsWith("[") || !cell.endsWith("]")) {
      return List.of();
    }
    String inside = cell.substring(1, cell.length() - 1).strip();
    List<String> items = new ArrayList<>();
    int end = 0;
    for (Matcher item = QUOTED_ITEM.matcher(inside); item.find(); end = item.end()) {
      items.add(unescape(item.group(1) != null ? item.group(1) : item.group(2)));
    }
    return end == inside.length() ? items : List.of();
  }

  private static String unescape(String item) {
    return ESCAPE
        .matcher(item)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    escape.group(1) == null
                        ? escape.group(2)
                        : Character.toString(Integer.parseInt(escape.group(1), 16))));
  }
}
