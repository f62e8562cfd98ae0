package dev.cento.learn.auto.phrase;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A sentence that a text has, or that one of the moves makes from it, as phrases.
 *
 * @param subject null if the one core is a clause
 * @param opens whether it began its text
 */
public record Sighting(
    Sentence sentence, @Nullable CorpusPhrase subject, List<Core> cores, boolean opens) {
  /** A verb phrase or a clause, with the phrases before its noun and after it. */
  public record Core(CorpusPhrase phrase, List<CorpusPhrase> parts) {}

  public Stream<CorpusPhrase> phrases() {
    return Stream.concat(
        Stream.ofNullable(subject),
        cores.stream().flatMap(core -> Stream.concat(Stream.of(core.phrase), core.parts.stream())));
  }
}
