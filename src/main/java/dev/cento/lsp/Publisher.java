package dev.cento.lsp;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.diagnostic.InputException;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.syntax.Books;
import dev.cento.syntax.Draft;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Sends diagnostics when the typing pauses, from its own thread so that no request waits. */
final class Publisher {
  /** Longer than the gap between two keys, and too short to feel like waiting. */
  private static final int PAUSE_MILLIS = 150;

  private final Workspace workspace;
  private final AtomicLong changes = new AtomicLong();
  private final Executor afterPause =
      CompletableFuture.delayedExecutor(
          PAUSE_MILLIS, TimeUnit.MILLISECONDS, Executors.newSingleThreadExecutor());

  /** The files whose last diagnostics the editor still shows. */
  private final Set<String> marked = new HashSet<>();

  private volatile @Nullable LanguageClient client;

  Publisher(Workspace workspace) {
    this.workspace = workspace;
  }

  void connect(LanguageClient editor) {
    client = editor;
  }

  void changed() {
    long change = changes.incrementAndGet();
    afterPause.execute(() -> publish(change));
  }

  private void publish(long change) {
    Map<Path, Set<Diagnostic>> byFile = new HashMap<>();
    Set<Analysis> done = new HashSet<>();
    for (Document document : workspace.open()) {
      if (change != changes.get()) {
        return;
      }
      byFile.putIfAbsent(document.path(), new LinkedHashSet<>());
      for (Diagnostic finding : findings(document, done)) {
        Path file = Path.of(finding.position().file()).normalize();
        byFile.computeIfAbsent(file, key -> new LinkedHashSet<>()).add(finding);
      }
    }
    LanguageClient editor = client;
    if (editor != null && change == changes.get()) {
      send(byFile, editor);
    }
  }

  private List<Diagnostic> findings(Document document, Set<Analysis> done) {
    if (!document.isFile()) {
      try {
        Draft draft = Books.draft(document.path().toString(), document.text());
        if (!standsAlone(draft.parsed().book())) {
          // It lies in no folder, so the files that go with it are unknown.
          return draft.errors();
        }
      } catch (InputException unreadable) {
        return unreadable.diagnostics();
      }
    }
    Analysis analysis = workspace.analysis(document.path());
    return done.add(analysis) ? analysis.findings() : List.of();
  }

  private static boolean standsAlone(Rulebook book) {
    return !book.all(Setting.Format.class).isEmpty()
        && book.all(Statement.Include.class).isEmpty()
        && book.all(Table.class).stream().allMatch(table -> table.file() == null);
  }

  private void send(Map<Path, Set<Diagnostic>> byFile, LanguageClient editor) {
    Set<String> stale = new HashSet<>(marked);
    marked.clear();
    byFile.forEach(
        (file, findings) -> {
          Document document = workspace.document(file);
          marked.add(document.uri());
          editor.publishDiagnostics(
              new PublishDiagnosticsParams(
                  document.uri(), findings.stream().map(f -> shown(f, document)).toList()));
        });
    stale.removeAll(marked);
    stale.forEach(uri -> editor.publishDiagnostics(new PublishDiagnosticsParams(uri, List.of())));
  }

  private static org.eclipse.lsp4j.Diagnostic shown(Diagnostic finding, Document document) {
    return new org.eclipse.lsp4j.Diagnostic(
        document.range(finding.position()),
        finding.message(),
        finding.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
        "cento");
  }
}
