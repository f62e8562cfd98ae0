package dev.cento.check;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.syntax.Books;
import dev.cento.syntax.Draft;
import dev.cento.syntax.Parsed;
import dev.cento.syntax.Spelling;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Merges a rulebook with the files that it includes, each of them once, and reads its tables'
 * files.
 */
final class Includes {
  /** House rules go two or three files deep; more than this is a mistake. */
  static final int DEPTH = 16;

  private final Function<Path, String> sources;
  private final Errors errors;
  private final List<Commented<Statement>> items = new ArrayList<>();
  private final Map<Path, Path> filesByIdentity = new LinkedHashMap<>();
  private final List<Path> tables = new ArrayList<>();
  private final List<Path> open = new ArrayList<>();
  private final Set<Class<?>> settings = new HashSet<>();
  private final Set<Statement> declared = new HashSet<>();
  private boolean complete = true;

  Includes(Function<Path, String> sources, Errors errors) {
    this.sources = sources;
    this.errors = errors;
  }

  /** The merged book. The included files' positions are added to the main file's. */
  Parsed merge(Draft main) {
    Parsed parsed = main.parsed();
    if (parsed.book().all(Setting.Format.class).isEmpty() && !main.unread().contains("format")) {
      String line = Books.isYaml(parsed.file()) ? "format: " : "format ";
      errors.addAll(
          List.of(
              Diagnostic.error(
                  Position.of(parsed.file(), 1),
                  "the rulebook does not give its format; add the line `%s%s` at the top"
                      .formatted(line, Rulebook.FORMAT))));
    }
    add(main, Path.of(parsed.file()), parsed.positions());
    return new Parsed(parsed.file(), new Rulebook(items), parsed.positions());
  }

  /** Whether every file could be read. */
  boolean complete() {
    return complete;
  }

  List<Path> files() {
    return Stream.concat(filesByIdentity.values().stream(), tables.stream()).distinct().toList();
  }

  private void add(Draft draft, Path file, Positions positions) {
    errors.addFrom(draft);
    Rulebook book = draft.parsed().book();
    Map<Class<?>, Statement> own = new HashMap<>();
    for (Commented<Statement> item : book.items()) {
      Statement statement = item.value();
      if (statement instanceof Setting && !(statement instanceof Setting.Elision)) {
        Statement first = own.putIfAbsent(statement.getClass(), statement);
        if (first != null) {
          errors.enter(statement);
          errors.add(statement, "this is already set" + errors.place(first));
        } else if (settings.add(statement.getClass())) {
          items.add(item);
        }
      } else if (statement instanceof Table table
          && table.file() != null
          && table.rows().isEmpty()) {
        String name = table.file();
        items.add(item.map(unread -> filled(table, name, book, file, positions)));
      } else if (!(statement instanceof Statement.Include) && !repeats(statement)) {
        items.add(item);
      }
    }
    declared.addAll(book.all(Attribute.class));
    declared.addAll(book.all(Statement.Group.class));
    filesByIdentity.put(identity(file), file);
    open.add(identity(file));
    for (Statement.Include include : book.all(Statement.Include.class)) {
      errors.enter(include);
      try {
        include(include, file.resolveSibling(include.path()), positions);
      } catch (InvalidPathException e) {
        refuse(include, "this is not a file's name");
      }
    }
    open.remove(open.size() - 1);
  }

  /** House rules can declare the attributes that they use, as the including file does. */
  private boolean repeats(Statement statement) {
    return (statement instanceof Attribute || statement instanceof Statement.Group)
        && declared.contains(statement);
  }

  private void include(Statement.Include include, Path file, Positions positions) {
    if (!Books.isBook(include.path())) {
      refuse(include, "only a .cento or .yaml file can be included");
    } else if (open.contains(identity(file))) {
      errors.add(include, "these files include each other in a circle: " + circle(file));
    } else if (open.size() > DEPTH) {
      refuse(include, "includes can be nested " + DEPTH + " deep");
    } else if (!filesByIdentity.containsKey(identity(file))) {
      try {
        Draft draft = Books.draft(file.toString(), sources.apply(file));
        positions.putAll(draft.parsed().positions());
        add(draft, file, positions);
      } catch (InputException e) {
        complete = false;
        report(e, include, "cannot include " + Spelling.cite(include.path()));
      }
    }
  }

  private Table filled(Table table, String name, Rulebook book, Path owner, Positions positions) {
    errors.enter(table);
    String header =
        book.attributesAndFields().stream()
            .filter(attribute -> attribute.name().equals(table.attribute()))
            .findFirst()
            .map(Attribute::from)
            .orElse(null);
    try {
      Path file = owner.resolveSibling(name);
      tables.add(file);
      return TableFiles.filled(table, header, file, positions);
    } catch (InvalidPathException e) {
      errors.add(table, "this is not a file's name");
    } catch (InputException e) {
      report(e, table, "cannot use " + Spelling.cite(name));
    }
    return table;
  }

  /** A fault of a whole file is placed at the statement that names the file. */
  private void report(InputException fault, Statement statement, String start) {
    for (Diagnostic cause : fault.diagnostics()) {
      if (cause.position().line() > 0) {
        errors.addAll(List.of(cause));
      } else {
        errors.add(statement, start + ": " + cause.message());
      }
    }
  }

  private String circle(Path file) {
    List<Path> files = new ArrayList<>(open.subList(open.indexOf(identity(file)), open.size()));
    files.add(identity(file));
    return String.join(" → ", files.stream().map(f -> String.valueOf(f.getFileName())).toList());
  }

  private void refuse(Statement.Include include, String message) {
    complete = false;
    errors.add(include, message);
  }

  /** The same path for every way of naming one file, which need not be saved yet. */
  private static Path identity(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException e) {
      return file.toAbsolutePath().normalize();
    }
  }
}
