package dev.cento.learn.auto.write;

import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Table;
import dev.cento.learn.text.Names;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Lays the learned rules out as a rulebook. */
public final class BookWriter {
  private final Phrased corpus;
  private final Conditions conditions;
  private final Wordings wordings;
  private final Names names;

  public BookWriter(Phrased corpus) {
    this.corpus = corpus;
    conditions = new Conditions(corpus.corpus().modes().stem());
    wordings = new Wordings(corpus, conditions);
    Table table = corpus.corpus().table();
    List<String> attributes = table.columns().stream().map(Column::name).toList();
    names = new Names(attributes);
  }

  /** The sections come in the order given, which should be the most used first. */
  public Rulebook write(
      String name, String language, Map<String, String> headers, List<Section> sections) {
    Declarations declarations = new Declarations(corpus, conditions, headers);
    List<Commented<Statement>> rules = new ArrayList<>();
    sections.forEach(section -> rules.addAll(rules(section)));
    List<Commented<Statement>> items = new ArrayList<>();
    items.add(new Commented<>(source(), new Setting.Name(name), null));
    declarations
        .settings(language, wordings.betweenSentences())
        .forEach(setting -> items.add(Commented.bare(setting)));
    items.addAll(declarations.attributes(sections.get(0).chains().order().written()));
    items.addAll(rules);
    add(items, "How values are said, where a plain copy will not do.", wordings.sets());
    return new Rulebook(items);
  }

  private List<String> source() {
    int all = corpus.corpus().texts().size();
    int counted = corpus.passages().size();
    String line =
        "Learned from "
            + Section.texts(all)
            + ". A count beside a rule says how many had its wording.";
    return counted < all
        ? List.of(line, "The counts are from a sample of " + counted + ".")
        : List.of(line);
  }

  private List<Commented<Statement>> rules(Section section) {
    String mode = section.prefix().isEmpty() ? "" : section.prefix().get(0) + ": ";
    List<Commented<Statement>> items = new ArrayList<>();
    add(
        items,
        heading(mode, "wordings for the facts that most often go together."),
        new SchemaWriter(corpus, wordings, conditions, names).write(section));
    add(
        items,
        heading(mode, "links, which build a text fact by fact where no schema says it all."),
        new LinkWriter(wordings, names, section).write());
    section
        .asides()
        .closer()
        .ifPresent(
            aside -> {
              Statement closer =
                  new Control.AlwaysAdd(
                      wordings.of(aside.pieces(), Member.FIRST), wordings.inMode(section.mode()));
              items.add(
                  Commented.beside(
                      closer, aside.written() + " of " + Section.texts(aside.outOf())));
            });
    return items;
  }

  private static String heading(String mode, String text) {
    return mode.isEmpty()
        ? Character.toUpperCase(text.charAt(0)) + text.substring(1)
        : mode.replaceAll("\\s+", " ") + text;
  }

  private static void add(
      List<Commented<Statement>> items,
      String heading,
      Collection<Commented<Statement>> statements) {
    if (!statements.isEmpty()) {
      items.add(Commented.bare(new Statement.Note(List.of(heading))));
      items.addAll(statements);
    }
  }
}
