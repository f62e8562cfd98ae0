package dev.cento.lint;

import dev.cento.inspect.SourceMap;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes up records for showing a statement at work. The interpreter has the last word on each. */
public final class MadeUpRecords {
  /** A link deep in a chain needs a fairly full record, and those come late. */
  private static final int TRIES = 400;

  private MadeUpRecords() {}

  /** Records that suit a rule or a fragment set, or can hold an attribute; the barest first. */
  public static Stream<Map<String, Object>> suiting(Statement statement, SourceMap book) {
    BookFormulas formulas = BookFormulas.of(book);
    Placement placement = new Placement(formulas);
    List<? extends Node> sources =
        statement instanceof FragmentSet set
            ? set.fragments().stream().map(fragment -> fragment.value()).toList()
            : List.of(statement);
    Proposition placed =
        statement instanceof Attribute
            ? Proposition.TRUE
            : Proposition.any(
                sources.stream().flatMap(one -> book.members(one).stream()).map(placement::of));
    return formulas.space().suiting(placed.and(formulas.usable().opening()), TRIES);
  }
}
