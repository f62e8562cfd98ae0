package dev.cento.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The life of one connection to an editor. */
public final class Server implements LanguageServer, WorkspaceService {
  /**
   * All that an open rulebook can draw on: includes, tables, and the record of what was learned.
   */
  private static final String WATCHED = "**/*.{cento,yaml,yml,csv,tsv,xlsx,learned}";

  private final Workspace workspace = new Workspace();
  private final Publisher publisher = new Publisher(workspace);
  private final Requests requests = new Requests(workspace, publisher);
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile boolean shutDown;
  private volatile boolean canWatch;
  private volatile @Nullable LanguageClient client;

  private Server() {}

  /**
   * Serves until the editor says {@code exit} or goes away, and tells whether it shut down first.
   */
  public static boolean serve(InputStream in, OutputStream out) {
    Server server = new Server();
    Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, in, out);
    server.client = launcher.getRemoteProxy();
    server.publisher.connect(launcher.getRemoteProxy());
    Future<?> listening = launcher.startListening();
    Thread watcher = new Thread(() -> server.exitAfter(listening));
    watcher.setDaemon(true);
    watcher.start();
    return server.ended.join();
  }

  private void exitAfter(Future<?> listening) {
    try {
      listening.get();
      exit();
    } catch (InterruptedException | ExecutionException e) {
      ended.completeExceptionally(e);
    }
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    canWatch =
        Optional.ofNullable(params.getCapabilities())
            .map(ClientCapabilities::getWorkspace)
            .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
            .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
            .orElse(false);
    ServerCapabilities can = new ServerCapabilities();
    can.setTextDocumentSync(TextDocumentSyncKind.Full);
    can.setCompletionProvider(new CompletionOptions(false, List.of("{", "<", ":", "=", "(")));
    can.setHoverProvider(true);
    can.setDefinitionProvider(true);
    can.setDocumentSymbolProvider(true);
    can.setDocumentFormattingProvider(true);
    return CompletableFuture.completedFuture(new InitializeResult(can, new ServerInfo("cento")));
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // If the editor declines, each edit still rereads.
  public void initialized(InitializedParams params) {
    LanguageClient editor = client;
    if (editor != null && canWatch) {
      var files =
          new DidChangeWatchedFilesRegistrationOptions(
              List.of(new FileSystemWatcher(Either.forLeft(WATCHED))));
      editor.registerCapability(
          new RegistrationParams(
              List.of(new Registration("files", "workspace/didChangeWatchedFiles", files))));
    }
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    shutDown = true;
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    ended.complete(shutDown);
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return requests;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return this;
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    workspace.refresh();
    publisher.changed();
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    // There are no settings.
  }

  @Override
  public void setTrace(SetTraceParams params) {
    // Nothing is traced; the default would log an exception.
  }
}
