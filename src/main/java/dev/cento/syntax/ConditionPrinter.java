package dev.cento.syntax;

import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.syntax.grammar.CentoLexer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints conditions and values with the fewest brackets, as phrases between which lines break. */
final class ConditionPrinter implements Condition.Visitor<List<String>> {
  /** At the start of a condition these read as keywords, so a name spelt so is bracketed. */
  private static final Set<String> PREFIXES = Set.of("not", "has", "after");

  private static final Set<String> KEYWORDS =
      IntStream.range(1, CentoLexer.COLON)
          .mapToObj(SyntaxMistake::text)
          .collect(Collectors.toUnmodifiableSet());

  /** Tighter than any operator. */
  private static final int TIGHTEST = 3;

  /** The attributes and columns whose values are listed, and so need no quotes. */
  private final Set<String> listed;

  ConditionPrinter(Set<String> listed) {
    this.listed = listed;
  }

  String text(Condition condition) {
    return String.join(" ", phrases(condition));
  }

  List<String> phrases(Condition condition) {
    return condition.accept(this);
  }

  @Override
  public List<String> any(Condition.Any any) {
    return joined(any.conditions(), "or ", "0 = 1");
  }

  @Override
  public List<String> all(Condition.All all) {
    return joined(all.conditions(), "and ", "0 = 0");
  }

  @Override
  public List<String> not(Condition.Not not) {
    Condition inner = not.condition();
    return inner instanceof Condition.All || inner instanceof Condition.Any
        ? Phrases.between("not (", phrases(inner), ")")
        : Phrases.between("not ", phrases(inner), "");
  }

  @Override
  public List<String> in(Condition.In in) {
    boolean bare = in.value() instanceof Operand.Name name && listed.contains(name.name());
    List<String> values = in.values().stream().map(v -> Quoting.literal(v, bare)).toList();
    String start = lone(in.value()) + (in.negated() ? " not in (" : " in (");
    return Phrases.between(start, Phrases.commas(values), ")");
  }

  @Override
  public List<String> compare(Condition.Compare compare) {
    return List.of(
        String.join(
            " ", lone(compare.left()), compare.relation().symbol(), value(compare.right())));
  }

  @Override
  public List<String> has(Condition.Has has) {
    return List.of("has " + value(has.value(), TIGHTEST));
  }

  @Override
  public List<String> contains(Condition.Contains contains) {
    return List.of(leading(contains.attribute()) + " contains " + Quoting.quoted(contains.item()));
  }

  @Override
  public List<String> after(Condition.After after) {
    return List.of("after " + after.name());
  }

  @Override
  public List<String> named(Condition.Named named) {
    return List.of(leading(named.name()));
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
  String lone(Operand operand) {
    return leading(value(operand));
  }

  String value(Operand operand) {
    return value(operand, 0);
  }

  private String value(Operand operand, int binding) {
    return operand.accept(new Operands(binding));
  }

  private static String neighbour(String word, String name) {
    return KEYWORDS.contains(name) ? "(" + word + name + ")" : word + name;
  }

  private final class Operands implements Operand.Visitor<String> {
    /** How tightly the operator round the value binds. */
    private final int binding;

    Operands(int binding) {
      this.binding = binding;
    }

    @Override
    public String name(Operand.Name name) {
      return name.name();
    }

    @Override
    public String quoted(Operand.Quoted quoted) {
      return Quoting.quoted(quoted.text());
    }

    @Override
    public String numeral(Operand.Numeral numeral) {
      return numeral.digits();
    }

    @Override
    public String previous(Operand.Previous previous) {
      return neighbour("previous ", previous.name());
    }

    @Override
    public String next(Operand.Next next) {
      return neighbour("next ", next.name());
    }

    @Override
    public String binary(Operand.Binary binary) {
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

    @Override
    public String call(Operand.Call call) {
      return call.arguments().stream()
          .map(ConditionPrinter.this::value)
          .collect(Collectors.joining(", ", Spelling.word(call.function()) + "(", ")"));
    }

    @Override
    public String aggregate(Operand.Aggregate aggregate) {
      return Spelling.word(aggregate.total())
          + "("
          + (aggregate.value() == null ? "" : value(aggregate.value()) + " of ")
          + aggregate.list()
          + (aggregate.where().equals(Condition.ALWAYS) ? "" : " where " + text(aggregate.where()))
          + ")";
    }
  }
}
