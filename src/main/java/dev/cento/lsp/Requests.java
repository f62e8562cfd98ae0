package dev.cento.lsp;

import dev.cento.diagnostic.InputException;
import dev.cento.syntax.Books;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;

/** Hands each of the editor's messages about a file to the class that deals with it. */
final class Requests implements TextDocumentService {
  private final Workspace workspace;
  private final Publisher publisher;

  Requests(Workspace workspace, Publisher publisher) {
    this.workspace = workspace;
    this.publisher = publisher;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    workspace.put(
        Document.of(params.getTextDocument().getUri(), params.getTextDocument().getText()));
    publisher.changed();
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    String uri = params.getTextDocument().getUri();
    params.getContentChanges().forEach(change -> workspace.put(Document.of(uri, change.getText())));
    publisher.changed();
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    workspace.refresh();
    publisher.changed();
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    workspace.close(params.getTextDocument().getUri());
    publisher.changed();
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return atCursor(params, cursor -> Either.forLeft(Completions.at(cursor)));
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return atCursor(params, cursor -> Hovers.at(cursor).orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return atCursor(params, cursor -> Either.forLeft(Definitions.at(cursor, workspace)));
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    return about(
        params.getTextDocument(),
        document ->
            Outline.of(document).stream()
                .map(Either::<SymbolInformation, DocumentSymbol>forRight)
                .toList());
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
    return about(params.getTextDocument(), Requests::formatted);
  }

  private static List<TextEdit> formatted(Document document) {
    try {
      String text =
          Books.reprint(
              Books.parse(document.path().toString(), document.text()).book(), document.path());
      return text.equals(String.join("\n", document.lines()))
          ? List.of()
          : List.of(new TextEdit(document.lines(0, document.lines().size() - 1), text));
    } catch (InputException halfWritten) {
      // The diagnostics already show why.
      return List.of();
    }
  }

  private <T> CompletableFuture<T> atCursor(
      TextDocumentPositionParams params, Function<Cursor, T> answer) {
    return about(
        params.getTextDocument(),
        document ->
            answer.apply(
                Cursor.at(
                    document, params.getPosition(), workspace.readableAnalysis(document.path()))));
  }

  private <T> CompletableFuture<T> about(
      TextDocumentIdentifier file, Function<Document, T> answer) {
    // Taken now, since the editor may send a newer version before the answer is ready.
    Document document = workspace.document(Document.pathOf(file.getUri()));
    return CompletableFuture.supplyAsync(() -> answer.apply(document));
  }
}
