package dev.cento.maven;

import dev.cento.Cento;
import dev.cento.CentoException;
import dev.cento.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One pass over a folder of rulebooks. */
final class Build {
  private static final Pattern BOOK = Pattern.compile("(?i)[^.].*\\.(cento|ya?ml)");

  /** Every whole rulebook gives its format, and a file that is only included need not. */
  private static final Pattern HEADER = Pattern.compile("(?m)^[\\s\\uFEFF-]*format\\b");

  private final Path sources;
  private final Path output;
  private final String defaultPackage;
  private final Consumer<String> log;
  private final Consumer<String> warnings;
  private final Map<String, Path> classes = new HashMap<>();
  private final Set<Path> included = new HashSet<>();
  private final List<Problem> problems = new ArrayList<>();

  Build(
      Path sources,
      Path output,
      String defaultPackage,
      Consumer<String> log,
      Consumer<String> warnings) {
    this.sources = sources;
    this.output = output;
    this.defaultPackage = defaultPackage.replace('-', '_');
    this.log = log;
    this.warnings = warnings;
  }

  /** Compiles what has changed, removes the classes of books that are gone, and gives mistakes. */
  List<Problem> run(Ledger ledger) throws IOException {
    List<Path> parts = new ArrayList<>();
    for (Path file : files()) {
      if (HEADER.matcher(new String(Files.readAllBytes(file), StandardCharsets.UTF_8)).find()) {
        compile(file, ledger);
      } else {
        parts.add(file);
      }
    }
    // A book with mistakes does not tell which files it includes.
    if (problems.isEmpty()) {
      for (Path part : parts) {
        if (!included.contains(part.toRealPath())) {
          warnings.accept(
              sources.relativize(part)
                  + " gives no class: it has no `format` line, and no rulebook includes it");
        }
      }
    }
    ledger.close();
    return problems.stream().distinct().toList();
  }

  private List<Path> files() throws IOException {
    if (!Files.isDirectory(sources)) {
      log.accept("No rulebooks: there is no " + sources);
      return List.of();
    }
    try (Stream<Path> all = Files.walk(sources)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> BOOK.matcher(file.getFileName().toString()).matches())
          .sorted()
          .toList();
    }
  }

  private void compile(Path file, Ledger ledger) throws IOException {
    String className = className(sources.relativize(file));
    Path rival = classes.putIfAbsent(className, file);
    if (rival != null) {
      problems.add(new Problem(file.toString(), 0, 0, rival + " also compiles to " + className));
      return;
    }
    List<Path> inputs = ledger.unchanged(file);
    try {
      if (inputs.isEmpty()) {
        Cento book = Cento.load(file);
        book.test();
        inputs = book.files();
        ledger.record(file, inputs, book.compileJava(className, output));
        log.accept("Compiled " + sources.relativize(file) + " to " + className);
      } else {
        log.accept(sources.relativize(file) + " is up to date");
      }
    } catch (CentoException e) {
      problems.addAll(e.problems());
    } catch (IllegalArgumentException e) {
      problems.add(new Problem(file.toString(), 0, 0, String.valueOf(e.getMessage())));
    }
    for (Path input : inputs) {
      included.add(input.toRealPath());
    }
  }

  /** {@code com/acme/product-copy.cento} gives {@code com.acme.ProductCopy}. */
  private String className(Path book) {
    String stem = book.getFileName().toString().replaceFirst("(?i)(\\.cento)?\\.[^.]*$", "");
    String name =
        Stream.of(stem.split("[^\\p{L}\\p{M}\\p{N}]+"))
            .filter(word -> !word.isEmpty())
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(Collectors.joining());
    Path folder = book.getParent();
    String separator = book.getFileSystem().getSeparator();
    return (folder == null ? defaultPackage : folder.toString().replace(separator, "."))
        + "."
        + name;
  }
}
