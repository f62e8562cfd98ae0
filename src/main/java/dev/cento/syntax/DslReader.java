package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.grammar.CentoLexer;
import dev.cento.syntax.grammar.CentoParser;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;

/** Reads a {@code .cento} file, a statement at a time. */
final class DslReader {
  /** How a comment begins that was a rule's or a fragment's first line. */
  private static final Pattern RULE =
      Pattern.compile(
          "#\\s*+(\"|(schema|link) \\S++( \"|$)|order \\S+:|(always|never) (use|say|add) )");

  private final DraftBuilder draft;
  private final TokenReader tokens;

  private DslReader(String file, Positions positions) {
    draft = new DraftBuilder(file, positions);
    tokens =
        new TokenReader(
            (line, column, length) -> new Position(file, line, column + 1, length),
            draft.positions());
  }

  static Draft read(String file, String text, Positions positions) {
    return new DslReader(file, positions).read(new Statements(text));
  }

  private Draft read(Statements statements) {
    TokenParser parser = new TokenParser(tokens);
    StatementReader reader = new StatementReader(tokens);
    while (true) {
      Statements.Chunk chunk = statements.next();
      if (chunk.tokens().isEmpty()) {
        notes(chunk.before(), Integer.MAX_VALUE);
        return draft.build();
      }
      List<String> above = notes(chunk.before(), chunk.tokens().get(0).getLine());
      try {
        refuseOrphans(chunk);
        CentoParser.StatementContext tree = parser.parse(chunk.tokens(), CentoParser::statement);
        draft.add(reader.read(tree, new Comments(above, chunk.inside())));
      } catch (InputException mistake) {
        draft.skip(mistake, declared(chunk.tokens()));
      }
    }
  }

  /** With only its first line commented out, a rule's other lines would join the rule above. */
  private void refuseOrphans(Statements.Chunk chunk) {
    int next = 0;
    for (Token comment : chunk.inside()) {
      while (next < chunk.tokens().size()
          && chunk.tokens().get(next).getLine() <= comment.getLine()) {
        next++;
      }
      boolean fieldOrRow =
          next + 1 < chunk.tokens().size()
              && chunk.tokens().get(next + 1).getType() == CentoLexer.COLON;
      if (next < chunk.tokens().size()
          && !fieldOrRow
          && chunk.tokens().get(next - 1).getLine() < comment.getLine()
          && Statements.CONTINUING.contains(chunk.tokens().get(next).getText())
          && RULE.matcher(comment.getText()).lookingAt()) {
        throw new InputException(
            tokens.at(chunk.tokens().get(next)),
            "this line may belong to the rule that is commented out above it; comment it out too, or move that comment");
      }
    }
  }

  /** Adds each run of comments that a blank line follows, and returns the run above the line. */
  private List<String> notes(List<Token> comments, int statementLine) {
    List<String> run = new ArrayList<>();
    for (int i = 0; i < comments.size(); i++) {
      run.add(Comments.text(comments.get(i).getText()));
      int nextLine = i + 1 < comments.size() ? comments.get(i + 1).getLine() : statementLine;
      if (nextLine > comments.get(i).getLine() + 1) {
        Statement note = new Statement.Note(List.copyOf(run));
        draft.positions().put(note, tokens.at(comments.get(i + 1 - run.size())));
        draft.add(Commented.bare(note));
        run.clear();
      }
    }
    return run;
  }

  /** The words where a statement has its kind, its name, its label, its fields and its columns. */
  private static List<String> declared(List<Token> tokens) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (i < 2
          || tokens.get(i - 1).getType() == CentoLexer.AS
          || tokens.get(0).getType() == CentoLexer.TABLE
          || (i + 1 < tokens.size() && tokens.get(i + 1).getType() == CentoLexer.COLON)) {
        names.add(Spelling.composed(tokens.get(i).getText()));
      }
    }
    return names;
  }
}
