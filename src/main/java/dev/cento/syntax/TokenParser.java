package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.syntax.grammar.CentoLexer;
import dev.cento.syntax.grammar.CentoParser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Runs the grammar on one statement's tokens, and throws its first mistake. */
final class TokenParser {
  /** Listing what could stand at a mistake parses the statement once for each kind of token. */
  private static final int PROBED_TOKENS = 20_000;

  private final CentoParser parser = new CentoParser(null);
  private final TokenReader reader;
  private int probed;

  TokenParser(TokenReader reader) {
    this.reader = reader;
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
  }

  <T> T parse(List<Token> tokens, Function<CentoParser, T> rule) {
    checkNesting(tokens);
    try {
      return run(tokens, rule, PredictionMode.SLL);
    } catch (ParseCancellationException quick) {
      // The quick mode can stumble on a keyword used as a name; the full one decides.
      try {
        return run(tokens, rule, PredictionMode.LL);
      } catch (ParseCancellationException full) {
        int at = offending(full);
        throw new SyntaxMistake(tokens, at, expected(tokens.subList(0, at), rule)).at(reader);
      }
    }
  }

  private <T> T run(List<Token> tokens, Function<CentoParser, T> rule, PredictionMode mode) {
    parser.setTokenStream(new CommonTokenStream(new ListTokenSource(tokens)));
    parser.getInterpreter().setPredictionMode(mode);
    return rule.apply(parser);
  }

  private int offending(ParseCancellationException failure) {
    return failure.getCause() instanceof RecognitionException cause
        ? cause.getOffendingToken().getTokenIndex()
        : parser.getCurrentToken().getTokenIndex();
  }

  /** The kinds of token that can follow; the parser's own set is that of its last decision. */
  private List<Integer> expected(List<Token> prefix, Function<CentoParser, ?> rule) {
    List<Integer> types = new ArrayList<>();
    if (probed + prefix.size() > PROBED_TOKENS) {
      return types;
    }
    probed += prefix.size() + 1;
    for (int type = 1; type <= CentoLexer.STRING; type++) {
      List<Token> tokens = new ArrayList<>(prefix);
      tokens.add(new CommonToken(type, ""));
      tokens.add(new CommonToken(Token.EOF, ""));
      try {
        run(tokens, rule, PredictionMode.LL);
        types.add(type);
      } catch (ParseCancellationException failure) {
        if (offending(failure) > prefix.size()) {
          types.add(type);
        }
      }
    }
    return types;
  }

  /** The parser recurses at each bracket and each {@code not}. */
  private void checkNesting(List<Token> tokens) {
    Deque<Integer> outer = new ArrayDeque<>();
    int depth = 0;
    for (Token token : tokens) {
      switch (token.getType()) {
        case CentoLexer.NOT -> depth++;
        case CentoLexer.OPEN -> outer.push(++depth);
        case CentoLexer.CLOSE -> {
          outer.poll();
          depth = outer.isEmpty() ? 0 : outer.element();
        }
        default -> depth = outer.isEmpty() ? 0 : outer.element();
      }
      if (depth > BookLimits.NESTING) {
        throw new InputException(
            reader.at(token), "a condition can be nested " + BookLimits.NESTING + " deep");
      }
    }
  }
}
