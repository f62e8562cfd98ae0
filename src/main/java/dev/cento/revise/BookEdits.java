package dev.cento.revise;

import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Test;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Copies of a rulebook with one thing changed. Statements are found by equality. */
public final class BookEdits {
  private BookEdits() {}

  /** Keeps the statement's place and comments. */
  public static Rulebook replace(Rulebook book, Statement old, Statement changed) {
    return new Rulebook(
        book.items().stream().map(item -> item.map(s -> s.equals(old) ? changed : s)).toList());
  }

  /** Keeps the fragment's place and comments. */
  public static FragmentSet replace(FragmentSet set, Fragment old, Fragment changed) {
    return set.withFragments(
        set.fragments().stream().map(item -> item.map(f -> f.equals(old) ? changed : f)).toList());
  }

  public static Table withRows(Table table, List<Commented<Table.Row>> rows) {
    return new Table(table.attribute(), table.columns(), table.file(), rows, table.closing());
  }

  public static Rulebook remove(Rulebook book, Statement statement) {
    return new Rulebook(book.items().stream().filter(i -> !i.value().equals(statement)).toList());
  }

  /** The set goes with its last fragment. */
  public static Rulebook remove(Rulebook book, FragmentSet set, Fragment fragment) {
    List<Commented<Fragment>> rest =
        set.fragments().stream().filter(item -> !item.value().equals(fragment)).toList();
    return rest.isEmpty() ? remove(book, set) : replace(book, set, set.withFragments(rest));
  }

  /**
   * The book without its uses of a rule or set that it no longer has. A series or an optional part
   * does without the set; a rule that needs it goes too.
   */
  public static Rulebook withoutUsesOf(Rulebook book, Statement removed) {
    DeclaredNames gone = DeclaredNames.by(List.of(removed));
    return ReferenceTrimmer.trim(book, gone::has);
  }

  /** After the last statement of its kind, or else before the tests. */
  public static Rulebook add(Rulebook book, Commented<Statement> item) {
    Statement added = item.value();
    return addAfter(book, other -> other.getClass() == added.getClass(), item);
  }

  /** After the last statement that fits, or else before the tests. */
  public static Rulebook addAfter(
      Rulebook book, Predicate<Statement> anchor, Commented<Statement> item) {
    List<Commented<Statement>> items = new ArrayList<>(book.items());
    int place = placeAfter(items, anchor);
    items.add(place > 0 ? place : placeAfter(items, other -> !(other instanceof Test)), item);
    return new Rulebook(items);
  }

  /** The book in the newest format, which it needs once a newer form comes in. */
  public static Rulebook inNewestFormat(Rulebook book) {
    Statement newest = new Setting.Format(Rulebook.FORMAT);
    return new Rulebook(
        book.items().stream()
            .map(item -> item.map(s -> s instanceof Setting.Format ? newest : s))
            .toList());
  }

  /** The name, with a number if the book already has it. */
  public static String freeName(String name, Set<String> taken) {
    // After an underscore, a number would read as a member of a numbered group.
    String stem = name.replaceFirst("_v\\d+$", "");
    String free = name;
    for (int number = 2; taken.contains(free); number++) {
      free = stem + "_v" + number;
    }
    return free;
  }

  /** Every name that the book declares, of whatever kind. */
  public static Set<String> names(Rulebook book) {
    return Contents.of(book).names().stream()
        .filter(NameUse::declares)
        .map(NameUse::name)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static int placeAfter(List<Commented<Statement>> items, Predicate<Statement> anchor) {
    int place = items.size();
    while (place > 0 && !anchor.test(items.get(place - 1).value())) {
      place--;
    }
    return place;
  }
}
