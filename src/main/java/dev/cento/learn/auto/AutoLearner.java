package dev.cento.learn.auto;

import dev.cento.language.Language;
import dev.cento.learn.Learned;
import dev.cento.learn.Learner;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Printing;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.auto.write.DeclarationWriter;
import dev.cento.learn.text.Names;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import java.util.ArrayList;
import java.util.HashMap;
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
    Sheet sheet = new Sheet(rows, types);
    Printing printing = Printing.of(tag, sheet);
    TextRules main = new TextRules(sheet, new Lexicon(tag), printing, options.progress());
    Names names = new Names(sheet.columns().stream().map(Column::name).toList());
    List<Commented<Statement>> rules = main.write(names, null);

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
    List<Column> attributes =
        Stream.concat(main.order().stream(), sheet.attributes().stream()).distinct().toList();
    for (Column column : attributes) {
      book.add(
          DeclarationWriter.attribute(
                  column,
                  main.corpus(),
                  main.needs().of(column),
                  tested,
                  corpus.headers().get(column.name()))
              .map(Statement.class::cast));
    }
    if (main.order().size() > 1) {
      book.add(
          Commented.bare(
              new Statement.Order(
                  names.next(List.of("usual"), ""),
                  main.order().stream().map(Column::name).toList(),
                  Condition.ALWAYS,
                  Weight.ONE)));
    }
    book.addAll(rules);
    return new Learned(
        new Rulebook(book), main.setAside(), () -> Reasons.alignments(main.corpus()));
  }
}
