package dev.cento.teach;

import dev.cento.check.Checker;
import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.program.WholeWords;
import dev.cento.revise.BookEdits;
import dev.cento.revise.BookRunner;
import dev.cento.revise.Diff;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Checked;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Test;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Parsed;
import dev.cento.teach.EditSearch.Approved;
import dev.cento.teach.EditSearch.Reach;
import dev.cento.teach.EditSearch.Taught;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Edits a rulebook so that it gives corrected texts. It writes no file. */
public final class Teacher {
  private static final Pattern ESCAPE_OR_QUOTE = Pattern.compile("\\\\.|\"");

  private final Parsed start;
  private final Options options;
  private final Checked checked;
  private final ValuePrinter printer = new ValuePrinter();

  /**
   * What the user chose.
   *
   * @param everywhere whether new words and omissions go wherever their rule is used
   * @param approveAll whether a text that is already right becomes a test too
   */
  public record Options(boolean everywhere, boolean approveAll) {}

  /** Takes a file's own statements, and throws {@link InputException} if the book has errors. */
  public Teacher(Parsed book) {
    this(book, new Options(false, false));
  }

  public Teacher(Parsed book, Options options) {
    start = book;
    this.options = options;
    checked = Checker.check(book);
  }

  /** Makes each correction that can be made, and adds it as a test. */
  public Lesson teach(List<Correction> rows) {
    BookRunner runner = new BookRunner(checked);
    List<Diagnostic> warnings = new ArrayList<>();
    List<Diagnostic> refusals = new ArrayList<>();
    List<Correction> corrections = new ArrayList<>(rows);
    if (!options.approveAll) {
      corrections.removeIf(row -> isGiven(runner, row));
      List<Correction> stale = leftAsGenerated(rows, corrections);
      corrections.removeAll(stale);
      if (!stale.isEmpty()) {
        warnings.add(
            Diagnostic.warning(
                stale.get(0).position(),
                "this text is as it was generated before the file's other corrections were taught, and is not taken for one"
                    + (stale.size() > 1 ? "; nor are " + (stale.size() - 1) + " more" : "")));
      }
    }
    List<Correction> agreeing =
        corrections.stream().filter(row -> agrees(row, corrections, refusals)).toList();
    return teach(
        agreeing, options.everywhere ? Reach.EVERYWHERE : Reach.LIKE_RECORDS, warnings, refusals);
  }

  /**
   * Brings back the approved texts that the book gave before it was retrained.
   *
   * @param carryOver whether like records follow; otherwise no other text changes
   */
  public Lesson restore(Checked before, boolean carryOver) {
    BookRunner was = new BookRunner(before);
    BookRunner now = new BookRunner(checked);
    List<Correction> lost = new ArrayList<>();
    for (Test test : before.book().all(Test.class)) {
      for (Test.Expectation expected : test.expectations()) {
        Position position = before.positions().of(test).orElse(Position.of(before.file()));
        Correction text =
            new Correction(
                BookRunner.record(test), Map.of(), expected.part(), expected.text(), position);
        if (expected.kind() == Test.Kind.EQUALS && isGiven(was, text) && !isGiven(now, text)) {
          lost.add(text);
        }
      }
    }
    return teach(
        lost,
        carryOver ? Reach.LIKE_RECORDS : Reach.THIS_RECORD,
        new ArrayList<>(),
        new ArrayList<>());
  }

  /** Removes the mark {@code proposed} from the rule or fragment at a position. */
  public Lesson approve(Position rule) {
    Host host = proposalAt(rule);
    return decided(Needs.requiredBy(host.approve(start.book()), host));
  }

  /** Removes a proposal, and its set if that is then empty, from the book and from its wordings. */
  public Lesson reject(Position rule) {
    Host host = proposalAt(rule);
    Rulebook rest =
        host.statement() instanceof FragmentSet set
            ? BookEdits.remove(start.book(), set, host.body())
            : BookEdits.remove(start.book(), host.statement());
    return decided(BookEdits.withoutUsesOf(rest, host.statement()));
  }

  /** Gives a rule or fragment another wording, written as it stands between the quotes. */
  public Lesson reword(Position rule, String wording) {
    Host host = hostAt(rule);
    // A quote that the user did not escape can only be meant as itself.
    String quoted =
        ESCAPE_OR_QUOTE
            .matcher(wording)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        found.group().length() == 2 ? found.group() : "\\" + found.group()))
            .replace("\n", "\\n");
    List<Rule> read =
        Books.parse("wording", "schema reworded \"" + quoted + "\"").book().all(Rule.class);
    return decided(host.replace(start.book(), host.body().withWording(read.get(0).wording())));
  }

  private Lesson teach(
      List<Correction> corrections,
      Reach reach,
      List<Diagnostic> warnings,
      List<Diagnostic> refusals) {
    BookRunner first = new BookRunner(checked);
    Taught now = new Taught(start.book(), first, List.of());
    for (int i = 0; i < corrections.size(); i++) {
      Correction row = corrections.get(i);
      Map<Attribute, String> columns = NewColumns.in(row, checked.book(), text(first, row));
      Correction correction = withValues(row, columns);
      Taught declared = declaring(now, columns.keySet());
      EditSearch search =
          new EditSearch(
              start.file(),
              printer,
              correction,
              approved(
                  declared.runner(), correction, corrections.subList(i + 1, corrections.size())),
              reach);
      Taught next = search.from(declared).orElse(null);
      Rulebook tested =
          next == null
              ? null
              : ApprovedTexts.add(
                  next.book(), next.runner().checked().book(), correction, text(first, row));
      BookRunner runner =
          tested == null ? null : BookRunner.attempt(start.file(), tested).orElse(null);
      if (next == null || tested == null || runner == null) {
        refusals.add(
            Diagnostic.error(
                row.position(), "left out: " + cause(correction, now.runner(), search)));
      } else {
        next.warnings().stream()
            .distinct()
            .forEach(warning -> warnings.add(Diagnostic.warning(row.position(), warning)));
        now = new Taught(tested, runner, List.of());
      }
    }
    return lesson(now.book(), warnings, refusals);
  }

  /** The tests that pass, and the later corrections, whose unchanged words must stay too. */
  private static List<Approved> approved(
      BookRunner now, Correction correction, List<Correction> later) {
    List<Approved> approved = new ArrayList<>();
    for (Test whole : now.checked().book().all(Test.class)) {
      Test test = ApprovedTexts.without(whole, correction);
      if (now.passes(test)) {
        approved.add(
            new Approved(
                "test \"" + test.name() + '"',
                BookRunner.record(test),
                runner -> runner.passes(test)));
      }
    }
    for (Correction other : later) {
      Distance before = Distance.between(text(now, other), other.text());
      approved.add(
          new Approved(
              other.position().toString(),
              other.record(),
              runner -> {
                Distance after = Distance.between(text(runner, other), other.text());
                return before.exact() ? after.exact() : !before.isBelow(after);
              }));
    }
    return approved;
  }

  /**
   * The rows that nobody edited, in a file that has been taught before. Their texts are those of
   * the book with that file's corrections undone.
   */
  private List<Correction> leftAsGenerated(List<Correction> rows, List<Correction> differing) {
    List<Correction> undoing =
        rows.stream().flatMap(row -> ApprovedTexts.undoing(start.book(), row).stream()).toList();
    if (undoing.isEmpty() || differing.isEmpty()) {
      return List.of();
    }
    Rulebook earlier = start.book();
    for (Correction undo : undoing) {
      Taught from =
          new Taught(earlier, new BookRunner(Checker.check(start.file(), earlier)), List.of());
      earlier =
          new EditSearch(start.file(), printer, undo, List.of(), Reach.EVERYWHERE)
              .from(from)
              .orElse(from)
              .book();
    }
    BookRunner runner = new BookRunner(Checker.check(start.file(), earlier));
    return differing.stream()
        .filter(row -> isGiven(runner, row) && ApprovedTexts.find(start.book(), row).isEmpty())
        .toList();
  }

  private static boolean agrees(Correction row, List<Correction> all, List<Diagnostic> refusals) {
    List<String> others =
        all.stream()
            .filter(
                other ->
                    other.record().equals(row.record())
                        && Objects.equals(other.part(), row.part())
                        && !other.text().equals(row.text()))
            .map(other -> other.position().toString())
            .toList();
    if (!others.isEmpty()) {
      refusals.add(
          Diagnostic.error(
              row.position(),
              "left out: it contradicts "
                  + String.join(" and ", others)
                  + ", which gives the same record another text"));
    }
    return others.isEmpty();
  }

  private String cause(Correction correction, BookRunner runner, EditSearch search) {
    if (!search.obstacles().isEmpty()) {
      return "it contradicts " + String.join(" and ", search.obstacles());
    }
    String text = correction.text();
    for (Control.NeverSay rule : checked.book().all(Control.NeverSay.class)) {
      if (rule.phrases().stream()
          .anyMatch(phrase -> WholeWords.pattern(phrase).matcher(text).find())) {
        return "it contradicts " + DslPrinter.print(rule);
      }
    }
    for (Setting.Maximum limit : checked.book().all(Setting.Maximum.class)) {
      if (correction.part() == null && text.codePointCount(0, text.length()) > limit.characters()) {
        return "it is longer than the " + DslPrinter.print(limit);
      }
    }
    String failure = runner.run(correction.record(), correction.part()).failure();
    return failure != null
        ? failure
        : "no rule can give exactly this text. Look for what finishing or a house rule would change, such as a doubled space, an article or a capital";
  }

  private Taught declaring(Taught now, Set<Attribute> attributes) {
    Rulebook book = now.book();
    for (Attribute attribute : attributes) {
      book =
          BookEdits.names(book).contains(attribute.name())
              ? book
              : BookEdits.add(book, Commented.bare(attribute));
    }
    Rulebook declared = book;
    return attributes.isEmpty()
        ? now
        : BookRunner.attempt(start.file(), book)
            .map(runner -> new Taught(declared, runner, List.of()))
            .orElse(now);
  }

  private static Correction withValues(Correction row, Map<Attribute, String> columns) {
    Map<String, Object> record = new LinkedHashMap<>(row.record());
    columns.forEach((attribute, value) -> record.put(attribute.name(), value));
    return new Correction(record, row.columns(), row.part(), row.text(), row.position());
  }

  private Host proposalAt(Position position) {
    Host host = hostAt(position);
    if (!host.isProposed()) {
      throw new InputException(position, "this rule is not a proposal");
    }
    return host;
  }

  private Host hostAt(Position position) {
    return Host.in(start.book()).stream()
        .filter(
            host ->
                start
                    .positions()
                    .of(host.node())
                    .filter(
                        at ->
                            at.file().equals(position.file())
                                && at.line() == position.line()
                                && at.column() == position.column())
                    .isPresent())
        .findFirst()
        .orElseThrow(
            () -> new InputException(position, "no rule of " + start.file() + " begins here"));
  }

  /** Warns of each test that a decision on a rule makes fail. */
  private Lesson decided(Rulebook book) {
    Rulebook whole =
        BookRunner.attempt(start.file(), book).isEmpty() ? BookEdits.inNewestFormat(book) : book;
    BookRunner before = new BookRunner(checked);
    BookRunner after = new BookRunner(Checker.check(start.file(), whole));
    List<Diagnostic> warnings =
        checked.book().all(Test.class).stream()
            .filter(test -> before.passes(test) && !after.passes(test))
            .map(
                test ->
                    Diagnostic.warning(
                        checked.positions().of(test).orElse(Position.of(start.file())),
                        "test \"" + test.name() + "\" now fails"))
            .toList();
    return lesson(whole, warnings, List.of());
  }

  private Lesson lesson(Rulebook edited, List<Diagnostic> warnings, List<Diagnostic> refusals) {
    // Read back from text, where some things have one form only.
    Rulebook book =
        edited.equals(start.book()) ? edited : Books.parse("", DslPrinter.print(edited)).book();
    Map<Boolean, List<Diff.Change>> changes =
        new Diff(start.book(), book)
            .changes().stream()
                .collect(Collectors.partitioningBy(change -> change.title().startsWith("test ")));
    return new Lesson(
        book,
        changes.getOrDefault(false, List.of()),
        List.copyOf(warnings),
        List.copyOf(refusals),
        changes.getOrDefault(true, List.of()).size());
  }

  private static boolean isGiven(BookRunner runner, Correction row) {
    return text(runner, row).equals(row.text());
  }

  private static String text(BookRunner runner, Correction row) {
    return runner.run(row.record(), row.part()).text();
  }
}
