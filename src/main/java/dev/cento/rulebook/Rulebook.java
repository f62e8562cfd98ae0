package dev.cento.rulebook;

import java.util.List;
import java.util.stream.Stream;

/** One rulebook file: its statements in the order written, each with its comments. */
public record Rulebook(List<Commented<Statement>> items) {
  /** The newest format that this release reads. */
  public static final int FORMAT = 2;

  /** The format of the first release. A book that is written in it keeps that meaning. */
  public static final int FIRST_FORMAT = 1;

  public Rulebook {
    items = List.copyOf(items);
  }

  /** The statements of one kind, in file order. */
  public <T extends Statement> List<T> all(Class<T> kind) {
    return items.stream().map(Commented::value).filter(kind::isInstance).map(kind::cast).toList();
  }

  /** The attributes, with each list of records followed by its fields. */
  public List<Attribute> attributesAndFields() {
    return all(Attribute.class).stream()
        .flatMap(
            attribute ->
                Stream.concat(
                    Stream.of(attribute), attribute.fields().stream().map(Commented::value)))
        .toList();
  }

  /** The format that the book gives. A file that is only included may give none. */
  public int format() {
    return all(Setting.Format.class).stream()
        .mapToInt(Setting.Format::version)
        .findFirst()
        .orElse(FIRST_FORMAT);
  }
}
