package dev.cento.teach;

import dev.cento.check.Declarations;
import dev.cento.revise.BookEdits;
import dev.cento.revise.BookRunner;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.rulebook.Wording.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Prints a record's values in each format that a corrected text might use. Each form is a rulebook
 * of one schema, so it comes out exactly as the book's own declarations and settings would give it.
 */
final class ValuePrinter {
  /** Keeps finishing away from the value. */
  private static final String MARK = "¦";

  private static final List<String> DATES =
      List.of(
          "",
          "d MMMM y",
          "MMMM d, y",
          "EEEE",
          "d MMMM",
          "MMMM d",
          "MMMM y",
          "d MMM y",
          "MMMM",
          "y");

  private final Map<Rulebook, Optional<BookRunner>> books = new HashMap<>();

  /** A value as one slot prints it. */
  record Printed(Wording.Copy slot, String text) {}

  /** The plainest forms first. */
  List<Printed> print(Checked book, Map<String, ?> record) {
    List<Commented<Statement>> declarations =
        book.book().all(Statement.class).stream()
            .filter(ValuePrinter::isDeclaration)
            .map(Commented::bare)
            .toList();
    Map<String, Printed> forms = new LinkedHashMap<>();
    for (Wording.Copy slot : slots(book.book(), record)) {
      Wording wording = Wording.of(new Wording.Words(MARK), slot, new Wording.Words(MARK));
      Rule only =
          new Rule.Schema("only", wording, true, false, List.of(), Condition.ALWAYS, Weight.ONE);
      Rulebook alone =
          BookEdits.inNewestFormat(BookEdits.add(new Rulebook(declarations), Commented.bare(only)));
      books
          .computeIfAbsent(alone, b -> BookRunner.attempt(book.file(), b))
          .map(runner -> runner.run(record).text().replace(MARK, ""))
          .filter(text -> !text.isEmpty())
          .ifPresent(text -> forms.putIfAbsent(slot.name() + " " + text, new Printed(slot, text)));
    }
    return List.copyOf(forms.values());
  }

  private static boolean isDeclaration(Statement statement) {
    return (statement instanceof Setting && !(statement instanceof Setting.Maximum))
        || statement instanceof Attribute
        || statement instanceof Table
        || statement instanceof Statement.Group
        || statement instanceof Statement.Define
        || statement instanceof Statement.DefineCondition;
  }

  /** The book's own slots come first, so that `99` takes the format that would give `1,299`. */
  private static Set<Wording.Copy> slots(Rulebook book, Map<String, ?> record) {
    Set<Wording.Copy> slots = new LinkedHashSet<>();
    Host.in(book).stream()
        .filter(host -> !host.isProposed())
        .forEach(host -> slots.addAll(Contents.of(host.body()).all(Wording.Copy.class)));
    Declarations declared = new Declarations(book);
    for (String name : record.keySet()) {
      if (declared.find(Declarations.Space.VALUE, name) instanceof Attribute attribute) {
        formats(attribute.type()).forEach(f -> slots.add(new Wording.Copy(name, f)));
      }
    }
    for (Statement.Define define : book.all(Statement.Define.class)) {
      formats(Attribute.Type.NUMBER).forEach(f -> slots.add(new Wording.Copy(define.name(), f)));
    }
    book.all(Table.class)
        .forEach(t -> t.columns().forEach(c -> slots.add(Wording.Copy.of(c.name()))));
    return slots;
  }

  private static List<List<Format>> formats(Attribute.Type type) {
    Stream<Format> single =
        switch (type) {
          case NUMBER ->
              Stream.of(
                  Format.PLAIN,
                  Format.GROUPED,
                  Format.LOCAL,
                  Format.CENTS,
                  Format.of(Format.Kind.ORDINAL),
                  Format.of(Format.Kind.WORDS),
                  new Format(Format.Kind.NEAREST, "0.1"),
                  new Format(Format.Kind.NEAREST, "1"));
          case TEXT, LISTED -> Stream.of(Format.LOWER, Format.TITLE, Format.UPPER, Format.SPACED);
          case LIST ->
              Stream.of(
                  Format.of(Format.Kind.OR),
                  Format.of(Format.Kind.NO_COMMAS),
                  Format.LOWER,
                  Format.TITLE);
          case DATE -> DATES.stream().map(pattern -> new Format(Format.Kind.DATE, pattern));
          case TIME -> Stream.of("", "HH:mm", "h:mm a").map(p -> new Format(Format.Kind.TIME, p));
          case RECORDS -> Stream.empty();
        };
    List<List<Format>> all = new ArrayList<>(List.of(List.of()));
    single.forEach(format -> all.add(List.of(format)));
    if (type == Attribute.Type.NUMBER) {
      all.add(List.of(Format.CENTS, Format.GROUPED));
      all.add(List.of(Format.of(Format.Kind.ORDINAL), Format.of(Format.Kind.WORDS)));
    }
    return all;
  }
}
