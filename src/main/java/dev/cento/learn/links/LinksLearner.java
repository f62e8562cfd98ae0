package dev.cento.learn.links;

import dev.cento.learn.Learned;
import dev.cento.learn.Learner;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.record.Value;
import dev.cento.rulebook.Rulebook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Learns the paper's models, decodes each record of the corpus with them, and writes what the
 * decoder chose as schemas and weighted links. The rulebook needs no language model.
 */
public final class LinksLearner implements Learner {
  private static final int STAGES = 4;

  @Override
  public Learned learn(Corpus corpus, Options options) {
    options.progress().stage("finding values", 0, STAGES);
    List<Example> examples = corpus.examples().stream().sorted(Example.ORDER).toList();
    Roles roles = new Roles(examples, corpus.headers());
    CopiedValues alignment = new CopiedValues(examples, roles);

    options.progress().stage("fitting sequences and word groups", 1, STAGES);
    Sequences sequences = new Sequences(alignment, roles);
    Trigrams trigrams = new Trigrams();
    List<WordGroups.Use> uses = new ArrayList<>();
    List<Learned.SetAside> setAside = new ArrayList<>();
    for (Delexicalised text : alignment.texts()) {
      List<WordGroups.Use> own = uses(text.sequence(), text.wordGroups(), text.example(), roles);
      trigrams.add(
          own.stream().flatMap(u -> StackDecoder.words(u.gap(), u.words()).stream()).toList());
      Map<Boolean, List<WordGroups.Use>> stray =
          own.stream().collect(Collectors.partitioningBy(use -> alignment.isStray(use.words())));
      uses.addAll(stray.getOrDefault(false, List.of()));
      stray.getOrDefault(true, List.of()).stream()
          .limit(1)
          .map(
              use ->
                  new Learned.SetAside(
                      text.example(), "a stray value or number", use.words().strip()))
          .forEach(setAside::add);
    }
    Map<Gap.Joint, WordGroups> written = fit(uses, roles);

    options.progress().stage("decoding", 2, STAGES);
    StackDecoder decoder =
        new StackDecoder(
            trigrams,
            roles,
            gap ->
                written.containsKey(gap.joint())
                    ? written.get(gap.joint()).ranked(gap)
                    : List.of());
    Map<Map<String, Value>, Optional<StackDecoder.Decoded>> decoded = new HashMap<>();
    RecurringTexts situations = new RecurringTexts(roles, alignment.copied());
    List<WordGroups.Use> withDecoded = new ArrayList<>(uses);
    for (Example example : examples) {
      decoded
          .computeIfAbsent(example.data(), data -> decoder.decode(example, sequences.of(example)))
          .ifPresent(
              text -> {
                situations.add(example, text);
                withDecoded.addAll(uses(text.sequence(), text.wordGroups(), example, roles));
              });
    }

    // The decoder's word groups count as much as people's, which folds in the language model.
    options.progress().stage("weighing links", 3, STAGES);
    Links links = new Links(roles, alignment, uses);
    Rulebook book =
        new LinksBookWriter(corpus, roles, alignment.copied())
            .write(
                options,
                sequences.orders(),
                situations.recurring(),
                links.write(fit(withDecoded, roles)));
    return new Learned(
        book, setAside, () -> alignment.texts().stream().map(LinksLearner::pieces).toList());
  }

  private static List<WordGroups.Use> uses(
      List<String> sequence, List<String> wordGroups, Example record, Roles roles) {
    List<Gap> gaps = Gap.in(sequence, record, roles);
    return IntStream.range(0, gaps.size())
        .mapToObj(i -> new WordGroups.Use(gaps.get(i), wordGroups.get(i)))
        .toList();
  }

  /** A model for each joint, the most frequent first. */
  private static Map<Gap.Joint, WordGroups> fit(List<WordGroups.Use> uses, Roles roles) {
    Map<Gap.Joint, List<WordGroups.Use>> byJoint = new LinkedHashMap<>();
    uses.forEach(u -> byJoint.computeIfAbsent(u.gap().joint(), j -> new ArrayList<>()).add(u));
    Map<Gap.Joint, WordGroups> models = new LinkedHashMap<>();
    byJoint.entrySet().stream()
        .sorted(Comparator.comparingInt(joint -> -joint.getValue().size()))
        .forEachOrdered(
            joint -> models.put(joint.getKey(), new WordGroups(joint.getValue(), roles)));
    return models;
  }

  /** A copied value says its attribute for certain. */
  private static Learned.Alignment pieces(Delexicalised text) {
    return new Learned.Alignment(
        text.example(),
        text.slots().stream()
            .map(s -> new Learned.Piece(s.start(), s.end(), List.of(s.attribute()), 1, 1))
            .toList());
  }
}
