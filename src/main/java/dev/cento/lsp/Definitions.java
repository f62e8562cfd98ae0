package dev.cento.lsp;

import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Location;

/** Finds where the name at the cursor is declared, or the file that an include or a table names. */
final class Definitions {
  private Definitions() {}

  static List<Location> at(Cursor cursor, Workspace workspace) {
    return cursor
        .named()
        .flatMap(statement -> cursor.analysis().position(statement))
        .map(
            at -> {
              Document document = workspace.document(Path.of(at.file()));
              return new Location(document.uri(), document.range(at));
            })
        .or(() -> file(cursor))
        .stream()
        .toList();
  }

  private static Optional<Location> file(Cursor cursor) {
    Optional<Statement> here =
        Outline.statementAt(cursor.document(), cursor.range().getStart().getLine());
    String name =
        here.orElse(null) instanceof Table table
            ? table.file()
            : here.orElse(null) instanceof Statement.Include include ? include.path() : null;
    if (name == null) {
      return Optional.empty();
    }
    try {
      Path file = cursor.document().path().resolveSibling(name).normalize();
      return cursor.analysis().holds(file)
          ? Optional.of(new Location(file.toUri().toString(), Document.range(0, 0, 0, 0)))
          : Optional.empty();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
