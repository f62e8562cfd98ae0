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
          "proposed",
          "in",
          "for",
          "starts",
          "and",
          "or",
          "+",
          "|",
          "{");

  /** After these, an indented keyword is a name and not a statement indented by a slip. */
  private static final Set<String> UNFINISHED =
      Set.of(
          ",", ":", "|", "(", "=", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "and", "or",
          "not", "else", "has", "when", "if", "says", "after", "as", "gives");

  /** In format 1 these are plain names, which can begin any line of a statement. */
  private static final Set<String> NEWER_WORDS = Set.of("table", "part", "markup");

  /** No name follows one of these within a statement, other than in a block. */
  private static final Set<Integer> WHOLE =
      Set.of(
          CentoLexer.WORD,
          CentoLexer.STRING,
          CentoLexer.NUMBER,
          CentoLexer.CLOSE,
          CentoLexer.CHARACTERS);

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
    int depth = 0;
    while (next.getType() != Token.EOF) {
      Token last = next;
      tokens.add(last);
      if (last.getType() == CentoLexer.OPEN_BRACE) {
        depth++;
      } else if (last.getType() == CentoLexer.CLOSE_BRACE && depth > 0) {
        depth--;
      }
      next = lexer.nextToken();
      gatherComments();
      if (next.getType() == Token.EOF || beginsStatement(tokens.get(0), last, depth > 0)) {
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

  private boolean beginsStatement(Token first, Token last, boolean inBlock) {
    if (next.getLine() == last.getLine()) {
      return false;
    }
    String word = next.getText();
    boolean statementWord =
        NEWER_WORDS.contains(word)
            ? !inBlock && WHOLE.contains(last.getType())
            : Spelling.STATEMENT_WORDS.contains(word);
    if (next.getCharPositionInLine() == 0) {
      return statementWord
          || !(inBlock || last.getType() == CentoLexer.COMMA || CONTINUING.contains(word));
    }
    boolean markOfPart =
        first.getType() == CentoLexer.PART
            && (next.getType() == CentoLexer.MAXIMUM || next.getType() == CentoLexer.MARKUP);
    return !inBlock
        && !markOfPart
        && (last.getType() == CentoLexer.CLOSE_BRACE
            || (statementWord && !UNFINISHED.contains(last.getText())));
  }
}
