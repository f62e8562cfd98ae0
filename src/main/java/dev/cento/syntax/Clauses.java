package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.ForEach;
import dev.cento.rulebook.Weight;
import dev.cento.syntax.grammar.CentoParser;
import dev.cento.syntax.grammar.CentoParser.ClauseContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The clauses of one rule, by their first word. */
final class Clauses {
  private final TokenReader tokens;
  private final ConditionReader conditions;
  private final Map<String, ClauseContext> byWord = new HashMap<>();

  Clauses(
      TokenReader tokens,
      ConditionReader conditions,
      List<ClauseContext> clauses,
      String owner,
      List<String> allowed) {
    this.tokens = tokens;
    this.conditions = conditions;
    for (ClauseContext clause : clauses) {
      String word = clause.getStart().getText();
      if (!allowed.contains(word)) {
        String shown =
            clause.each() != null
                ? "for each"
                : clause.STARTS() != null ? "starts paragraph" : word;
        throw new InputException(
            tokens.at(clause.getStart()), owner + " cannot have `" + shown + "`");
      }
      if (byWord.put(word, clause) != null) {
        throw tokens.twice(clause);
      }
    }
  }

  boolean has(String word) {
    return byWord.containsKey(word);
  }

  List<String> after() {
    ClauseContext clause = byWord.get("after");
    return clause == null ? List.of() : tokens.names(clause.names());
  }

  /** The name that follows {@code as} or {@code in}. */
  @Nullable String name(String word) {
    ClauseContext clause = byWord.get(word);
    return clause == null ? null : tokens.name(clause.name());
  }

  List<String> says() {
    ClauseContext clause = byWord.get("says");
    return clause == null ? List.of() : tokens.names(clause.says().names());
  }

  Condition when() {
    ClauseContext clause = byWord.get("when");
    return conditions.when(clause == null ? null : clause.when());
  }

  @Nullable ForEach each() {
    ClauseContext clause = byWord.get("for");
    if (clause == null) {
      return null;
    }
    CentoParser.EachContext node = clause.each();
    return tokens.put(
        new ForEach(
            tokens.name(node.name(0)),
            conditions.where(node.where()),
            node.BY() == null ? null : tokens.name(node.name(1)),
            node.DESCENDING() != null,
            node.FIRST() == null ? null : tokens.whole(node.NUMBER()),
            node.JOINED() == null ? null : tokens.string(node.STRING())),
        node);
  }

  Weight weight() {
    ClauseContext clause = byWord.get("weight");
    if (clause == null) {
      return Weight.ONE;
    }
    List<Weight.Term> terms =
        clause.weight().term().stream()
            .map(t -> new Weight.Term(scaled(t.number()), conditions.condition(t.condition())))
            .toList();
    return tokens.put(new Weight(scaled(clause.weight().number()), terms), clause);
  }

  private int scaled(CentoParser.NumberContext number) {
    return Spelling.scaled(number.getText(), tokens.at(number));
  }
}
