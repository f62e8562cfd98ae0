package dev.cento.corpus;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.diagnostic.Suggestion;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** An xlsx file, with its cells as a spreadsheet displays them. */
final class Workbook implements Closeable {
  private static final int ROWS_TO_FIND_A_HEADER = 25;

  private final String file;
  private final ZipFile zip;
  private final List<Sheet> all = new ArrayList<>();
  private final List<String> strings = new ArrayList<>();
  private final List<CellDisplay> styles = new ArrayList<>();
  private boolean from1904;

  private record Sheet(String name, boolean visible, String part) {}

  /** A part's tie to another part. */
  private record Relationship(String id, String type, String part) {}

  private interface Step<T> {
    T run() throws IOException, XMLStreamException;
  }

  Workbook(String file, Path path) throws IOException {
    this.file = file;
    zip = guarded(() -> new ZipFile(path.toFile()));
    try {
      if (zip.stream().mapToDouble(ZipEntry::getSize).sum() > InputLimits.WORKBOOK_BYTES) {
        throw InputLimits.refusal(
            Position.of(file), "this workbook", InputLimits.WORKBOOK_BYTES >> 20, "MB unpacked");
      }
      all.addAll(guarded(this::readIndex));
    } catch (InputException e) {
      zip.close();
      throw e;
    }
  }

  /** The named sheet, or else the only one whose top holds an expected header. */
  Grid sheet(@Nullable String name, Predicate<String> expected) throws IOException {
    List<Sheet> visible = new ArrayList<>();
    List<Sheet> likely = new ArrayList<>();
    for (Sheet sheet : all) {
      if (name != null && Headers.fold(name).equals(Headers.fold(sheet.name()))) {
        return grid(sheet);
      } else if (name == null && sheet.visible()) {
        visible.add(sheet);
        if (holds(grid(sheet), expected)) {
          likely.add(sheet);
        }
      }
    }
    if (likely.size() == 1 || (likely.isEmpty() && !visible.isEmpty())) {
      return grid((likely.isEmpty() ? visible : likely).get(0));
    }
    List<String> names = (likely.isEmpty() ? all : likely).stream().map(Sheet::name).toList();
    throw new InputException(
        Position.of(file),
        (name == null ? "choose a sheet with --sheet" : "there is no sheet `" + name + "`")
            + "; the sheets are `"
            + String.join("`, `", names)
            + "`"
            + (name == null ? "" : Suggestion.didYouMean(name, names)));
  }

  private static boolean holds(Grid grid, Predicate<String> expected) throws IOException {
    for (int i = 0; i < ROWS_TO_FIND_A_HEADER; i++) {
      Grid.GridRow row = grid.next();
      if (row == null || row.filled().stream().anyMatch(expected)) {
        return row != null;
      }
    }
    return false;
  }

  /** Reads what the sheets share, and lists them. */
  private List<Sheet> readIndex() throws IOException, XMLStreamException {
    String main =
        relationships("").stream()
            .filter(tie -> tie.type().endsWith("/officeDocument"))
            .findFirst()
            .orElseThrow()
            .part();
    Map<String, String> parts = new HashMap<>();
    for (Relationship tie : relationships(main)) {
      parts.put(tie.id(), tie.part());
      if (tie.type().endsWith("/sharedStrings") && zip.getEntry(tie.part()) != null) {
        for (XmlPart xml = open(tie.part()); xml.find("si", "sst"); ) {
          strings.add(xml.richText());
        }
      } else if (tie.type().endsWith("/styles") && zip.getEntry(tie.part()) != null) {
        readStyles(open(tie.part()));
      }
    }
    List<Sheet> sheets = new ArrayList<>();
    for (XmlPart xml = open(main); xml.nextIn("sheets"); ) {
      if (xml.is("workbookPr")) {
        from1904 = xml.attribute("date1904").matches("1|true");
      } else if (xml.is("sheet")) {
        boolean visible = xml.attribute("state").matches("|visible");
        sheets.add(
            new Sheet(xml.attribute("name"), visible, parts.getOrDefault(xml.attribute("id"), "")));
      }
    }
    if (sheets.isEmpty()) {
      throw new IOException("no sheets");
    }
    return sheets;
  }

  private List<Relationship> relationships(String part) throws IOException, XMLStreamException {
    String folder = part.substring(0, part.lastIndexOf('/') + 1);
    List<Relationship> ties = new ArrayList<>();
    XmlPart xml = open(folder + "_rels/" + part.substring(folder.length()) + ".rels");
    while (xml.find("Relationship", "Relationships")) {
      String target = xml.attribute("Target");
      String path = target.startsWith("/") ? target.substring(1) : folder + target;
      ties.add(new Relationship(xml.attribute("Id"), xml.attribute("Type"), path));
    }
    return ties;
  }

  private void readStyles(XmlPart xml) throws XMLStreamException {
    Map<String, String> codes = new HashMap<>();
    while (xml.nextIn("cellXfs")) {
      if (xml.is("numFmt")) {
        codes.put(xml.attribute("numFmtId"), xml.attribute("formatCode"));
      } else if (xml.is("cellStyleXfs")) {
        xml.find("", "cellStyleXfs");
      } else if (xml.is("xf")) {
        String id = xml.attribute("numFmtId");
        styles.add(CellDisplay.of(id.isEmpty() ? 0 : Integer.parseInt(id), codes.get(id)));
      }
    }
  }

  /** Closing the zip file closes its streams. */
  private XmlPart open(String part) throws IOException, XMLStreamException {
    return new XmlPart(zip.getInputStream(zip.getEntry(part)));
  }

  private Grid grid(Sheet sheet) {
    SheetRows rows = guarded(() -> new SheetRows(open(sheet.part()), strings, styles, from1904));
    return () -> guarded(rows::next).orElse(null);
  }

  /** A damaged file shows itself by many kinds of exception. */
  private <T> T guarded(Step<T> step) {
    try {
      return step.run();
    } catch (InputException e) {
      throw e;
    } catch (IOException | XMLStreamException | RuntimeException e) {
      throw new InputException(
          Position.of(file),
          "this is not a readable xlsx workbook; it may be damaged, protected by a password or in"
              + " another format. Save it again as .xlsx or CSV");
    }
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
