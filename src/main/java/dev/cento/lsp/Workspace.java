package dev.cento.lsp;

import dev.cento.diagnostic.InputException;
import dev.cento.rulebook.Setting;
import dev.cento.syntax.Books;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The files open in the editor, which stand in for those on disk, and what is known of each. */
final class Workspace {
  /** The open files at one moment. Analyses are added as they are asked for. */
  private record State(Map<Path, Document> open, Map<Path, Analysis> analyses) {}

  private volatile State state = new State(Map.of(), new ConcurrentHashMap<>());

  /** Half-typed YAML often does not parse at all, and completion then draws on these. */
  private final Map<Path, Analysis> lastReadable = new ConcurrentHashMap<>();

  synchronized void put(Document document) {
    Map<Path, Document> open = new HashMap<>(state.open());
    open.put(document.path(), document);
    state = new State(open, new ConcurrentHashMap<>());
  }

  synchronized void close(String uri) {
    Map<Path, Document> open = new HashMap<>(state.open());
    open.remove(Document.pathOf(uri));
    lastReadable.remove(Document.pathOf(uri));
    state = new State(open, new ConcurrentHashMap<>());
  }

  /** Forgets what was read from disk. */
  synchronized void refresh() {
    state = new State(state.open(), new ConcurrentHashMap<>());
  }

  Collection<Document> open() {
    return state.open().values();
  }

  /** The file as the editor has it, or else as saved; empty if it cannot be read. */
  Document document(Path file) {
    Document open = state.open().get(file.normalize());
    if (open != null) {
      return open;
    }
    String uri = file.normalize().toUri().toString();
    try {
      return Document.of(uri, Books.source(file));
    } catch (InputException unreadable) {
      return Document.of(uri, "");
    }
  }

  /** The analysis of the file's rulebook: its own or, for house rules, one that includes it. */
  Analysis analysis(Path file) {
    State now = state;
    Analysis own = analysis(now, file);
    if (own.readable()) {
      boolean hasHeader =
          own.book().all(Setting.Format.class).stream().anyMatch(s -> own.standsIn(s, file));
      Analysis found = hasHeader ? own : including(now, file).orElse(own);
      lastReadable.put(file, found);
      return found;
    }
    return own;
  }

  /** As {@link #analysis}, but of an earlier version if nothing can be made of this one. */
  Analysis readableAnalysis(Path file) {
    Analysis current = analysis(file);
    return current.readable() ? current : lastReadable.getOrDefault(file, current);
  }

  private static Analysis analysis(State state, Path root) {
    return state.analyses().computeIfAbsent(root, key -> new Analysis(key, f -> text(state, f)));
  }

  private static String text(State state, Path file) {
    Document open = state.open().get(file.normalize());
    return open == null ? Books.source(file) : open.text();
  }

  /** Looks among the open files, then in the file's folder and the one above. */
  private static Optional<Analysis> including(State state, Path file) {
    List<Path> candidates = new ArrayList<>(state.open().keySet().stream().sorted().toList());
    candidates.addAll(books(file.resolveSibling(".").normalize()));
    candidates.addAll(books(file.resolveSibling("..").normalize()));
    return candidates.stream()
        .filter(other -> !other.equals(file) && mentions(state, other, file))
        .map(other -> analysis(state, other))
        .filter(other -> other.holds(file) && !other.book().all(Setting.Format.class).isEmpty())
        .findFirst();
  }

  /** Spares parsing the rulebooks, and other YAML files, that cannot include the file. */
  private static boolean mentions(State state, Path other, Path file) {
    try {
      return state.open().containsKey(other)
          || text(state, other).contains(String.valueOf(file.getFileName()));
    } catch (InputException unreadable) {
      return false;
    }
  }

  private static List<Path> books(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> Books.isBook(file.toString())).sorted().toList();
    } catch (IOException | UncheckedIOException unreadable) {
      return List.of();
    }
  }
}
