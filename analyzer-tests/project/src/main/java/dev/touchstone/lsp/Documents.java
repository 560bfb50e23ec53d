package dev.touchstone.lsp;

import dev.touchstone.project.settings.ProjectFile;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;

/** The protocol's requests and notifications about one document. */
final class Documents implements TextDocumentService {
  private final Supplier<Worker> worker;

  /**
   * The newest text of each document that has yet to be analyzed. Keystrokes that pile up count
   * once.
   */
  private final Map<String, String> unseen = new ConcurrentHashMap<>();

  Documents(Supplier<Worker> worker) {
    this.worker = worker;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams event) {
    change(event.getTextDocument().getUri(), event.getTextDocument().getText());
  }

  @Override
  public void didChange(DidChangeTextDocumentParams event) {
    event
        .getContentChanges()
        .forEach(change -> change(event.getTextDocument().getUri(), change.getText()));
  }

  private void change(String uri, String text) {
    unseen.put(uri, text);
    worker
        .get()
        .tell(
            all -> {
              String newest = unseen.remove(uri);
              if (newest != null && !uri.endsWith(ProjectFile.NAME)) {
                all.change(all.pathOf(uri), newest);
              }
            });
  }

  @Override
  public void didClose(DidCloseTextDocumentParams event) {
    String uri = event.getTextDocument().getUri();
    unseen.remove(uri);
    worker
        .get()
        .tell(
            all -> {
              if (!all.isOnDisk(all.pathOf(uri))) {
                all.close(all.pathOf(uri));
              }
            });
  }

  @Override
  public void didSave(DidSaveTextDocumentParams event) {
    if (event.getTextDocument().getUri().endsWith(ProjectFile.NAME)) {
      worker.get().tell(Workspaces::reload);
    }
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams request) {
    return worker.get().ask(all -> navigation(all, request).hover(request.getPosition()));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams request) {
    return worker
        .get()
        .ask(all -> Either.forLeft(navigation(all, request).definitions(request.getPosition())));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams request) {
    return worker
        .get()
        .ask(
            all ->
                navigation(all, request)
                    .references(
                        request.getPosition(), request.getContext().isIncludeDeclaration()));
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams request) {
    return worker
        .get()
        .ask(
            all -> {
              Path file = all.pathOf(request.getTextDocument().getUri());
              return Either.forLeft(new Completion(all.of(file), file).at(request.getPosition()));
            });
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams request) {
    return worker
        .get()
        .ask(
            all -> {
              String uri = request.getTextDocument().getUri();
              Path file = all.pathOf(uri);
              Lines lines = all.of(file).linesOf(file);
              SourceStatement.Position start = lines.fromEditor(request.getRange().getStart());
              SourceStatement.Position end = lines.fromEditor(request.getRange().getEnd());
              return all.of(file).problemsOf(file).stream()
                  .filter(
                      problem ->
                          problem.start().compareTo(end) <= 0
                              && start.compareTo(problem.end()) <= 0)
                  .flatMap(problem -> Diagnostics.fixes(problem, lines, uri).stream())
                  .map(Either::<Command, CodeAction>forRight)
                  .toList();
            });
  }

  private static Navigation navigation(Workspaces all, TextDocumentPositionParams request)
      throws IOException {
    Path file = all.pathOf(request.getTextDocument().getUri());
    return new Navigation(all.of(file), file, all::uriOf);
  }
}
