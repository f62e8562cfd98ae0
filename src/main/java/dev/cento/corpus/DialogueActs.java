package dev.cento.corpus;

import dev.cento.diagnostic.Position;
import dev.cento.record.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * RNNLG's convention: arrays of a dialogue act, {@code kind(slot='value';slot)}, a person's text
 * and a baseline's text. The texts are English, with marks and endings set apart as tokens.
 */
final class DialogueActs {
  /** The attribute that holds the kind of act. */
  private static final String KIND = "act";

  /** The value of a slot that is asked about. */
  private static final String ASKED = "?";

  private static final Pattern ACT = Pattern.compile("(?s)\\??(\\w++)\\((.*)\\)");
  private static final Pattern SLOT =
      Pattern.compile("(?s)([^=;]++)(?:=\\s*+(?:'(.*?)'\\s*+(?=;|$)|([^;]*+)))?");
  private static final Pattern LOOSE_ENDING = Pattern.compile("\\b(\\p{L}++) -(\\p{Ll}{1,3})\\b");
  private static final Pattern LOOSE_MARK = Pattern.compile(" ([,.?!;:]|'\\p{Ll}{1,2}|n't)(?= |$)");
  private static final ResourceBundle PLURALS =
      ResourceBundle.getBundle("dev.cento.corpus.plurals");

  private DialogueActs() {}

  /** The row for a value that is not an object: an act with its texts, or else a faulty one. */
  static InputRow row(Position position, Object value) {
    List<?> parts = value instanceof List<?> list ? list : List.of(value);
    Matcher act = ACT.matcher(parts.isEmpty() ? "" : Cells.clean(parts.get(0).toString()));
    if (!act.matches()) {
      return InputRow.faulty(
          position, Map.of(), "a record must be an object that names its attributes' values");
    }
    Map<String, Object> source = new LinkedHashMap<>(Map.of(KIND, act.group()));
    Map<String, Value> beside = new LinkedHashMap<>();
    if (parts.size() > 1 && parts.get(1) instanceof String text && !Cells.clean(text).isEmpty()) {
      source.put(MeaningRepresentations.TEXT, text);
      beside.put(TextColumns.USUAL, new Value.Text(joined(Cells.clean(text))));
    }
    Map<String, Value> cells = new LinkedHashMap<>();
    add(cells, KIND, act.group(1));
    for (Matcher slot = SLOT.matcher(act.group(2)); slot.find(); ) {
      if (!add(cells, slot.group(1), value(slot))) {
        return tooMany(position, source);
      }
    }
    return new InputRow(position, cells, beside, source);
  }

  /** Adds a value, numbering a repeated key from 2. False once there are too many. */
  static boolean add(Map<String, Value> cells, String key, String value) {
    String name = Cells.clean(key);
    String text = Cells.clean(value);
    String free = name;
    for (int n = 2; cells.containsKey(free); n++) {
      free = name + "_" + n;
    }
    if (!name.isEmpty() && !text.isEmpty()) {
      cells.put(free, new Value.Text(text));
    }
    return cells.size() <= InputLimits.ATTRIBUTES;
  }

  static InputRow tooMany(Position position, Map<String, ?> source) {
    return InputRow.faulty(
        position,
        source,
        "this record is " + InputLimits.past(InputLimits.ATTRIBUTES, "attributes"));
  }

  private static String value(MatchResult slot) {
    if (slot.group(2) != null) {
      return slot.group(2);
    }
    // An unquoted value is a symbol, which the published files spell with and without `_`.
    return slot.group(3) == null ? ASKED : slot.group(3).replaceAll("^'|'$|_", "");
  }

  private static String joined(String tokens) {
    String words = LOOSE_ENDING.matcher(tokens).replaceAll(m -> inflect(m.group(1), m.group(2)));
    return LOOSE_MARK.matcher(words).replaceAll("$1");
  }

  private static String inflect(String stem, String ending) {
    if (!ending.equals("s")) {
      return stem + ending;
    } else if (PLURALS.containsKey(stem)) {
      return PLURALS.getString(stem);
    }
    return stem.replaceFirst("(?<=[^aeiou])y$", "ie").replaceFirst("(s|x|z|ch|sh)$", "$1e") + "s";
  }
}
