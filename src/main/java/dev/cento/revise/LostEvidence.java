package dev.cento.revise;

import dev.cento.check.Checker;
import dev.cento.language.Conventions;
import dev.cento.learn.text.Token;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Replaces learned words that no text of the corpus has any more, as after a misspelling is
 * corrected. A rule that someone edited, or that a house rule names, is theirs and stays.
 */
final class LostEvidence {
  private final Rulebook fresh;
  private final Set<String> smallWords;

  /** The words of the corpus and of the fresh training. */
  private final Set<String> attested = new HashSet<>();

  /** Some words of the fresh training, and where they stand. */
  private record Candidate(Wording.Words words, Place place, Condition when) {}

  /** The slots or marks on either side of some words, and what their rule says in words. */
  private record Place(String before, String after, Set<String> says) {}

  LostEvidence(Rulebook fresh, Corpus corpus) {
    this.fresh = fresh;
    smallWords = Conventions.of(fresh).language().smallWords();
    for (Example example : corpus.examples()) {
      attest(example.text());
      example.parts().values().forEach(this::attest);
    }
    Contents.of(fresh).all(Wording.Words.class).forEach(words -> attest(words.text()));
  }

  BookPair replaceIn(BookPair start) {
    Set<String> named = new HashSet<>();
    for (Control control : Checker.check(start.file(), start.book()).book().all(Control.class)) {
      Contents.of(control).names().forEach(use -> named.add(use.name()));
    }
    BookPair books = start;
    for (Commented<Statement> item : start.book().items()) {
      if (item.value() instanceof Rule rule
          && start.learned().items().contains(item)
          && !named.contains(rule.name())) {
        Optional<Rule> now =
            renewed(rule.wording(), rule.says(), rule.when()).map(rule::withWording);
        if (!now.equals(Optional.of(rule))) {
          books =
              books.map(
                  book ->
                      now.map(r -> BookEdits.replace(book, rule, r))
                          .orElseGet(() -> BookEdits.remove(book, rule)));
        }
      }
    }
    for (FragmentSet set : start.learned().all(FragmentSet.class)) {
      if (!named.contains(set.name())) {
        books = books.change(set, FragmentSet.class, version -> renewed(version, set));
      }
    }
    return books.equals(start) ? start : withoutDanglingRules(books).valid().orElse(start);
  }

  private FragmentSet renewed(FragmentSet version, FragmentSet learned) {
    List<Commented<Fragment>> fragments = new ArrayList<>();
    for (Commented<Fragment> item : version.fragments()) {
      Fragment fragment = item.value();
      Optional<Wording> wording =
          learned.fragments().contains(item)
              ? renewed(fragment.wording(), says(version, fragment), fragment.when())
              : Optional.of(fragment.wording());
      wording
          .map(fragment::withWording)
          .filter(now -> fragments.stream().noneMatch(other -> other.value().equals(now)))
          .ifPresent(now -> fragments.add(item.map(f -> now)));
    }
    return version.withFragments(fragments);
  }

  /** Empty if it cannot do without words that have no successor. An optional part just goes. */
  private Optional<Wording> renewed(Wording wording, List<String> says, Condition when) {
    List<Wording.Part> parts = new ArrayList<>();
    for (int i = 0; i < wording.parts().size(); i++) {
      Wording.Part part = wording.parts().get(i);
      if (part instanceof Wording.Optional optional) {
        renewed(optional.wording(), says, when).map(Wording.Optional::new).ifPresent(parts::add);
      } else if (part instanceof Wording.Words && isLost(wording, i)) {
        Place place = place(wording, i, says);
        Optional<Candidate> successor =
            candidates()
                .filter(c -> c.place.equals(place))
                .filter(
                    c -> c.when.equals(when) || (says.isEmpty() && c.when.equals(Condition.ALWAYS)))
                .findFirst();
        if (successor.isEmpty()) {
          return Optional.empty();
        }
        parts.add(successor.get().words);
      } else {
        parts.add(part);
      }
    }
    return Optional.of(new Wording(parts));
  }

  /** The heaviest rules' words come first. */
  private Stream<Candidate> candidates() {
    Stream<Candidate> ofRules =
        fresh.all(Rule.class).stream()
            .filter(rule -> !rule.proposed())
            .sorted(Comparator.comparingInt(rule -> -rule.weight().base()))
            .flatMap(rule -> candidates(rule.wording(), rule.says(), rule.when()));
    Stream<Candidate> ofSets =
        fresh.all(FragmentSet.class).stream()
            .filter(set -> !set.proposed())
            .flatMap(
                set ->
                    Contents.of(set).all(Fragment.class).stream()
                        .filter(fragment -> !fragment.proposed())
                        .flatMap(f -> candidates(f.wording(), says(set, f), f.when())));
    return Stream.concat(ofRules, ofSets);
  }

  private static Stream<Candidate> candidates(Wording whole, List<String> says, Condition when) {
    List<Candidate> found = new ArrayList<>();
    for (Wording wording : Contents.of(whole).all(Wording.class)) {
      for (int i = 0; i < wording.parts().size(); i++) {
        if (wording.parts().get(i) instanceof Wording.Words words) {
          found.add(new Candidate(words, place(wording, i, says), when));
        }
      }
    }
    return found.stream();
  }

  /** Words that copy nothing say what their set is named after. */
  private static List<String> says(FragmentSet set, Fragment fragment) {
    boolean copies = !Contents.of(fragment.wording()).names().isEmpty();
    return Stream.of(set.says(), fragment.says(), copies ? List.<String>of() : List.of(set.name()))
        .flatMap(List::stream)
        .toList();
  }

  private static Place place(Wording wording, int index, List<String> says) {
    String text = ((Wording.Words) wording.parts().get(index)).text();
    return new Place(
        slot(wording, index - 1) + text.replaceFirst("(?s)\\p{L}.*", ""),
        text.replaceFirst("(?s).*\\p{L}", "") + slot(wording, index + 1),
        Set.copyOf(says));
  }

  private static String slot(Wording wording, int index) {
    return index < 0
            || index == wording.parts().size()
            || wording.parts().get(index) instanceof Wording.Optional
        ? ""
        : DslPrinter.print(Wording.of(wording.parts().get(index)));
  }

  /**
   * Training changes small words, such as articles, so they need no evidence. Nor do letters that
   * join a value, as in "{price}ly", which are no word of their own.
   */
  private boolean isLost(Wording wording, int index) {
    String text = ((Wording.Words) wording.parts().get(index)).text();
    return Token.split(text).stream()
        .filter(token -> token.isWord() && !smallWords.contains(token.word()))
        .filter(token -> token.start() > 0 || index == 0)
        .filter(token -> token.end() < text.length() || index == wording.parts().size() - 1)
        .anyMatch(token -> !attested.contains(token.word()));
  }

  private void attest(String text) {
    Token.split(text).forEach(token -> attested.add(token.word()));
  }

  /** Takes out emptied sets, and then whatever cannot do without them or a removed link. */
  private static BookPair withoutDanglingRules(BookPair books) {
    DeclaredNames before = DeclaredNames.by(books.learned());
    return books.map(
        book ->
            ReferenceTrimmer.trim(
                new Rulebook(
                    book.items().stream()
                        .filter(
                            i ->
                                !(i.value() instanceof FragmentSet set
                                    && set.fragments().isEmpty()))
                        .toList()),
                reference -> before.has(reference) || reference.kind() == Reference.Kind.FOLLOWED));
  }
}
