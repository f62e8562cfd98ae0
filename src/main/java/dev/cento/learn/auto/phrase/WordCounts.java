package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.text.Evidence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which texts use each word for each fact. */
final class WordCounts {
  /** Words that this share of a fact's texts use tell what the fact is, and are never trimmed. */
  private static final double ESSENTIAL = 0.4;

  /** One text in this many is a slip, however large the corpus. */
  private static final int SLIP = 100;

  private final AlignedCorpus corpus;
  private final Map<String, Map<String, Rows>> words = new HashMap<>();
  private final Map<String, Rows> texts = new HashMap<>();

  WordCounts(AlignedCorpus corpus) {
    this.corpus = corpus;
    corpus.modes().forEach(kind -> texts.put(kindOfText(kind.next(0)), kind.or(kind)));
  }

  void add(int row, List<Symbol> symbols) {
    List<String> topics = new ArrayList<>(topics(row, symbols));
    symbols.forEach(symbol -> symbol.cues().forEach(column -> topics.add(column.name())));
    for (String topic : topics) {
      texts.computeIfAbsent(topic, t -> corpus.sheet().none()).add(row);
      Map<String, Rows> own = words.computeIfAbsent(topic, t -> new HashMap<>());
      symbols.forEach(
          symbol -> own.computeIfAbsent(symbol.word(), w -> corpus.sheet().none()).add(row));
    }
  }

  /** What these words are about: each column that they copy and each value that they say. */
  List<String> topics(int row, List<Symbol> symbols) {
    Set<String> topics = new LinkedHashSet<>();
    for (Symbol symbol : symbols) {
      for (Column column : symbol.columns()) {
        boolean byValue =
            !symbol.isSlot() && (column.isClosed() || corpus.apart(column).get(column.code(row)));
        if (!corpus.isRepeatable(column)) {
          topics.add(
              byValue && !column.isNumber() ? column + "=" + column.code(row) : column.name());
        }
      }
    }
    return topics.isEmpty() ? List.of(kindOfText(row)) : List.copyOf(topics);
  }

  /** The topic of words that go with no fact. */
  String kindOfText(int row) {
    Column mode = corpus.mode();
    return mode == null ? "#" : "#" + mode.code(row);
  }

  /** The rows whose texts say the topic; for a kind of text, all of its rows. */
  Rows texts(String topic) {
    return texts.getOrDefault(topic, corpus.sheet().none());
  }

  Rows uses(String word, String topic) {
    Rows rows = words.getOrDefault(topic, Map.of()).get(word);
    return rows == null ? corpus.sheet().none() : rows;
  }

  /** The least number of texts that proves anything of a topic that so many texts say. */
  int needed(int texts) {
    return Math.max(Math.min(2, corpus.sheet().size()), texts / SLIP);
  }

  boolean isSupported(String word, List<String> topics) {
    return topics.stream()
        .anyMatch(topic -> uses(word, topic).count() >= needed(texts(topic).count()));
  }

  /** Whether most texts that say one of the topics use the word for it. */
  boolean isUsual(String word, List<String> topics) {
    return share(word, topics) > Evidence.SIGMA;
  }

  boolean isEssential(String word, List<String> topics) {
    return share(word, topics) >= ESSENTIAL && isSupported(word, topics);
  }

  double share(String word, List<String> topics) {
    return topics.stream()
        .mapToDouble(topic -> uses(word, topic).count() / Math.max(1.0, texts(topic).count()))
        .max()
        .orElse(0);
  }
}
