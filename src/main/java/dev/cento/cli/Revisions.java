package dev.cento.cli;

import dev.cento.diagnostic.Position;
import dev.cento.revise.Conflict;
import dev.cento.revise.Diff;
import dev.cento.revise.TextDiff;
import dev.cento.syntax.Parsed;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How {@code diff}, {@code merge} and {@code train --update} show changes and conflicts. */
final class Revisions {
  private Revisions() {}

  /** {@code changed schema plain}. */
  static String heading(Diff.Change change) {
    String verb =
        change.kind() == Diff.Kind.COMMENTED
            ? "changed the comments " + (change.title().startsWith("between") ? "" : "of ")
            : change.kind().name().toLowerCase(Locale.ROOT) + " ";
    return verb + Messages.oneLine(change.title());
  }

  /** {@code 2 added, 1 changed}. */
  static String summary(List<Diff.Change> changes) {
    return Stream.of(Diff.Kind.values())
        .flatMap(
            kind -> {
              long count = changes.stream().filter(change -> change.kind() == kind).count();
              String word =
                  kind == Diff.Kind.COMMENTED
                      ? "with other comments"
                      : kind.name().toLowerCase(Locale.ROOT);
              return count == 0 ? Stream.empty() : Stream.of(count + " " + word);
            })
        .collect(Collectors.joining(", "));
  }

  /** Each change with the rule before and after it. */
  static void changes(List<Diff.Change> changes, PrintWriter out) {
    for (Diff.Change change : changes) {
      out.println(heading(change));
      lines("-", change.before(), out);
      lines("+", change.after(), out);
      out.println();
    }
  }

  /** One record's text before and after. */
  static void text(TextDiff.Changed changed, Position position, PrintWriter out) {
    out.println("  " + position + (changed.part() == null ? "" : ", " + changed.part()));
    lines("-", shown(changed.before()), out);
    lines("+", shown(changed.after()), out);
  }

  private static String shown(TextDiff.Text text) {
    return text.failure() == null ? text.text() : "(no text: " + text.failure() + ")";
  }

  private static void lines(String mark, String text, PrintWriter out) {
    text.lines().forEach(line -> out.println("  " + mark + " " + Messages.oneLine(line)));
  }

  /** Each conflict at the line of its statement, with the version that was not taken. */
  static void conflicts(
      List<Conflict> conflicts, String us, String them, Parsed book, PrintWriter err) {
    for (Conflict conflict : conflicts) {
      Position at =
          conflict.in(book.book()).flatMap(book.positions()::of).orElse(Position.of(book.file()));
      err.println(
          Position.of(book.file(), at.line())
              + ": conflict: "
              + Messages.oneLine(conflict.describe(us, them)));
      lines("not taken:", conflict.theirs(), err);
    }
  }
}
