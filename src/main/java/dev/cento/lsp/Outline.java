package dev.cento.lsp;

import dev.cento.check.Declarations;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Test;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Parsed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.SymbolKind;

/** The statements of one file, with the lines that each takes. */
final class Outline {
  /** A statement and the indexes of its first and last lines. */
  private record Span(Statement statement, int first, int last) {}

  /** House rules, which are of several classes, take the kind that is left. */
  private static final Map<Class<? extends Statement>, SymbolKind> KINDS =
      Map.ofEntries(
          Map.entry(Attribute.class, SymbolKind.Field),
          Map.entry(Table.class, SymbolKind.Struct),
          Map.entry(Statement.TextPart.class, SymbolKind.Module),
          Map.entry(Rule.Link.class, SymbolKind.Method),
          Map.entry(Rule.Schema.class, SymbolKind.Function),
          Map.entry(FragmentSet.class, SymbolKind.Enum),
          Map.entry(Test.class, SymbolKind.Event),
          Map.entry(Statement.Note.class, SymbolKind.Namespace),
          Map.entry(Statement.Include.class, SymbolKind.File),
          Map.entry(Statement.Define.class, SymbolKind.Constant),
          Map.entry(Statement.DefineCondition.class, SymbolKind.Constant),
          Map.entry(Statement.Group.class, SymbolKind.Constant),
          Map.entry(Statement.Order.class, SymbolKind.Array));

  private Outline() {}

  static List<DocumentSymbol> of(Document document) {
    return spans(document).stream()
        .filter(span -> !(span.statement() instanceof Setting))
        .filter(span -> !name(span.statement()).isBlank())
        .map(
            span ->
                new DocumentSymbol(
                    name(span.statement()),
                    KINDS.getOrDefault(span.statement().getClass(), SymbolKind.Key),
                    document.lines(span.first(), span.last()),
                    document.lines(span.first(), span.first()),
                    span.statement() instanceof Rule rule ? DslPrinter.print(rule.wording()) : ""))
        .toList();
  }

  static Optional<Statement> statementAt(Document document, int line) {
    return spans(document).stream()
        .filter(span -> span.first() <= line && line <= span.last())
        .map(Span::statement)
        .findFirst();
  }

  private static List<Span> spans(Document document) {
    Parsed parsed;
    try {
      parsed = Books.draft(document.path().toString(), document.text()).parsed();
    } catch (InputException unreadable) {
      return List.of();
    }
    List<Span> spans = new ArrayList<>();
    for (Commented<Statement> item : parsed.book().items()) {
      Optional<Position> at = parsed.positions().of(item.value());
      if (at.isPresent()) {
        int first = at.get().line() - 1;
        spans.add(new Span(item.value(), first, lastLine(document, first)));
      }
    }
    return spans;
  }

  /** In both notations a statement goes on over the lines that are indented further. */
  private static int lastLine(Document document, int first) {
    int indent = indent(document.line(first));
    int last = first;
    for (int i = first + 1; i < document.lines().size(); i++) {
      String line = document.line(i);
      if (!line.isBlank()) {
        if (indent(line) <= indent && !line.strip().startsWith("}")) {
          break;
        }
        last = i;
      }
    }
    return last;
  }

  private static int indent(String line) {
    return line.length() - line.stripLeading().length();
  }

  private static String name(Statement statement) {
    Declarations.Declared declared = Declarations.declaredBy(statement);
    if (statement instanceof Table table) {
      return String.join(", ", table.columns().stream().map(Table.Column::name).toList());
    } else if (declared != null) {
      return declared.name();
    } else if (statement instanceof Test test) {
      return test.name();
    }
    return DslPrinter.print(statement).lines().findFirst().orElse("");
  }
}
