package dev.cento.syntax;

import dev.cento.syntax.grammar.CentoLexer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;

/** Cuts a file into statements by its lines, so that a half-written one spoils no other. */
final class Statements {
  /** A line that begins so goes on with the statement, even if it is not indented. */
  static final Set<String> CONTINUING =
      Set.of(
          "opens",
          "continues",
          "after",
          "as",
          "ends",
          "says",
          "when",
          "weight",
          "and",
          "or",
          "+",
          "|",
          "{");

  /** After these, an indented keyword is a name and not a statement indented by a slip. */
  private static final Set<String> UNFINISHED =
      Set.of(
          ",", ":", "|", "(", "=", "!=", "<", "<=", ">", ">=", "+", "-", "*", "and", "or", "not",
          "else", "has", "when", "if", "says", "after", "as");

  /**
   * One statement's tokens, which are none at the end of the file.
   *
   * @param before the comments between the last statement and this one
   * @param inside the comments among its tokens, beside them and indented just below them
   */
  record Chunk(List<Token> before, List<Token> tokens, List<Token> inside) {}

  private final CentoLexer lexer;
  private List<Token> comments = new ArrayList<>();
  private Token next;

  Statements(String text) {
    lexer = new CentoLexer(CharStreams.fromString(text));
    next = lexer.nextToken();
    gatherComments();
  }

  Chunk next() {
    List<Token> before = comments;
    comments = new ArrayList<>();
    List<Token> tokens = new ArrayList<>();
    List<Token> inside = new ArrayList<>();
    boolean inBlock = false;
    while (next.getType() != Token.EOF) {
      Token last = next;
      tokens.add(last);
      inBlock =
          last.getType() == CentoLexer.OPEN_BRACE
              || (inBlock && last.getType() != CentoLexer.CLOSE_BRACE);
      next = lexer.nextToken();
      gatherComments();
      if (next.getType() == Token.EOF || beginsStatement(last, inBlock)) {
        int own = ownComments(tokens.get(0), last);
        inside.addAll(comments.subList(0, own));
        comments.subList(0, own).clear();
        break;
      }
      inside.addAll(comments);
      comments.clear();
    }
    return new Chunk(before, tokens, inside);
  }

  private void gatherComments() {
    while (next.getType() == CentoLexer.COMMENT) {
      comments.add(next);
      next = lexer.nextToken();
    }
  }

  private int ownComments(Token first, Token last) {
    int own = 0;
    int line = last.getLine();
    for (Token comment : comments) {
      boolean indented = comment.getCharPositionInLine() > first.getCharPositionInLine();
      if (comment.getLine() > line + 1 || !indented) {
        break;
      }
      line = comment.getLine();
      own++;
    }
    return own;
  }

  private boolean beginsStatement(Token last, boolean inBlock) {
    if (next.getLine() == last.getLine()) {
      return false;
    }
    String word = next.getText();
    boolean unfinished = UNFINISHED.contains(last.getText());
    if (next.getCharPositionInLine() > 0) {
      return last.getType() == CentoLexer.CLOSE_BRACE
          || (!inBlock && !unfinished && Spelling.STATEMENT_WORDS.contains(word));
    }
    return Spelling.STATEMENT_WORDS.contains(word)
        || !(inBlock || last.getType() == CentoLexer.COMMA || CONTINUING.contains(word));
  }
}
