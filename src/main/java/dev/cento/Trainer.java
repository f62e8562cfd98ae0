package dev.cento;

import dev.cento.corpus.ReadOptions;
import dev.cento.learn.Learned;
import dev.cento.learn.Learner;
import dev.cento.record.Corpus;
import dev.cento.train.BookFile;
import dev.cento.train.NothingLearned;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sets up one training, as the flags of {@code cento train} do. It is for one thread. */
public final class Trainer {
  private final Path corpus;
  private Method method = Method.AUTO;
  private @Nullable String language;
  private @Nullable String textColumn;
  private List<String> ignored = List.of();
  private Charset encoding = StandardCharsets.UTF_8;
  private Consumer<Problem> warnings = warning -> {};
  private boolean force;

  /** The learning methods. */
  public enum Method {
    /** The default: whole sentences, each proven by the corpus and chosen to be read. */
    AUTO,
    /** Text reassembling, as published. */
    TRG,
    /** Links between attributes, as published. */
    LINKS
  }

  Trainer(Path corpus) {
    this.corpus = corpus;
  }

  /** Chooses the learning method. */
  public Trainer method(Method chosen) {
    method = chosen;
    return this;
  }

  /** Gives the texts' language, such as {@code pt-BR}. By default it is told from the texts. */
  public Trainer language(String tag) {
    language = tag;
    return this;
  }

  /** Names the column that holds the texts, if it is not {@code text}. */
  public Trainer textColumn(String name) {
    textColumn = name;
    return this;
  }

  /** Names the columns not to learn from. */
  public Trainer ignore(String... columns) {
    ignored = List.of(columns);
    return this;
  }

  /** Gives the corpus's encoding, if it is not UTF-8. */
  public Trainer encoding(Charset charset) {
    encoding = charset;
    return this;
  }

  /** Listens for faults that do not stop the training, such as a row with no text. */
  public Trainer onWarning(Consumer<Problem> listener) {
    warnings = listener;
    return this;
  }

  /** Allows an edited rulebook to be replaced. */
  public Trainer force() {
    force = true;
    return this;
  }

  /**
   * Learns a rulebook, writes it whole or not at all, and loads it.
   *
   * @param book a name that ends in {@code .cento} or {@code .yaml}
   * @throws CentoException if the corpus is unusable, or the file holds edits that would be lost
   */
  public Cento writeTo(Path book) {
    return CentoException.from(
        () -> {
          BookFile file = new BookFile(book, corpus, force);
          ReadOptions options =
              new ReadOptions(
                  textColumn,
                  ignored,
                  encoding,
                  null,
                  null,
                  null,
                  w -> warnings.accept(Problem.of(w)));
          var chosen = dev.cento.train.Method.valueOf(method.name());
          Corpus examples = chosen.read(corpus, options);
          var settings = new Learner.Options(file.name(), language, Learner.Progress.NONE);
          Learned learned = chosen.learner().learn(examples, settings);
          if (method == Method.AUTO) {
            NothingLearned.refuse(examples, learned);
          }
          file.save(learned.book(), chosen);
          return Cento.load(book);
        });
  }
}
