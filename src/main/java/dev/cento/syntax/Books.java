package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.files.FileErrors;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Positions;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Table;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Reads and prints rulebooks. A file's name tells its notation: YAML, or else the DSL. */
public final class Books {
  private static final long BYTES = BookLimits.MEGABYTES * 1024L * 1024L;

  private Books() {}

  /** The file's own statements; throws {@link InputException} with all its syntax errors. */
  public static Parsed read(Path file) {
    return parse(file.toString(), source(file));
  }

  /** As {@link #read}, for a text that is already in memory. */
  public static Parsed parse(String file, String text) {
    return draft(file, text).whole();
  }

  /**
   * The statements that can be read, and the mistakes in the others. Throws {@link InputException}
   * only where nothing can be made of the file, as with a newer format.
   */
  public static Draft draft(String file, String text) {
    if (text.length() > BYTES) {
      throw tooLarge(file);
    }
    long allowed = Runtime.getRuntime().maxMemory();
    long needed =
        (long) text.length()
            * (isYaml(file)
                ? BookLimits.MEMORY_PER_YAML_CHARACTER
                : BookLimits.MEMORY_PER_CHARACTER);
    if (needed > allowed) {
      throw new InputException(
          Position.of(file),
          "this rulebook needs about %s MB of memory, and Java was given %s; allow more, as with JAVA_OPTS=-Xmx2g"
              .formatted(needed >> 20, allowed >> 20));
    }
    String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
    String lines = unmarked.replace("\r\n", "\n").replace('\r', '\n');
    return draft(file, lines, new Positions());
  }

  private static Draft draft(String file, String lines, Positions positions) {
    return isYaml(file)
        ? YamlReader.read(file, lines, positions)
        : DslReader.read(file, lines, positions);
  }

  /** The book in the one layout, in the notation of the file that it is meant for. */
  public static String print(Rulebook book, Path file) {
    return isYaml(file.toString()) ? YamlPrinter.print(book) : DslPrinter.print(book);
  }

  /** One row of a table, in the notation of the file that it is meant for. */
  public static String print(Table table, Table.Row row, String file) {
    return isYaml(file)
        ? String.join("\n", YamlPrinter.row(Commented.bare(row)).asItem())
        : DslPrinter.print(table, row);
  }

  /**
   * As {@link #print}, for a book that was read from a file and may replace it. The text is read
   * back first, so that a fault in a printer cannot cost anyone a rule.
   */
  public static String reprint(Rulebook book, Path file) {
    String text = print(book, file);
    if (!draft(file.toString(), text, Positions.unkept()).whole().book().equals(book)) {
      throw new IllegalStateException("the printed rulebook differs from the one read: " + file);
    }
    return text;
  }

  /** As {@link #reprint}, with the line ends and byte-order mark of the text that it replaces. */
  public static String reprint(Rulebook book, Path file, String replaced) {
    String text = reprint(book, file);
    return (replaced.startsWith("\uFEFF") ? "\uFEFF" : "")
        + (replaced.contains("\r\n") ? text.replace("\n", "\r\n") : text);
  }

  /** The text of a rulebook file. */
  public static String source(Path file) {
    Position whole = Position.of(file.toString());
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InputException(whole, "expected a rulebook, but this is a folder or a device");
    }
    try {
      if (Files.size(file) > BYTES) {
        throw tooLarge(file.toString());
      }
      return Files.readString(file);
    } catch (CharacterCodingException e) {
      throw new InputException(
          whole, "a rulebook is UTF-8 text, and this is not; save it as UTF-8");
    } catch (IOException e) {
      throw FileErrors.cannot("read", file.toString(), e);
    }
  }

  /**
   * Where training records what it wrote. Both notations share it, so that it outlives {@code
   * convert}.
   */
  public static Path learnedBeside(Path book) {
    return book.resolveSibling(
        String.valueOf(book.getFileName()).replaceFirst("\\.[^.]*$", "") + ".learned");
  }

  /** Whether the name ends as a rulebook's does. */
  public static boolean isBook(String file) {
    return isYaml(file) || file.toLowerCase(Locale.ROOT).endsWith(".cento");
  }

  public static boolean isYaml(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    return name.endsWith(".yaml") || name.endsWith(".yml");
  }

  private static InputException tooLarge(String file) {
    return new InputException(
        Position.of(file), "a rulebook file can be up to " + BookLimits.MEGABYTES + " MB");
  }
}
