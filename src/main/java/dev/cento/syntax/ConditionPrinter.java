package dev.cento.syntax;

import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Prints conditions and values with the fewest brackets, as phrases between which lines break. */
final class ConditionPrinter {
  /** At the start of a condition these read as keywords, so a name spelt so is bracketed. */
  private static final Set<String> PREFIXES = Set.of("not", "has", "after");

  /** Tighter than any operator. */
  private static final int TIGHTEST = 3;

  /** The attributes whose values are listed, and so need no quotes. */
  private final Set<String> listed;

  ConditionPrinter(Set<String> listed) {
    this.listed = listed;
  }

  String text(Condition condition) {
    return String.join(" ", phrases(condition));
  }

  List<String> phrases(Condition condition) {
    if (condition instanceof Condition.Any any) {
      return joined(any.conditions(), "or ", "0 = 1");
    } else if (condition instanceof Condition.All all) {
      return joined(all.conditions(), "and ", "0 = 0");
    } else if (condition instanceof Condition.Not not) {
      Condition inner = not.condition();
      return inner instanceof Condition.All || inner instanceof Condition.Any
          ? Phrases.between("not (", phrases(inner), ")")
          : Phrases.between("not ", phrases(inner), "");
    } else if (condition instanceof Condition.In in) {
      boolean bare = in.value() instanceof Operand.Name name && listed.contains(name.name());
      List<String> values = in.values().stream().map(v -> Quoting.literal(v, bare)).toList();
      String start = leading(value(in.value())) + (in.negated() ? " not in (" : " in (");
      return Phrases.between(start, Phrases.commas(values), ")");
    }
    return List.of(simple(condition));
  }

  private static String simple(Condition condition) {
    if (condition instanceof Condition.Compare compare) {
      return String.join(
          " ", leading(value(compare.left())), compare.relation().symbol(), value(compare.right()));
    } else if (condition instanceof Condition.Has has) {
      return "has " + value(has.value(), TIGHTEST);
    } else if (condition instanceof Condition.Contains contains) {
      return leading(contains.attribute()) + " contains " + Quoting.quoted(contains.item());
    } else if (condition instanceof Condition.After after) {
      return "after " + after.name();
    }
    return leading(((Condition.Named) condition).name());
  }

  private List<String> joined(List<Condition> conditions, String word, String ifNone) {
    List<String> phrases = new ArrayList<>();
    for (Condition condition : conditions) {
      String start = phrases.isEmpty() ? "" : word;
      phrases.addAll(
          condition instanceof Condition.Any
              ? Phrases.between(start + "(", phrases(condition), ")")
              : Phrases.between(start, phrases(condition), ""));
    }
    return phrases.isEmpty() ? List.of(ifNone) : phrases;
  }

  private static String leading(String text) {
    int space = text.indexOf(' ');
    String word = space < 0 ? text : text.substring(0, space);
    return PREFIXES.contains(word) ? "(" + word + ")" + text.substring(word.length()) : text;
  }

  /** A value that stands by itself, where the grammar looks for a condition first. */
  static String lone(Operand operand) {
    return leading(value(operand));
  }

  static String value(Operand operand) {
    return value(operand, 0);
  }

  private static String value(Operand operand, int binding) {
    if (operand instanceof Operand.Name name) {
      return name.name();
    } else if (operand instanceof Operand.Quoted quoted) {
      return Quoting.quoted(quoted.text());
    } else if (operand instanceof Operand.Numeral numeral) {
      return numeral.digits();
    } else if (operand instanceof Operand.Previous previous) {
      return "previous " + previous.name();
    } else if (operand instanceof Operand.Next next) {
      return "next " + next.name();
    }
    Operand.Binary binary = (Operand.Binary) operand;
    int own =
        switch (binary.operator()) {
          case ELSE -> 0;
          case PLUS, MINUS -> 1;
          case TIMES, DIVIDED -> 2;
        };
    String text =
        String.join(
            " ",
            value(binary.left(), own),
            binary.operator().symbol(),
            value(binary.right(), own + 1));
    // After a bracket the grammar looks for a condition first.
    return own < binding ? "(" + leading(text) + ")" : text;
  }
}
