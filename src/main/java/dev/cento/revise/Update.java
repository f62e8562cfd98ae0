package dev.cento.revise;

import dev.cento.check.Checker;
import dev.cento.check.Declarations;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.Parsed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A retraining in place, of a book that people may have edited since it was learned.
 *
 * @param book the edited book with the changes
 * @param learned the last training with the changes, against which later edits are found
 */
public record Update(Rulebook book, Rulebook learned, List<Conflict> conflicts) {
  /**
   * Changes a text only where it left a fact unsaid, or where its rule has lost its evidence.
   *
   * @param learned what was last learned
   * @param fresh what the corpus teaches now
   */
  public static Update extend(Rulebook learned, Parsed edited, Rulebook fresh, Corpus corpus) {
    BookPair books = new BookPair(edited.file(), edited.book(), learned);
    List<Map<String, Object>> records = records(corpus);
    books = new NewDeclarations(fresh, records).addTo(books);
    Rulebook quoted = ValueQuoting.between(books.book(), fresh).apply(fresh);
    books = new LostEvidence(quoted, corpus).replaceIn(books);
    books = new MissingRules(books, quoted, records).add();
    return new Update(books.book(), books.learned(), List.of());
  }

  /** Takes the whole fresh training, merged with the edits. */
  public static Update relearn(Rulebook learned, Parsed edited, Rulebook fresh) {
    List<Statement> whole = Checker.check(edited).book().all(Statement.class);
    List<Statement> included = new ArrayList<>(whole);
    Set<String> own = titles(edited.book());
    included.removeIf(statement -> own.contains(Identity.title(statement)));
    Rulebook aligned = NameAlignment.align(learned, fresh, whole);
    Declarations relearned = new Declarations(aligned);
    Set<Declarations.Declared> renamed = Renaming.between(learned, edited.book()).names().keySet();
    for (Commented<Statement> item : learned.items()) {
      // A merge lets the other side remove what we only renamed, but here that is an edit to keep.
      Declarations.Declared name = Identity.ruleName(item.value());
      if (name != null
          && renamed.contains(name)
          && relearned.find(name.space(), name.name()) == null) {
        aligned = BookEdits.add(aligned, item);
      }
    }
    Merge merge = Merge.of(learned, edited.book(), aligned, included);
    return new Update(merge.book(), aligned, merge.conflicts());
  }

  /**
   * What was last learned, without the statements, fragments and listed values that the book lacks.
   * For a book that is older than that training, their absence is no edit.
   */
  public static Rulebook limitedTo(Rulebook book, Rulebook learned) {
    Map<String, Statement> own = new HashMap<>();
    book.all(Statement.class).forEach(statement -> own.put(Identity.title(statement), statement));
    List<Commented<Statement>> items = new ArrayList<>();
    for (Commented<Statement> item : learned.items()) {
      Statement ours = own.get(Identity.title(item.value()));
      if (ours instanceof FragmentSet set && item.value() instanceof FragmentSet last) {
        List<Fragment> kept = Contents.of(set).all(Fragment.class);
        items.add(
            item.map(
                s ->
                    last.withFragments(
                        last.fragments().stream().filter(f -> kept.contains(f.value())).toList())));
      } else if (ours != null) {
        items.add(ours instanceof Rule ? item : item.map(s -> ours));
      }
    }
    items.removeIf(item -> item.value() instanceof FragmentSet set && set.fragments().isEmpty());
    return new Rulebook(items);
  }

  /** The corpus's records, each once. */
  public static List<Map<String, Object>> records(Corpus corpus) {
    return corpus.examples().stream().map(Example::plain).distinct().toList();
  }

  private static Set<String> titles(Rulebook book) {
    return book.all(Statement.class).stream().map(Identity::title).collect(Collectors.toSet());
  }
}
