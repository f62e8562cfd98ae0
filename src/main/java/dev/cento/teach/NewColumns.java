package dev.cento.teach;

import dev.cento.language.Conventions;
import dev.cento.learn.text.Token;
import dev.cento.program.WholeWords;
import dev.cento.revise.BookEdits;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Spelling;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Declares the columns whose values a correction uses, so that they are copied and not frozen. */
final class NewColumns {
  /** A longer cell is a text about the record, and no value of it. */
  private static final int MOST_TOKENS = 8;

  private NewColumns() {}

  /** The attributes to add, each with the record's value. */
  static Map<Attribute, String> in(Correction correction, Rulebook whole, String current) {
    Set<String> declared =
        BookEdits.names(whole).stream()
            .map(NewColumns::folded)
            .collect(Collectors.toCollection(HashSet::new));
    whole.all(Attribute.class).stream()
        .map(Attribute::from)
        .filter(Objects::nonNull)
        .map(NewColumns::folded)
        .forEach(declared::add);
    Map<Attribute, String> found = new LinkedHashMap<>();
    cells(correction.columns())
        .forEach(
            (header, cell) -> {
              Pattern value = WholeWords.pattern(cell);
              int tokens = Token.split(cell).size();
              boolean used =
                  tokens > 0
                      && tokens <= MOST_TOKENS
                      && !cell.equals(correction.text())
                      && count(value, correction.text()) > count(value, current);
              if (used
                  && !declared.contains(folded(header))
                  && !correction.record().containsValue(cell)
                  && !Conventions.of(whole).language().smallWords().contains(cell)) {
                String name =
                    header.strip().replaceAll("[^\\p{L}\\p{Nd}]+", "_").replaceAll("^(?=\\d)", "_");
                Attribute.Type type =
                    Spelling.isNumber(cell) ? Attribute.Type.NUMBER : Attribute.Type.TEXT;
                found.put(
                    new Attribute(
                        name,
                        type,
                        List.of(),
                        name.equals(header) ? null : header,
                        false,
                        null,
                        Attribute.Need.OPTIONAL,
                        Condition.ALWAYS),
                    cell);
              }
            });
    return found;
  }

  private static Map<String, String> cells(Map<?, ?> columns) {
    Map<String, String> cells = new LinkedHashMap<>();
    columns.forEach(
        (header, cell) -> {
          if (header.equals("data") && cell instanceof Map<?, ?> nested) {
            cells.putAll(cells(nested));
          } else if (!(cell instanceof Map || cell instanceof List)) {
            cells.put(header.toString(), String.valueOf(cell).strip());
          }
        });
    return cells;
  }

  private static long count(Pattern value, String text) {
    return value.matcher(text).results().count();
  }

  private static String folded(String header) {
    return header.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{Nd}]", "");
  }
}
