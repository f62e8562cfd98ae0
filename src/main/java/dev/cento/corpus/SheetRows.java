package dev.cento.corpus;

import dev.cento.corpus.CellDisplay.Shown;
import dev.cento.corpus.Grid.GridRow;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;

/** Streams one sheet's rows. A cell that cannot be read has a fault, and costs no other. */
final class SheetRows {
  private static final int LETTERS = 26;

  private final XmlPart xml;
  private final List<String> strings;
  private final List<CellDisplay> styles;
  private final boolean from1904;
  private int line;

  SheetRows(XmlPart xml, List<String> strings, List<CellDisplay> styles, boolean from1904) {
    this.xml = xml;
    this.strings = strings;
    this.styles = styles;
    this.from1904 = from1904;
  }

  Optional<GridRow> next() throws XMLStreamException {
    if (!xml.find("row", "sheetData")) {
      return Optional.empty();
    }
    line = xml.attribute("r").isEmpty() ? line + 1 : Integer.parseInt(xml.attribute("r"));
    List<String> cells = new ArrayList<>();
    Map<Integer, SheetValue> stored = new HashMap<>();
    while (xml.find("c", "row")) {
      String address = xml.attribute("r");
      for (int column = column(address); cells.size() < column; ) {
        cells.add("");
      }
      Shown cell = cell(address.isEmpty() ? "this cell" : address);
      if (cell.stored() != null) {
        stored.put(cells.size(), cell.stored());
      }
      cells.add(cell.text());
    }
    return Optional.of(new GridRow(line, cells, stored, null));
  }

  /** From 0; or -1 where the address is left out, and the cell follows the last. */
  private static int column(String address) {
    int column = 0;
    for (int i = 0; i < address.length() && Character.isLetter(address.charAt(i)); i++) {
      column = Math.min(InputLimits.CELLS, column * LETTERS + address.charAt(i) - 'A' + 1);
    }
    return column - 1;
  }

  private Shown cell(String address) throws XMLStreamException {
    String type = xml.attribute("t");
    String style = xml.attribute("s");
    String value = null;
    boolean formula = false;
    while (xml.nextIn("c")) {
      formula |= xml.is("f");
      if (xml.is("v")) {
        value = xml.text();
      } else if (xml.is("is")) {
        value = xml.richText();
      }
    }
    // Only a formula that gives text can have an empty result.
    if (value == null || (value.isEmpty() && !type.equals("str"))) {
      String mend = "open the file in a spreadsheet and save it";
      return formula
          ? fault("has no value: the formula in " + address + " has no saved result; " + mend)
          : new Shown("", null);
    }
    try {
      return switch (type) {
        case "s" -> text(strings.get(Integer.parseInt(value.strip())));
        case "str", "inlineStr" -> text(value);
        case "b" -> text(value.matches("1|true") ? "TRUE" : "FALSE");
        case "e" -> new Shown(value, SheetValue.error(value));
        case "d" -> display(style).showIso(value.strip());
        default -> display(style).show(Double.parseDouble(value), from1904);
      };
    } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException e) {
      return fault("has no value: " + address + " is damaged, and holds " + Cells.quote(value));
    }
  }

  private CellDisplay display(String style) {
    int index = style.isEmpty() ? 0 : Integer.parseInt(style);
    return index < styles.size() ? styles.get(index) : CellDisplay.GENERAL;
  }

  private static Shown text(String value) {
    return new Shown(value.replace("\r\n", "\n").replace('\r', '\n'), null);
  }

  private static Shown fault(String why) {
    return new Shown("", new SheetValue(SheetValue.Kind.FAULT, why));
  }
}
