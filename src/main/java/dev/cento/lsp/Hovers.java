package dev.cento.lsp;

import dev.cento.inspect.Prose;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;

/** Shows the declaration of the name at the cursor, and a text that the rule there can give. */
final class Hovers {
  /** A learned set can have hundreds of fragments. */
  private static final int SHOWN_LINES = 15;

  private Hovers() {}

  static Optional<Hover> at(Cursor cursor) {
    Analysis analysis = cursor.analysis();
    List<String> blocks = new ArrayList<>();
    Optional<Statement> named = cursor.named();
    Optional<Statement> here =
        Outline.statementAt(cursor.document(), cursor.range().getStart().getLine())
            // The outline has its own copy, and the source map goes by identity.
            .flatMap(copy -> item(copy, analysis))
            .map(Commented::value);
    named.ifPresent(statement -> blocks.add(code("cento", declaration(statement, analysis))));
    named
        .filter(Hovers::speaks)
        .or(() -> here.filter(Hovers::speaks))
        .or(() -> named)
        .or(() -> here)
        .flatMap(
            statement ->
                analysis
                    .sourceMap()
                    .flatMap(book -> new SampleTexts(book, analysis.declarations()).of(statement)))
        .ifPresent(
            sample -> {
              blocks.add(code("text", sample.text()));
              blocks.add(code("cento", "given " + Prose.given(sample.record())));
            });
    return blocks.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Hover(new MarkupContent(MarkupKind.MARKDOWN, String.join("\n\n", blocks))));
  }

  private static boolean speaks(Statement statement) {
    return statement instanceof Rule
        || statement instanceof FragmentSet
        || statement instanceof Test;
  }

  private static Optional<Commented<Statement>> item(Statement statement, Analysis analysis) {
    return analysis.book().items().stream().filter(i -> i.value().equals(statement)).findFirst();
  }

  private static String declaration(Statement statement, Analysis analysis) {
    Attribute list =
        statement instanceof Attribute field ? analysis.declarations().listOf(field.name()) : null;
    Rulebook alone =
        new Rulebook(item(list == null ? statement : list, analysis).stream().toList());
    List<String> lines = DslPrinter.print(alone).lines().toList();
    return lines.stream().limit(SHOWN_LINES).collect(Collectors.joining("\n"))
        + (lines.size() > SHOWN_LINES ? "\n  …" : "");
  }

  /** A fence longer than any run of backticks inside, so that the user's text stays text. */
  private static String code(String language, String text) {
    StringBuilder fence = new StringBuilder("```");
    while (text.contains(fence)) {
      fence.append(fence);
    }
    return fence + language + "\n" + text + "\n" + fence;
  }
}
