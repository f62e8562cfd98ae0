package dev.cento.learn.trg;

import dev.cento.learn.Learner;
import dev.cento.learn.Preamble;
import dev.cento.learn.text.Names;
import dev.cento.record.Corpus;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.FragmentSet.Fragment;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes the selectors as a rulebook. Placeholders with equal selectors share a fragment set. */
final class TrgBookWriter {
  private final Corpus corpus;
  private final Instances instances;
  private final int factor;
  private final Names names;
  private final Map<Placeholder, FragmentSet> sets = new LinkedHashMap<>();

  TrgBookWriter(Corpus corpus, Instances instances, int factor) {
    this.factor = factor;
    this.corpus = corpus;
    this.instances = instances;
    names = new Names(corpus.headers().keySet());
  }

  Rulebook write(Learner.Options options, List<SchemaSelector.Weighted> schemas) {
    List<Commented<Statement>> items = new ArrayList<>(Preamble.of(corpus, options));
    instances.features().stream()
        .collect(Collectors.toMap(Feature::attribute, Feature::item, (a, b) -> a, TreeMap::new))
        .forEach((name, list) -> items.add(attribute(name, list)));
    items.add(Commented.bare(new Statement.Note(List.of("Schemas, the most used first"))));
    for (SchemaSelector.Weighted weighted : schemas) {
      int texts = weighted.schema().rows().size();
      items.add(Commented.beside(schema(weighted), texts + (texts == 1 ? " text" : " texts")));
    }
    if (!sets.isEmpty()) {
      items.add(Commented.bare(new Statement.Note(List.of("Fragments"))));
      sets.values().forEach(set -> items.add(Commented.bare(set)));
    }
    return new Rulebook(items);
  }

  private Commented<Statement> attribute(String name, boolean list) {
    String header = corpus.headers().getOrDefault(name, name);
    return Commented.beside(
        new Attribute(
            name,
            list ? Attribute.Type.LIST : Attribute.Type.TEXT,
            List.of(),
            header.equals(name) ? null : header,
            false,
            null,
            Attribute.Need.OPTIONAL,
            Condition.ALWAYS),
        "this method selects by weight alone");
  }

  private Rule.Schema schema(SchemaSelector.Weighted weighted) {
    ExtractedSchema schema = weighted.schema();
    List<Wording.Part> parts = new ArrayList<>(List.of(new Wording.Words(schema.words().get(0))));
    List<String> words = new ArrayList<>(List.of(schema.words().get(0)));
    for (int slot = 0; slot < schema.placeholders().size(); slot++) {
      Placeholder placeholder = schema.placeholders().get(slot);
      parts.add(new Wording.Pick(sets.computeIfAbsent(placeholder, this::set).name()));
      parts.add(new Wording.Words(schema.words().get(slot + 1)));
      words.add(placeholder.attributes().get(0));
      words.add(schema.words().get(slot + 1));
    }
    return new Rule.Schema(
        name(words, "text"),
        new Wording(parts),
        true,
        false,
        List.of(),
        Condition.ALWAYS,
        weighted.weight());
  }

  private FragmentSet set(Placeholder placeholder) {
    return new FragmentSet(
        name(
            List.of(placeholder.attributes().get(0), placeholder.choices().get(0).text()), "words"),
        placeholder.attributes(),
        placeholder.choices().stream().map(choice -> Commented.bare(fragment(choice))).toList(),
        List.of());
  }

  /** A fragment of one feature weighs nothing without it, which a condition says more plainly. */
  private Fragment fragment(Placeholder.Choice choice) {
    List<Weight.Term> terms = new ArrayList<>();
    choice
        .amounts()
        .forEach(
            (feature, amount) ->
                terms.add(
                    new Weight.Term(
                        amount * factor, instances.features().get(feature).condition())));
    Wording wording = Wording.of(new Wording.Words(choice.text()));
    return terms.size() == 1
        ? new Fragment(
            wording, List.of(), terms.get(0).condition(), Weight.of(terms.get(0).amount()))
        : new Fragment(wording, List.of(), Condition.ALWAYS, new Weight(0, terms));
  }

  private String name(List<String> words, String fallback) {
    return names.next(words.stream().map(word -> word.toLowerCase(Locale.ROOT)).toList(), fallback);
  }
}
