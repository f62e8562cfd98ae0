package dev.cento.revise;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries parts of a fresh training over into an older one, and keeps that book whole. */
final class Graft {
  private final Rulebook fresh;
  private final Provisions provided;
  private final List<String> titles;
  private final Map<String, Integer> places = new HashMap<>();

  Graft(Rulebook fresh) {
    this.fresh = fresh;
    provided = Provisions.by(fresh);
    titles = fresh.all(Statement.class).stream().map(Graft::key).toList();
    IntStream.range(0, titles.size()).forEach(i -> places.putIfAbsent(titles.get(i), i));
  }

  /**
   * Takes all that is not a choice of wording: settings, attributes and groups, which any record of
   * the corpus may need. Listed values are only ever added, since users' records may still hold
   * them.
   */
  Rulebook declarations(Rulebook book) {
    Items items = new Items(book);
    for (Statement old : book.all(Statement.class)) {
      boolean gone = !places.containsKey(key(old));
      if (isDeclaration(old) && gone && !isDefinition(old)) {
        items.remove(key(old));
      }
    }
    for (Commented<Statement> item : fresh.items()) {
      Statement now = item.value();
      Statement was = items.get(key(now));
      if (now instanceof Attribute newer && was instanceof Attribute older) {
        items.put(Rewrite.withValue(item, widened(older, newer)));
      } else if (now instanceof Statement.Group newer && was instanceof Statement.Group older) {
        items.put(Rewrite.withValue(item, newer.size() > older.size() ? newer : older));
      } else if (isDeclaration(now) && (was != null || !isDefinition(now))) {
        items.put(item);
      }
    }
    return items.finish(book);
  }

  /** The book with the fresh version of each unit, or without it if the fresh book lacks it. */
  Rulebook take(Rulebook book, Collection<Unit> units) {
    Items items = new Items(book);
    for (Unit unit : units) {
      Integer place = places.get(unit.title());
      Commented<Statement> now = place == null ? null : fresh.items().get(place);
      Statement was = items.get(unit.title());
      if (was instanceof FragmentSet older && unit.fragment() != null) {
        FragmentSet newer =
            now == null ? Rewrite.withFragments(older, List.of()) : (FragmentSet) now.value();
        items.replace(withFragment(older, newer, unit.fragment()));
      } else if (now == null) {
        items.remove(unit.title());
      } else if (now.value() instanceof Rule.Link newer && was instanceof Rule.Link older) {
        items.put(Rewrite.withValue(now, stillFollowing(older, newer)));
      } else {
        items.put(now);
      }
    }
    return items.finish(book);
  }

  private static boolean isDeclaration(Statement statement) {
    return Identity.ruleName(statement) == null
        && !(statement instanceof Statement.Note || statement instanceof Setting.Name);
  }

  private static boolean isDefinition(Statement statement) {
    return statement instanceof Statement.Define || statement instanceof Statement.DefineCondition;
  }

  /** A heading is the same heading whatever the figures in it. */
  private static String key(Statement statement) {
    String title = Identity.title(statement);
    return statement instanceof Statement.Note ? title.replaceAll("[\\d,.]+", "") : title;
  }

  private static Attribute widened(Attribute older, Attribute newer) {
    if (older.type() != Attribute.Type.LISTED || newer.type() != Attribute.Type.LISTED) {
      return newer;
    }
    List<String> values = new ArrayList<>(older.values());
    newer.values().stream()
        .filter(value -> older.values().stream().noneMatch(value::equalsIgnoreCase))
        .forEach(values::add);
    return Rewrite.with(newer, values, newer.needWhen());
  }

  /** The fresh training knows nothing of links that only the older book has, so those stay. */
  private Rule.Link stillFollowing(Rule.Link older, Rule.Link newer) {
    if (newer.after().isEmpty() && !newer.opens() && !newer.continues()) {
      return newer;
    }
    Stream<String> kept =
        older.after().stream()
            .filter(
                n ->
                    newer.after().contains(n)
                        || !provided.has(Reference.to(Reference.Kind.FOLLOWED, n)));
    return Rewrite.withAfter(
        newer, Stream.concat(kept, newer.after().stream()).distinct().toList());
  }

  private static FragmentSet withFragment(FragmentSet older, FragmentSet newer, Wording wording) {
    if (!older.says().equals(newer.says())) {
      return newer;
    }
    Predicate<Commented<Fragment>> meant = f -> f.value().wording().equals(wording);
    List<Commented<Fragment>> fragments = new ArrayList<>(older.fragments());
    int place = (int) fragments.stream().takeWhile(meant.negate()).count();
    fragments.removeIf(meant);
    fragments.addAll(
        place,
        newer.fragments().stream()
            .filter(meant)
            .map(
                f ->
                    older.fragments().stream()
                        .filter(o -> o.value().equals(f.value()))
                        .findFirst()
                        .orElse(f))
            .toList());
    return Rewrite.withFragments(older, fragments);
  }

  /** A book while it is being changed. */
  private final class Items {
    private final List<Commented<Statement>> list;
    private final List<String> keys;

    Items(Rulebook book) {
      list = new ArrayList<>(book.items());
      keys = new ArrayList<>(book.all(Statement.class).stream().map(Graft::key).toList());
    }

    @Nullable Statement get(String key) {
      int at = keys.indexOf(key);
      return at < 0 ? null : list.get(at).value();
    }

    void remove(String key) {
      int at = keys.indexOf(key);
      if (at >= 0) {
        list.remove(at);
        keys.remove(at);
      }
    }

    /** Changes a statement and keeps its comments. A set without fragments goes. */
    void replace(Statement statement) {
      int at = keys.indexOf(key(statement));
      list.set(at, Rewrite.withValue(list.get(at), statement));
      if (statement instanceof FragmentSet set && set.fragments().isEmpty()) {
        remove(key(set));
      }
    }

    /** Adds or changes a statement of the fresh book. One that is as it was keeps its evidence. */
    void put(Commented<Statement> item) {
      String key = key(item.value());
      int at = keys.indexOf(key);
      if (at < 0) {
        insert(Objects.requireNonNull(places.get(key)), item);
      } else if (!list.get(at).value().equals(item.value())) {
        list.set(at, item);
      }
    }

    /** After what it follows in the fresh book, and under its own heading. */
    private void insert(int place, Commented<Statement> item) {
      int at = 0;
      for (int before = place - 1; before >= 0 && at == 0; before--) {
        Commented<Statement> neighbour = fresh.items().get(before);
        if (neighbour.value() instanceof Statement.Note && !keys.contains(titles.get(before))) {
          insert(before, neighbour);
        }
        at = keys.indexOf(titles.get(before)) + 1;
      }
      while (item.value() instanceof Statement.Note
          && at > 0
          && at < list.size()
          && list.get(at).value().getClass() == list.get(at - 1).value().getClass()) {
        at++;
      }
      list.add(at, item);
      keys.add(at, titles.get(place));
    }

    /** Brings in the sets and definitions that are now needed, and trims what is left dangling. */
    Rulebook finish(Rulebook original) {
      Provisions before = Provisions.by(original);
      Set<String> tried = new HashSet<>();
      for (boolean changed = true; changed; ) {
        Provisions now = Provisions.by(new Rulebook(list));
        Predicate<Reference> missing = r -> !now.has(r) && (before.has(r) || provided.has(r));
        changed = fetch(missing, tried) || trim(new Trimming(missing));
      }
      return new Rulebook(list);
    }

    private boolean fetch(Predicate<Reference> missing, Set<String> tried) {
      List<Reference> wanted =
          list.stream()
              .flatMap(item -> Reference.in(item.value()).stream())
              .filter(
                  reference ->
                      reference.kind() != Reference.Kind.FOLLOWED && missing.test(reference))
              .distinct()
              .toList();
      boolean any = false;
      for (Commented<Statement> item : fresh.items()) {
        if (wanted.stream().anyMatch(reference -> provided.declares(item.value(), reference))
            && tried.add(key(item.value()))) {
          put(item);
          any = true;
        }
      }
      return any;
    }

    private boolean trim(Trimming trimming) {
      boolean any = false;
      for (Commented<Statement> item : List.copyOf(list)) {
        Statement rest = trimming.apply(item.value());
        if (rest == null) {
          remove(key(item.value()));
        } else if (!rest.equals(item.value())) {
          replace(rest);
        }
        any |= !item.value().equals(rest);
      }
      return any;
    }
  }
}
