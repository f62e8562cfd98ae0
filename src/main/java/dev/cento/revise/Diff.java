package dev.cento.revise;

import dev.cento.check.Declarations.Declared;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The statements and fragments that differ between two rulebooks. Order and layout do not count.
 */
public final class Diff {
  /** What happened to a statement or fragment. */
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
   * @param title the statement or fragment, as in {@code schema plain}
   * @param before as the older book writes it, or empty
   * @param after as the newer book writes it, or empty
   */
  public record Change(Kind kind, String title, String before, String after) {}

  /** A change with its two sides, which for a fragment are its sets. */
  record Traced(
      Change change, List<Unit> units, @Nullable Statement older, @Nullable Statement newer) {}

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
        && was.says().equals(now.says())) {
      if (!head(older, was).equals(head(newer, now))) {
        add(Kind.COMMENTED, head(older, was), head(newer, now));
      }
      Identity.fragments(was.fragments(), now.fragments())
          .pairs()
          .forEach(p -> compare(was, now, p));
    } else if (!renamed.value().equals(newer.value())) {
      add(Kind.CHANGED, older, newer);
    } else if (!sameName || !renamed.equals(newer)) {
      add(sameName ? Kind.COMMENTED : Kind.RENAMED, older, newer);
    }
  }

  private void compare(FragmentSet was, FragmentSet now, Pairing.Pair<Commented<Fragment>> pair) {
    Commented<Fragment> older = pair.older();
    Commented<Fragment> newer = pair.newer();
    if (Objects.equals(older, newer)) {
      return;
    }
    Kind kind = older == null ? Kind.ADDED : Kind.REMOVED;
    if (older != null && newer != null) {
      kind = older.value().equals(newer.value()) ? Kind.COMMENTED : Kind.CHANGED;
    }
    List<Unit> units =
        Stream.of(newer, older).filter(Objects::nonNull).map(f -> Unit.of(now, f.value())).toList();
    traced.add(
        new Traced(
            new Change(kind, units.get(0).describe(), fragment(older), fragment(newer)),
            units,
            was,
            now));
  }

  private void add(
      Kind kind, @Nullable Commented<Statement> older, @Nullable Commented<Statement> newer) {
    List<Commented<Statement>> sides = Stream.of(newer, older).filter(Objects::nonNull).toList();
    Statement first = sides.get(0).value();
    boolean note = first instanceof Statement.Note;
    traced.add(
        new Traced(
            new Change(
                note ? Kind.COMMENTED : kind,
                note ? "between rules" : Identity.title(first),
                statement(older),
                statement(newer)),
            List.copyOf(Unit.in(new Rulebook(sides)).keySet()),
            older == null ? null : older.value(),
            newer == null ? null : newer.value()));
  }

  private static Commented<Statement> head(Commented<Statement> item, FragmentSet set) {
    return Rewrite.withValue(item, Rewrite.withFragments(set, List.of()));
  }

  private static String statement(@Nullable Commented<Statement> item) {
    return item == null ? "" : DslPrinter.print(new Rulebook(List.of(item))).stripTrailing();
  }

  private static String fragment(@Nullable Commented<Fragment> item) {
    if (item == null) {
      return "";
    }
    return item.above().stream().map(line -> "# " + line + "\n").collect(Collectors.joining())
        + DslPrinter.print(item.value())
        + (item.beside() == null ? "" : "  # " + item.beside());
  }
}
