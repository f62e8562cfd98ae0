package dev.cento.learn.trg;

import dev.cento.learn.Learned;
import dev.cento.learn.Learner;
import dev.cento.learn.text.Token;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import java.util.ArrayList;
import java.util.List;

/** Learns schemas and fragments as the paper does. It copies no value, and cleans no text. */
public final class TrgLearner implements Learner {
  private static final int STAGES = 3;

  @Override
  public Learned learn(Corpus corpus, Options options) {
    options.progress().stage("aligning", 0, STAGES);
    Instances instances = Instances.of(corpus);
    List<List<Aligner.Segment>> aligned = Aligner.align(instances);
    options.progress().stage("extracting schemas", 1, STAGES);
    List<ExtractedSchema> schemas = ExtractedSchema.extract(instances, aligned);
    options.progress().stage("fitting weights", 2, STAGES);
    SchemaSelector.Kept kept = new SchemaSelector(instances).weigh(schemas);
    return new Learned(
        new TrgBookWriter(corpus, instances, kept.factor()).write(options, kept.schemas()),
        List.of(),
        () -> alignments(instances, aligned));
  }

  private static List<Learned.Alignment> alignments(
      Instances instances, List<List<Aligner.Segment>> aligned) {
    List<Learned.Alignment> alignments = new ArrayList<>();
    for (int row = 0; row < instances.size(); row++) {
      Example example = instances.examples().get(row);
      List<Token> tokens = Token.split(example.text());
      List<Learned.Piece> pieces = new ArrayList<>();
      for (Aligner.Segment segment : aligned.get(row)) {
        pieces.add(
            new Learned.Piece(
                tokens.get(segment.start()).start(),
                tokens.get(segment.end() - 1).end(),
                ExtractedSchema.attributes(instances, segment),
                segment.express(),
                segment.core()));
      }
      alignments.add(new Learned.Alignment(example, pieces));
    }
    return alignments;
  }
}
