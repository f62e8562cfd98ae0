package dev.cento.learn.auto.write;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.choose.Form;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.table.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Picks the words that a rule is named after: its first telling word, and its facts. */
final class RuleNames {
  private RuleNames() {}

  /** The facts that a form can say, in its order. */
  static List<Column> facts(Form form) {
    return picks(form).flatMap(pick -> pick.set().facts().stream()).distinct().toList();
  }

  private static Stream<Form.Pick> picks(Form form) {
    return form.match(
        shared -> Stream.empty(),
        Stream::of,
        run -> run.forms().stream().flatMap(RuleNames::picks),
        series -> series.members().stream().flatMap(RuleNames::picks));
  }

  private static Stream<Symbol> symbols(Form form) {
    return form.match(
        shared -> shared.symbols().stream(),
        pick ->
            pick.set().role() == CorpusPhrase.Role.SUBJECT
                ? Stream.empty()
                : pick.symbols(pick.set().lead()).stream(),
        run -> run.forms().stream().flatMap(RuleNames::symbols),
        series -> Stream.empty());
  }

  /** The word that a form begins with, unless it is an article, a label or a slot. */
  static List<String> lead(Form form, Lexicon lexicon) {
    List<Column> facts = facts(form);
    return symbols(form)
        .filter(symbol -> !symbol.isMark())
        .limit(1)
        .filter(
            s ->
                !s.isAnchor()
                    && !lexicon.isArticle(s.word())
                    && facts.stream().noneMatch(fact -> Pointers.names(s.word(), fact)))
        .map(Symbol::word)
        .toList();
  }

  static List<String> ofSet(Form form, AlignedCorpus corpus) {
    List<String> words = new ArrayList<>(lead(form, corpus.lexicon()));
    List<String> told = told(form, corpus);
    words.addAll(told.size() > 2 && !words.isEmpty() ? List.of("details") : told);
    if (words.size() == 1) {
      words.add(
          picks(form).anyMatch(pick -> pick.set().role() == CorpusPhrase.Role.BEFORE)
              ? "before_noun"
              : picks(form).anyMatch(pick -> pick.cut() == Form.Cut.NOUN) ? "noun" : "phrase");
    }
    return words;
  }

  /** An opener with many facts is an introduction; any other schema is named after its facts. */
  static List<String> ofSchema(Form form, boolean opens, AlignedCorpus corpus) {
    List<String> told = told(form, corpus);
    if (told.isEmpty()) {
      return opens
          ? List.of("intro")
          : symbols(form).filter(corpus.lexicon()::isContent).limit(2).map(Symbol::word).toList();
    }
    List<String> words = new ArrayList<>(opens ? List.of("intro") : List.of());
    words.addAll(told.size() > 2 ? opens ? List.of() : List.of(told.get(0), "and_more") : told);
    return words;
  }

  /** Words that set a schema apart from another with the same facts. */
  static List<String> telling(Form form, AlignedCorpus corpus) {
    return Stream.concat(
            symbols(form).filter(corpus.lexicon()::isContent).map(Symbol::word),
            told(form, corpus).stream())
        .distinct()
        .toList();
  }

  private static List<String> told(Form form, AlignedCorpus corpus) {
    List<Column> facts = facts(form);
    return facts.stream()
        .filter(fact -> facts.size() == 1 || !corpus.isRepeatable(fact))
        .map(Column::name)
        .toList();
  }
}
