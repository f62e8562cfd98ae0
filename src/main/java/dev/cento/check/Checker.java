package dev.cento.check;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.language.Conventions;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.Books;
import dev.cento.syntax.Draft;
import dev.cento.syntax.Parsed;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds the errors in a rulebook and the files that it includes. A checked book holds no {@code
 * include}, and at most one of each setting other than {@code write}, and every table's rows.
 */
public final class Checker {
  private Checker() {}

  /**
   * A rulebook with its includes merged in, as far as they could be read, and all that is wrong.
   *
   * @param files the main file, those that it includes, and the files of its tables
   */
  public record Outcome(Parsed merged, List<Path> files, List<Diagnostic> errors) {
    /** The book, or an {@link InputException} with the errors. */
    public Checked checked() {
      if (!errors.isEmpty()) {
        throw new InputException(errors);
      }
      return new Checked(merged.file(), merged.book(), merged.positions());
    }
  }

  /** Reads and checks a file; throws {@link InputException} with all the errors. */
  public static Checked load(Path file) {
    return examine(file, Books::source).checked();
  }

  /** Checks a book built in memory. Its includes are found from {@code file}. */
  public static Checked check(String file, Rulebook book) {
    return check(new Parsed(file, book, new Positions()));
  }

  /** Checks a book that is already parsed, and keeps its positions. */
  public static Checked check(Parsed parsed) {
    return examine(new Draft(parsed, List.of(), Set.of()), Books::source).checked();
  }

  /**
   * Checks a file that may be half-written. Throws only where nothing can be made of it.
   *
   * @param sources gives the text of each file, which an editor may not have saved
   */
  public static Outcome examine(Path file, Function<Path, String> sources) {
    return examine(Books.draft(file.toString(), sources.apply(file)), sources);
  }

  private static Outcome examine(Draft main, Function<Path, String> sources) {
    Errors errors = new Errors(main.parsed().file(), main.parsed().positions());
    Includes includes = new Includes(sources, errors);
    Parsed merged = includes.merge(main);
    // Without a file's declarations, most names would seem unknown.
    if (includes.complete()) {
      Declarations declarations = new Declarations(merged.book());
      new Duplicates(declarations, errors).check(merged.book());
      if (merged
          .book()
          .all(Setting.Format.class)
          .contains(new Setting.Format(Rulebook.FIRST_FORMAT))) {
        errors.refuseNewerForms();
      }
      Groups groups = new Groups(declarations, errors);
      FieldScopes fields = new FieldScopes(declarations, errors);
      Types types = new Types(declarations, Conventions.of(merged.book()));
      for (Statement statement : merged.book().all(Statement.class)) {
        errors.enter(statement);
        NameLookup lookup = new NameLookup(declarations, errors, groups, fields, statement, null);
        statement.accept(new StatementChecks(new ConditionChecks(types, lookup)));
      }
      if (new Cycles(declarations, types, errors).check(merged.book())) {
        groups.check();
        fields.check();
      }
    }
    return new Outcome(merged, includes.files(), errors.sorted());
  }
}
