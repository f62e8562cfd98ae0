package dev.cento.revise;

import dev.cento.check.Declarations.Declared;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The statements, fragments and table rows that differ between two rulebooks. Order and layout do
 * not count.
 */
public final class Diff {
  /** What happened to a statement, fragment or row. */
  public enum Kind {
    ADDED,
    REMOVED,
    CHANGED,
    RENAMED,
    /** Only its comments differ. */
    COMMENTED
  }

  /**
   * One difference.
   *
   * @param title the statement, fragment or row, as in {@code schema plain}
   * @param before as the older book writes it, or empty
   * @param after as the newer book writes it, or empty
   */
  public record Change(Kind kind, String title, String before, String after) {}

  /** One statement in the place of another; either can be missing. */
  record Swap(@Nullable Statement from, @Nullable Statement to) {
    Rulebook apply(Rulebook book) {
      Rulebook rest = from == null ? book : BookEdits.remove(book, from);
      return to == null ? rest : BookEdits.add(rest, Commented.bare(to));
    }
  }

  /**
   * A change with the rules that it is about.
   *
   * @param node what the newer book has; for a removed fragment or row, its set or table
   * @param forward makes this change alone in the older book
   * @param backward undoes it alone in the newer book
   */
  record Traced(
      Change change, List<Unit> units, @Nullable Node node, Swap forward, Swap backward) {}

  private final List<Traced> traced = new ArrayList<>();

  /** Compares two books; the changes come in the newer one's order, and then the removals. */
  public Diff(Rulebook older, Rulebook newer) {
    Renaming renaming = Renaming.between(older, newer);
    List<Commented<Statement>> renamed = renaming.apply(older).items();
    Pairing<Commented<Statement>> pairing = Identity.statements(renamed, newer.items());
    for (int j = 0; j < newer.items().size(); j++) {
      int i = pairing.olderPlace(j);
      if (i < 0) {
        add(Kind.ADDED, null, newer.items().get(j));
      } else {
        compare(older.items().get(i), renamed.get(i), newer.items().get(j));
      }
    }
    for (int i = 0; i < renamed.size(); i++) {
      if (pairing.newerPlace(i) < 0) {
        add(Kind.REMOVED, older.items().get(i), null);
      }
    }
  }

  public List<Change> changes() {
    return traced.stream().map(Traced::change).toList();
  }

  /** What the newer book has for a change, by which to look up its position. */
  public Optional<Node> node(Change change) {
    return traced.stream().filter(t -> t.change.equals(change)).findFirst().map(Traced::node);
  }

  List<Traced> traced() {
    return traced;
  }

  /** {@code renamed} is the older statement with the newer names, so a rename shows only once. */
  private void compare(
      Commented<Statement> older, Commented<Statement> renamed, Commented<Statement> newer) {
    Declared name = Identity.ruleName(older.value());
    boolean sameName = Objects.equals(name, Identity.ruleName(newer.value()));
    if (sameName
        && renamed.value() instanceof FragmentSet was
        && newer.value() instanceof FragmentSet now
        && head(was).equals(head(now))) {
      compareComments(
          older.map(s -> was.withFragments(List.of())),
          newer.map(s -> now.withFragments(List.of())));
      Identity.fragments(was.fragments(), now.fragments())
          .pairs()
          .forEach(pair -> compareFragments(was, now, pair));
    } else if (renamed.value() instanceof Table was
        && newer.value() instanceof Table now
        && was.columns().equals(now.columns())
        && Objects.equals(was.file(), now.file())) {
      compareComments(
          older.map(s -> BookEdits.withRows(was, List.of())),
          newer.map(s -> BookEdits.withRows(now, List.of())));
      Identity.rows(was.rows(), now.rows()).pairs().forEach(pair -> compareRows(was, now, pair));
    } else if (!renamed.value().equals(newer.value())) {
      add(Kind.CHANGED, older, newer);
    } else if (!sameName || !renamed.equals(newer)) {
      add(sameName ? Kind.COMMENTED : Kind.RENAMED, older, newer);
    }
  }

  private void compareComments(Commented<Statement> older, Commented<Statement> newer) {
    if (!older.equals(newer)) {
      add(Kind.COMMENTED, older, newer);
    }
  }

  private void compareFragments(
      FragmentSet was, FragmentSet now, Pairing.Pair<Commented<Fragment>> pair) {
    if (!Objects.equals(pair.older(), pair.newer())) {
      List<Unit> units = pair.present().map(f -> Unit.of(now, f.value())).toList();
      traced.add(
          new Traced(
              memberChange(units.get(0).describe(), pair, DslPrinter::print),
              units,
              pair.newer() == null ? now : pair.newer().value(),
              new Swap(was, was.withFragments(swap(was.fragments(), pair.older(), pair.newer()))),
              new Swap(now, now.withFragments(swap(now.fragments(), pair.newer(), pair.older())))));
    }
  }

  private void compareRows(Table was, Table now, Pairing.Pair<Commented<Table.Row>> pair) {
    if (!Objects.equals(pair.older(), pair.newer())) {
      String title = Identity.title(now, pair.present().findFirst().orElseThrow().value());
      traced.add(
          new Traced(
              memberChange(title, pair, row -> DslPrinter.print(now, row)),
              List.of(),
              pair.newer() == null ? now : pair.newer().value(),
              new Swap(was, BookEdits.withRows(was, swap(was.rows(), pair.older(), pair.newer()))),
              new Swap(
                  now, BookEdits.withRows(now, swap(now.rows(), pair.newer(), pair.older())))));
    }
  }

  private static <T> Change memberChange(
      String title, Pairing.Pair<Commented<T>> pair, Function<T, String> source) {
    Commented<T> older = pair.older();
    Commented<T> newer = pair.newer();
    Kind kind = older == null ? Kind.ADDED : Kind.REMOVED;
    if (older != null && newer != null) {
      kind = older.value().equals(newer.value()) ? Kind.COMMENTED : Kind.CHANGED;
    }
    return new Change(kind, title, member(older, source), member(newer, source));
  }

  private static <T> List<T> swap(List<T> members, @Nullable T from, @Nullable T to) {
    return Stream.concat(members.stream().filter(m -> !m.equals(from)), Stream.ofNullable(to))
        .toList();
  }

  private void add(
      Kind kind, @Nullable Commented<Statement> older, @Nullable Commented<Statement> newer) {
    List<Commented<Statement>> sides = new Pairing.Pair<>(older, newer).present().toList();
    Statement first = sides.get(0).value();
    Statement was = older == null ? null : older.value();
    Statement now = newer == null ? null : newer.value();
    boolean note = first instanceof Statement.Note;
    traced.add(
        new Traced(
            new Change(
                note ? Kind.COMMENTED : kind,
                note ? "between rules" : Identity.title(first),
                statement(older),
                statement(newer)),
            Unit.in(new Rulebook(sides)),
            now,
            new Swap(was, now),
            new Swap(now, was)));
  }

  /** A set's marks, without its fragments and comments. */
  private static FragmentSet head(FragmentSet set) {
    return new FragmentSet(
        set.name(), set.says(), List.of(), List.of(), set.each(), set.rotates(), set.proposed());
  }

  private static String statement(@Nullable Commented<Statement> item) {
    return item == null ? "" : DslPrinter.print(new Rulebook(List.of(item))).stripTrailing();
  }

  private static <T> String member(@Nullable Commented<T> item, Function<T, String> source) {
    if (item == null) {
      return "";
    }
    return item.above().stream().map(line -> "# " + line + "\n").collect(Collectors.joining())
        + source.apply(item.value())
        + (item.beside() == null ? "" : "  # " + item.beside());
  }
}
