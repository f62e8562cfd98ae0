package dev.cento.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.cento.check.Checker;
import dev.cento.emit.Engines;
import dev.cento.syntax.Books;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Some wordings in one rulebook of format 2, each of which every engine can be asked to say. */
final class Wordings {
  private final List<String> wordings;
  private final Engines engines;

  /**
   * The attributes are x, y and z (texts), n and m (numbers), l (a list), d and e (dates), and t.
   */
  Wordings(String language, String statements, Collection<String> wordings) {
    this.wordings = List.copyOf(new LinkedHashSet<>(wordings));
    StringBuilder book =
        new StringBuilder("rulebook sample\nformat 2\nlanguage " + language + "\n");
    Map.of("rule n m", "number", "x y z", "text", "l", "list", "d e", "date", "t", "time")
        .forEach(
            (names, type) ->
                Stream.of(names.split(" "))
                    .forEach(
                        name -> book.append("attribute %s: %s silent\n".formatted(name, type))));
    for (int i = 0; i < this.wordings.size(); i++) {
      String quoted = this.wordings.get(i).replaceAll("[<>\"]", "\\\\$0").replace("\n", "\\n");
      book.append("schema s%d \"%s\" when rule = %1$d\n".formatted(i, quoted));
    }
    engines = new Engines(Checker.check(Books.parse("sample.cento", book + statements)));
  }

  /** The text, or "error: " and the cause, for keys and values in turn. */
  String say(String wording, Object... record) {
    assertThat(wordings).contains(wording);
    return engines.text(
        Stream.concat(Stream.of("rule", wordings.indexOf(wording)), Stream.of(record)).toArray());
  }

  /**
   * Checks a table whose rows are a wording, a record such as {@code x=Kim; l=figs, oats}, and the
   * text, with {@code ~ } between them. In it ¶ is a line break.
   */
  static void check(String language, String statements, String table) {
    List<String[]> rows =
        table.lines().map(row -> row.replace('¶', '\n').split(" ~ ?", -1)).toList();
    Wordings book = new Wordings(language, statements, rows.stream().map(row -> row[0]).toList());
    assertSoftly(
        softly -> {
          for (String[] row : rows) {
            List<Object> record = new ArrayList<>();
            for (String pair : row[1].split("; ", -1)) {
              String[] sides = pair.split("=", 2);
              record.add(sides[0]);
              record.add(sides[0].equals("l") ? List.of(sides[1].split(", ")) : sides[1]);
            }
            softly.assertThat(book.say(row[0], record.toArray())).as(row[0]).isEqualTo(row[2]);
          }
        });
  }
}
