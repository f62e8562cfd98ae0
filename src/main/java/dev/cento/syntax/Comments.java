package dev.cento.syntax;

import dev.cento.rulebook.Commented;
import dev.cento.syntax.grammar.CentoLexer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Gives each comment of one statement to the statement or to one of its fragments, fields or rows.
 */
final class Comments {
  private final List<String> above;
  private final Deque<Token> waiting;
  private final List<Token> own = new ArrayList<>();

  Comments(List<String> above, List<Token> inside) {
    this.above = above;
    this.waiting = new ArrayDeque<>(inside);
  }

  /** A comment without its {@code #} and one space. */
  static String text(String comment) {
    return Spelling.composed(comment.substring(comment.startsWith("# ") ? 2 : 1)).stripTrailing();
  }

  /** The line for a comment's text. {@code ## Heading} stays so. */
  static String line(String text) {
    String flat = text.replaceAll("[\r\n]+", " ").stripTrailing();
    return flat.isEmpty() || flat.startsWith("#") ? "#" + flat : "# " + flat;
  }

  /** Keeps the comments up to the end of the opening brace's line for the statement itself. */
  void enterBlock(Token brace, List<? extends ParserRuleContext> entries) {
    int first = entries.isEmpty() ? Integer.MAX_VALUE : entries.get(0).getStart().getLine();
    own.addAll(take(c -> c.getLine() <= brace.getLine() && c.getLine() < first));
  }

  <T> Commented<T> aroundEntry(T entry, ParserRuleContext node) {
    List<Token> mine = take(c -> c.getLine() <= node.getStop().getLine());
    Token beside = beside(mine, node.getStop().getLine(), node.getStart().getLine());
    return commented(List.of(), mine, entry, beside);
  }

  List<String> closing(Token brace) {
    return take(c -> c.getLine() < brace.getLine()).stream().map(c -> text(c.getText())).toList();
  }

  <T> Commented<T> around(T statement, ParserRuleContext node) {
    own.addAll(waiting);
    int first = node.getStart().getLine();
    int last = node.getStop().getLine();
    Token beside =
        node.getStop().getType() == CentoLexer.CLOSE_BRACE
            ? beside(own, first, last)
            : beside(own, last, first, last + 1);
    return commented(above, own, statement, beside);
  }

  private List<Token> take(Predicate<Token> wanted) {
    List<Token> taken = new ArrayList<>();
    while (!waiting.isEmpty() && wanted.test(waiting.element())) {
      taken.add(waiting.remove());
    }
    return taken;
  }

  /** The comment on the first of these lines that has one. */
  private static @Nullable Token beside(List<Token> comments, int... lines) {
    for (int line : lines) {
      for (Token comment : comments) {
        if (comment.getLine() == line) {
          return comment;
        }
      }
    }
    return null;
  }

  private static <T> Commented<T> commented(
      List<String> above, List<Token> inside, T value, @Nullable Token beside) {
    List<String> lines = new ArrayList<>(above);
    inside.stream().filter(c -> !c.equals(beside)).forEach(c -> lines.add(text(c.getText())));
    return new Commented<>(lines, value, beside == null ? null : text(beside.getText()));
  }
}
