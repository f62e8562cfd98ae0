package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.grammar.CentoParser;
import java.util.Arrays;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Turns tokens into names, texts and wordings, and notes where each stands. */
final class TokenReader {
  /** Finds a stretch of the lexed text in its file. Lines count from 1 and columns from 0. */
  interface Locator {
    Position at(int line, int column, int length);
  }

  private final Locator locator;
  private final Positions positions;

  TokenReader(Locator locator, Positions positions) {
    this.locator = locator;
    this.positions = positions;
  }

  Position at(Token token) {
    return at(token, token);
  }

  Position at(ParserRuleContext node) {
    return at(node.getStart(), node.getStop());
  }

  private Position at(Token first, Token last) {
    Token end = last.getLine() == first.getLine() ? last : first;
    int length = end.getStopIndex() - first.getStartIndex() + 1;
    return locator.at(first.getLine(), first.getCharPositionInLine(), length);
  }

  <T> T put(T value, ParserRuleContext node) {
    return positions.put(value, at(node));
  }

  /** A name whose place a node of the model already gives. */
  static String word(ParserRuleContext name) {
    return Spelling.composed(name.getText());
  }

  String name(CentoParser.NameContext name) {
    return put(word(name), name);
  }

  List<String> names(CentoParser.NamesContext names) {
    return names.name().stream().map(this::name).toList();
  }

  int whole(TerminalNode number) {
    return Spelling.whole(number.getText(), at(number.getSymbol()));
  }

  /** The mistake of a clause or a value whose first word was given before. */
  InputException twice(ParserRuleContext clause) {
    return Spelling.twice(clause.getStart().getText(), at(clause.getStart()));
  }

  String string(TerminalNode string) {
    return inside(List.of(string)).plain();
  }

  List<String> strings(CentoParser.StringsContext strings) {
    return strings.STRING().stream().map(this::string).toList();
  }

  String literal(CentoParser.LiteralContext literal) {
    String text = literal.STRING() == null ? word(literal) : string(literal.STRING());
    // All empty strings may be one object, which can have no place of its own.
    return text.isEmpty() ? text : put(text, literal);
  }

  List<String> literals(List<CentoParser.LiteralContext> literals) {
    return literals.stream().map(this::literal).toList();
  }

  String text(CentoParser.TextContext text) {
    return inside(text.STRING()).plain();
  }

  Wording wording(CentoParser.TextContext text) {
    return inside(text.STRING()).wording();
  }

  /** A reader of what the strings hold, joined. */
  private WordingReader inside(List<TerminalNode> strings) {
    StringBuilder joined = new StringBuilder();
    // Where each string begins in the joined text, in code points.
    int[] starts = new int[strings.size() + 1];
    for (int i = 0; i < strings.size(); i++) {
      String quoted = strings.get(i).getText();
      joined.append(quoted, 1, quoted.length() - 1);
      starts[i + 1] = starts[i] + quoted.codePointCount(1, quoted.length() - 1);
    }
    return new WordingReader(
        joined.toString(),
        (offset, length) -> {
          int found = Arrays.binarySearch(starts, 0, strings.size(), offset);
          int i = found >= 0 ? found : -found - 2;
          Token token = strings.get(i).getSymbol();
          int column = token.getCharPositionInLine() + 1 + offset - starts[i];
          return locator.at(token.getLine(), column, Math.min(length, starts[i + 1] - offset));
        },
        positions);
  }
}
