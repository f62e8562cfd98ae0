package dev.cento.corpus;

import dev.cento.corpus.AttributeKeys.Binding;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads records' cells by their attributes' types, in the forms that the file's first records show.
 */
final class CellReader {
  private final Set<String> answers;
  private final ReadOptions options;
  private final String language;
  private final boolean isTable;
  private final NumberNotation notation;
  private final Map<String, Character> separators = new HashMap<>();
  private final Map<String, TypedDates> dates = new HashMap<>();

  /**
   * One value of a record, or of a record in its lists.
   *
   * @param stored what a spreadsheet holds behind its text
   */
  record Cell(String header, Binding key, Value value, @Nullable SheetValue stored) {}

  /** A cell that has no one meaning. The message is for the user. */
  static final class Unreadable extends Exception {
    private static final long serialVersionUID = 1;

    Unreadable(String message) {
      super(message, null, false, false);
    }
  }

  CellReader(Rulebook book, ReadOptions options, InputFile input, List<Cell> sample) {
    this.options = options;
    answers = YesNoAttributes.in(book);
    language =
        book.all(Setting.Language.class).stream()
            .map(Setting.Language::tag)
            .findFirst()
            .orElse("en");
    isTable = input.isTable();
    List<String> numbers = new ArrayList<>();
    Map<String, List<String>> lists = new HashMap<>();
    Map<String, List<String>> days = new HashMap<>();
    for (Cell cell : sample) {
      Attribute.Type type = cell.key().type();
      if (type == Attribute.Type.NUMBER && cell.stored() == null) {
        numbers.addAll(cell.value().items());
      } else if (type == Attribute.Type.LIST) {
        lists
            .computeIfAbsent(cell.key().name(), k -> new ArrayList<>())
            .addAll(cell.value().items());
      } else if (type == Attribute.Type.DATE && cell.stored() == null) {
        String name = cell.key().attribute().name();
        days.computeIfAbsent(name, k -> new ArrayList<>()).addAll(cell.value().items());
      }
    }
    notation = NumberNotation.of(options.decimal(), input.hasSemicolons(), numbers.stream());
    lists.forEach((name, cells) -> separators.put(name, ListCells.separator(cells)));
    days.forEach(
        (name, cells) -> dates.put(name, new TypedDates(options.dateOrder(), language, cells)));
  }

  /** A value that does not suit its attribute is passed on, for the generator to name. */
  Object read(Cell cell) throws Unreadable {
    SheetValue stored = cell.stored();
    if (stored != null && stored.kind() == SheetValue.Kind.FAULT) {
      throw new Unreadable(stored.under(cell.header()));
    }
    if (!(cell.value() instanceof Value.Text one)) {
      return cell.value().plain();
    }
    String text = one.text();
    Binding key = cell.key();
    String moment =
        stored != null && stored.kind() == SheetValue.Kind.MOMENT ? stored.text() : text;
    return switch (key.type()) {
      case TEXT ->
          answers.contains(key.name()) || answers.contains(key.attribute().name())
              ? Objects.requireNonNullElse(Cells.truth(text), text)
              : text;
      case LISTED -> text;
      case LIST -> isTable ? ListCells.split(text, separators.getOrDefault(key.name(), ',')) : text;
      case RECORDS -> text.equals("[]") ? List.of() : text;
      case NUMBER ->
          stored != null && stored.kind() == SheetValue.Kind.NUMBER
              ? stored.text()
              : number(cell.header(), text);
      case DATE -> date(cell.header(), key.attribute().name(), moment);
      case TIME -> time(moment);
    };
  }

  private String number(String header, String text) throws Unreadable {
    List<String> readings = notation.readings(text);
    if (readings.size() > 1) {
      throw new Unreadable(TypedNumbers.ambiguity(header, text, readings));
    }
    return readings.isEmpty() ? text : readings.get(0);
  }

  private String date(String header, String attribute, String text) throws Unreadable {
    TypedDates column =
        dates.computeIfAbsent(
            attribute, name -> new TypedDates(options.dateOrder(), language, List.of()));
    List<LocalDate> readings = column.readings(text);
    if (readings.size() == 1) {
      return readings.get(0).toString();
    }
    String doubt = column.doubt(header, text);
    if (doubt != null) {
      throw new Unreadable(doubt);
    }
    return text;
  }

  private static String time(String text) {
    LocalTime time = TypedTimes.read(text, true);
    return time == null ? text : time.toString();
  }
}
