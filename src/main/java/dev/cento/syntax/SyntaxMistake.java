package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.diagnostic.Suggestion;
import dev.cento.syntax.grammar.CentoLexer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.Token;

/**
 * Puts the place where the grammar stopped into a writer's words.
 *
 * @param index the token that does not fit, or the number of tokens if they end too soon
 * @param expected the kinds of token that would fit, if known
 */
record SyntaxMistake(List<Token> tokens, int index, List<Integer> expected) {
  /** A longer list of what could stand somewhere is no help. */
  private static final int LISTED = 8;

  private static final String DECIMALS = "; decimals follow a point, as in 0.5";

  private static final List<String> EACH_CLAUSES =
      List.of("where", "by", "descending", "desc", "first", "joined");

  InputException at(TokenReader reader) {
    if (index < tokens.size() && !lineEndsTooSoon()) {
      return new InputException(reader.at(tokens.get(index)), misfit(tokens.get(index)));
    }
    if (expected.contains(CentoLexer.CLOSE_BRACE)) {
      Token brace =
          tokens.stream().filter(t -> t.getType() == CentoLexer.OPEN_BRACE).findFirst().get();
      return new InputException(reader.at(brace), "this `{` has no `}`");
    }
    Token last = tokens.get(index - 1);
    Position end = reader.at(last);
    String wanted = choices().isEmpty() ? "more" : Spelling.either(choices());
    return new InputException(
        new Position(end.file(), end.line(), end.column() + end.length(), 1),
        "expected "
            + wanted
            + " after "
            + Spelling.cite(last.getText())
            + (decimalComma(index - 2) ? DECIMALS : ""));
  }

  private boolean lineEndsTooSoon() {
    return type(index) == CentoLexer.CLOSE_BRACE
        && index > 0
        && tokens.get(index - 1).getLine() < tokens.get(index).getLine();
  }

  private String misfit(Token token) {
    String found = Spelling.cite(token.getText());
    if (token.getType() == CentoLexer.UNCLOSED) {
      return token.getText().startsWith("\"") && token.getText().contains("”")
          ? "this text opens with a straight quote, so it must close with one and not with `”`"
          : "this text has no closing quote; to go on in the next line, close it and begin that"
              + " line with `+ \"`";
    }
    if ((token.getText().equals(".") || token.getType() == CentoLexer.IN)
        && expected.contains(CentoLexer.OF)
        && !expected.contains(CentoLexer.WORD)) {
      return "name the field and then its list, as in `sum(price of items)`";
    }
    if (token.getType() == CentoLexer.STRAY) {
      return stray(token.getText());
    }
    if (token.getType() == CentoLexer.DIVIDED
        && (index == 0
            || type(index + 1) == CentoLexer.DIVIDED
            || type(index - 1) == CentoLexer.DIVIDED)) {
      return "a comment starts with `#`";
    }
    if (token.getType() == CentoLexer.LESS && type(index + 1) == CentoLexer.LESS) {
      return "a merge conflict starts here; keep one side and remove the markers";
    }
    if (index == 0 && !expected.contains(CentoLexer.WORD)) {
      return "a statement cannot begin with "
          + found
          + Suggestion.nearest(token.getText(), Spelling.STATEMENT_WORDS)
              .map(word -> "; did you mean `" + word + "`?")
              .orElse("; most begin with `attribute`, `schema`, `link`, `fragment` or `test`");
    }
    List<String> choices = choices();
    String hint = hint(token);
    return choices.isEmpty() || hint.endsWith("?")
        ? found + " does not belong here" + hint
        : "expected " + Spelling.either(choices) + ", but found " + found + hint;
  }

  private static String stray(String text) {
    String found =
        String.format(Locale.ROOT, "%s (U+%04X)", Spelling.cite(text), text.codePointAt(0));
    return switch (text) {
      case "'", "‘", "’", "«", "»", "「", "`" -> "a text stands between double quotes: \"…\"";
      case "&" -> "write `and` for `&`";
      case "!" -> "write `not` for `!`";
      case "%" -> "write `remainder(a, b)` for what a division leaves";
      case "÷" -> "write `/` for `÷`";
      case "–", "—", "−" -> found + " is not a minus sign; write `-`";
      case "≤" -> "write `<=` for `≤`";
      case "≥" -> "write `>=` for `≥`";
      case "≠" -> "write `!=` for `≠`";
      default -> found + " can only stand between quotes";
    };
  }

  private String hint(Token token) {
    int before = type(index - 1);
    if (token.getType() == CentoLexer.EQUAL && before == CentoLexer.EQUAL) {
      return "; one `=` is enough";
    }
    if (EACH_CLAUSES.contains(token.getText())
        && tokens.subList(0, index).stream().anyMatch(t -> t.getType() == CentoLexer.EACH)) {
      return "; the order is `for each LIST where … by FIELD descending first 3 joined \"…\"`";
    }
    if (token.getType() == CentoLexer.PARAGRAPH && expected.contains(CentoLexer.STARTS)) {
      return "; write `starts paragraph`";
    }
    if (decimalComma(index) || decimalComma(index - 2)) {
      return DECIMALS;
    }
    if (token.getType() == CentoLexer.STRING && expected.contains(CentoLexer.PLUS)) {
      return "; `+` joins two texts";
    }
    if (token.getType() == CentoLexer.NUMBER && expected.contains(CentoLexer.WORD)) {
      return "; a name cannot start with a digit";
    }
    if (before == CentoLexer.STRING && touchesLast(token)) {
      return "; for a quote inside a text, write `\\\"`";
    }
    String near = Suggestion.didYouMean(token.getText(), keywords());
    if (near.isEmpty() && before == CentoLexer.WORD) {
      if (token.getType() == CentoLexer.MINUS && touchesLast(token)) {
        return "; a name is letters, digits and `_`";
      }
      if (token.getType() == CentoLexer.WORD) {
        return "; a name is one word, and a value of several words needs quotes";
      }
    }
    return near;
  }

  private boolean decimalComma(int at) {
    return type(at) == CentoLexer.COMMA
        && type(at - 1) == CentoLexer.NUMBER
        && type(at + 1) == CentoLexer.NUMBER;
  }

  private boolean touchesLast(Token token) {
    return tokens.get(index - 1).getStopIndex() + 1 == token.getStartIndex();
  }

  private int type(int at) {
    return at >= 0 && at < tokens.size() ? tokens.get(at).getType() : Token.EOF;
  }

  private List<String> keywords() {
    return expected.contains(CentoLexer.WORD)
        ? List.of()
        : expected.stream().filter(t -> t < CentoLexer.COLON).map(SyntaxMistake::text).toList();
  }

  private List<String> choices() {
    boolean name = expected.contains(CentoLexer.WORD);
    boolean number = expected.contains(CentoLexer.NUMBER);
    List<String> choices = new ArrayList<>();
    if (name) {
      choices.add("a name");
    }
    if (number) {
      choices.add("a number");
    }
    if (expected.contains(CentoLexer.STRING)) {
      choices.add("a text in quotes");
    }
    keywords().forEach(word -> choices.add(Spelling.cite(word)));
    for (int type : expected) {
      boolean partOfValue =
          type == CentoLexer.PLUS || type == CentoLexer.MINUS || (name && type == CentoLexer.OPEN);
      if (type >= CentoLexer.COLON && type < CentoLexer.WORD && !partOfValue) {
        choices.add(Spelling.cite(text(type)));
      }
    }
    return choices.size() > LISTED ? List.of() : choices;
  }

  static String text(int type) {
    return CentoLexer.VOCABULARY.getLiteralName(type).replace("'", "");
  }
}
