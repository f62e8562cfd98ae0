package dev.cento.train;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.syntax.DslPrinter;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * The comment {@code # training 5f0c21ab} on the {@code rulebook} line, in a book and in its {@code
 * .learned} file. It tells whether the two belong together. A merge of two branches that have each
 * retrained leaves both stamps.
 */
final class Stamp {
  private static final Pattern STAMP = Pattern.compile("training [0-9a-f]{8}");

  private Stamp() {}

  /** The book with the stamp of this training, in place of any others. */
  static Rulebook put(Rulebook book, Rulebook learned) {
    CRC32C checksum = new CRC32C();
    checksum.update(DslPrinter.print(learned).getBytes(UTF_8));
    String stamp = "training " + HexFormat.of().toHexDigits((int) checksum.getValue());
    return new Rulebook(
        book.items().stream()
            .map(
                item ->
                    item.value() instanceof Setting.Name
                        ? new Commented<>(
                            comments(item).filter(STAMP.asMatchPredicate().negate()).toList(),
                            item.value(),
                            stamp)
                        : item)
            .toList());
  }

  /**
   * Without stamps, as the first release wrote them, a missing attribute gives an older book away.
   */
  static boolean belongTogether(Rulebook book, Rulebook learned) {
    if (in(learned).isEmpty() && in(book).isEmpty()) {
      return attributes(book).containsAll(attributes(learned));
    }
    return !Collections.disjoint(in(book), in(learned));
  }

  private static List<String> in(Rulebook book) {
    return book.items().stream()
        .filter(item -> item.value() instanceof Setting.Name)
        .flatMap(Stamp::comments)
        .filter(STAMP.asMatchPredicate())
        .toList();
  }

  private static Stream<String> comments(Commented<Statement> item) {
    return Stream.concat(item.above().stream(), Stream.ofNullable(item.beside()));
  }

  private static List<String> attributes(Rulebook book) {
    return book.all(Attribute.class).stream().map(Attribute::name).toList();
  }
}
