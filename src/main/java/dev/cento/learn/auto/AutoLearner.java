package dev.cento.learn.auto;

import dev.cento.language.Language;
import dev.cento.learn.Learned;
import dev.cento.learn.Learner;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Printing;
import dev.cento.learn.auto.group.Families;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.auto.write.DeclarationWriter;
import dev.cento.learn.text.Names;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Markup;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Rewriter;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The default method: align, cut into phrases, prove each, and choose whole sentences. */
public final class AutoLearner implements Learner {
  @Override
  public Learned learn(Corpus corpus, Options options) {
    List<Example> rows = Sheet.sample(corpus.examples());
    String tag =
        Objects.requireNonNullElseGet(
            options.language(),
            () -> Language.detect(rows.stream().limit(1000).map(Example::text).toList()).tag());
    Map<String, Column.Type> types = new HashMap<>();
    corpus.temporal().forEach((name, kind) -> types.put(name, Column.Type.valueOf(kind.name())));
    Families families = new Families(rows, types, tag);
    Lexicon lexicon = new Lexicon(tag);
    Sheet sheet = new Sheet(families.reduce(rows, true), types);
    Printing printing = Printing.of(tag, sheet);
    ColumnRules main = new ColumnRules(sheet, lexicon, printing, options.progress());
    Names names = families.names();
    List<ColumnRules> texts = new ArrayList<>(List.of(main));
    List<Commented<Statement>> rules = new ArrayList<>(main.write(names, null));
    List<Statement> parts = new ArrayList<>();
    for (String part : corpus.parts().stream().skip(1).toList()) {
      List<Example> own =
          rows.stream()
              .filter(row -> row.parts().containsKey(part))
              .map(
                  row ->
                      new Example(row.data(), row.parts().getOrDefault(part, ""), row.position()))
              .toList();
      List<Example> reduced = families.reduce(own, false);
      if (!reduced.isEmpty()) {
        ColumnRules text =
            new ColumnRules(new Sheet(reduced, types), lexicon, printing, options.progress());
        texts.add(text);
        parts.add(new Statement.TextPart(part, null, Markup.NONE));
        rules.addAll(beside(rules, text.write(names, part), names, part));
      }
    }
    rules = families.restore(rules, main.corpus().subject());

    List<Statement> settings = new ArrayList<>();
    settings.add(new Setting.Name(options.name()));
    settings.add(new Setting.Format(Rulebook.FORMAT));
    settings.add(
        new Setting.Language(
            options.language() == null && tag.equals("en") && main.style().hasSerialComma()
                ? "en-US"
                : tag));
    settings.addAll(main.style().settings());
    settings.addAll(printing.settings());
    List<Commented<Statement>> book =
        new ArrayList<>(settings.stream().map(Commented::bare).toList());
    Set<String> tested = DeclarationWriter.tested(rules);
    book.addAll(attributes(texts, families, tested, corpus));
    book.addAll(families.declarations(tested, corpus.headers()));
    parts.forEach(part -> book.add(Commented.bare(part)));
    List<String> order =
        texts.stream()
            .flatMap(text -> text.order().stream())
            .flatMap(column -> families.facts(column.name()).stream())
            .distinct()
            .toList();
    if (order.size() > 1) {
      String name = names.next(List.of("usual"), "");
      book.add(Commented.bare(new Statement.Order(name, order, Condition.ALWAYS, Weight.ONE)));
    }
    rules.stream()
        .distinct()
        .sorted(Comparator.comparingInt(r -> place(r.value())))
        .forEach(book::add);
    return new Learned(
        new Rulebook(book),
        families.setAside(main.setAside()),
        () -> Reasons.alignments(main.corpus()).stream().map(families::alignment).toList());
  }

  /** Definitions come first, then schemas, then sets, and last the proposals under their note. */
  private static int place(Statement statement) {
    if (statement instanceof Rule rule) {
      return rule.proposed() ? 4 : 1;
    }
    if (statement instanceof Control) {
      return 1;
    }
    if (statement instanceof FragmentSet set) {
      return set.proposed() ? 4 : 2;
    }
    return statement instanceof Statement.Note
        ? (statement.equals(ColumnRules.PROPOSALS) ? 3 : 1)
        : 0;
  }

  /** Each attribute as the first text that has it needs it; the main text comes first. */
  private static List<Commented<Statement>> attributes(
      List<ColumnRules> texts, Families families, Set<String> tested, Corpus corpus) {
    Map<String, Commented<Statement>> declared = new LinkedHashMap<>();
    for (ColumnRules text : texts) {
      Stream.concat(text.order().stream(), text.corpus().sheet().attributes().stream())
          .filter(column -> !families.isMade(column.name()))
          .forEach(
              column ->
                  declared.computeIfAbsent(
                      column.name(),
                      name ->
                          DeclarationWriter.attribute(
                                  column,
                                  text.corpus(),
                                  text.needs().of(column),
                                  tested,
                                  corpus.headers().get(name))
                              .map(Statement.class::cast)));
    }
    return List.copyOf(declared.values());
  }

  /** A part's rules, without the definitions and the names of sets that earlier rules have. */
  private static List<Commented<Statement>> beside(
      List<Commented<Statement>> earlier,
      List<Commented<Statement>> rules,
      Names names,
      String part) {
    List<NameUse> taken =
        Contents.of(new Rulebook(earlier)).names().stream().filter(NameUse::declares).toList();
    Map<String, String> renamed = new HashMap<>();
    List<Commented<Statement>> kept = new ArrayList<>();
    for (Commented<Statement> rule : rules) {
      List<NameUse> clashes =
          Contents.of(rule.value()).names().stream()
              .filter(
                  use ->
                      use.declares()
                          && taken.stream()
                              .anyMatch(
                                  old -> old.role() == use.role() && old.name().equals(use.name())))
              .toList();
      if (clashes.isEmpty()) {
        kept.add(rule);
      } else if (rule.value() instanceof FragmentSet set) {
        // Only a set that is named after its attribute can clash, and the name said the attribute.
        renamed.put(set.name(), names.next(List.of(part, set.name()), part));
        List<String> says = Stream.concat(Stream.of(set.name()), set.says().stream()).toList();
        kept.add(
            rule.map(old -> new FragmentSet(set.name(), says, set.fragments(), set.closing())));
      }
    }
    Rewriter rewriter =
        Rewriter.ofNames(
            use ->
                use.role() == NameUse.Role.SET
                    ? renamed.getOrDefault(use.name(), use.name())
                    : use.name());
    return kept.stream().map(rule -> rule.<Statement>map(rewriter::statement)).toList();
  }
}
