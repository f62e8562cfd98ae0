package dev.cento.learn.trg;

import dev.cento.learn.text.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A text with its aligned segments taken out (section 3.2.1), and the rows that give it.
 *
 * @param words what stands before, between and after the placeholders
 */
record ExtractedSchema(List<String> words, List<Placeholder> placeholders, List<Integer> rows) {

  /** The corpus's schemas, the most used first. */
  static List<ExtractedSchema> extract(Instances corpus, List<List<Aligner.Segment>> aligned) {
    record Shape(List<String> words, List<List<String>> attributes) {}
    Map<Shape, List<Integer>> rows = new LinkedHashMap<>();
    List<List<Placeholder.Filling>> fillings = new ArrayList<>();
    for (int row = 0; row < corpus.size(); row++) {
      String text = corpus.examples().get(row).text();
      List<Token> tokens = Token.split(text);
      Shape shape = new Shape(new ArrayList<>(), new ArrayList<>());
      List<Placeholder.Filling> filled = new ArrayList<>();
      int at = 0;
      for (Aligner.Segment segment : aligned.get(row)) {
        int start = tokens.get(segment.start()).start();
        shape.words.add(text.substring(at, start));
        shape.attributes.add(attributes(corpus, segment));
        at = tokens.get(segment.end() - 1).end();
        filled.add(new Placeholder.Filling(text.substring(start, at), segment.features()));
      }
      shape.words.add(text.substring(at));
      fillings.add(filled);
      rows.computeIfAbsent(shape, s -> new ArrayList<>()).add(row);
    }
    List<ExtractedSchema> schemas = new ArrayList<>();
    rows.forEach(
        (shape, own) -> {
          List<Placeholder> placeholders =
              IntStream.range(0, shape.attributes.size())
                  .mapToObj(
                      slot ->
                          Placeholder.fit(
                              shape.attributes.get(slot),
                              own.stream().map(row -> fillings.get(row).get(slot)).toList()))
                  .toList();
          schemas.add(new ExtractedSchema(shape.words, placeholders, own));
        });
    schemas.sort(Comparator.comparingInt(schema -> -schema.rows.size()));
    return schemas;
  }

  static List<String> attributes(Instances corpus, Aligner.Segment segment) {
    return segment.features().stream()
        .map(feature -> corpus.features().get(feature).attribute())
        .distinct()
        .toList();
  }

  /** Equation 9: the least of the schema's weight and of each placeholder's best. */
  double textWeight(double schemaWeight, int[] record) {
    double least = schemaWeight;
    for (Placeholder placeholder : placeholders) {
      least = Math.min(least, placeholder.best(record));
    }
    return least;
  }
}
