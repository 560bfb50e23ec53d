package dev.touchstone.lsp;

import dev.touchstone.report.Version;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DynamicRegistrationCapabilities;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The language server's life: what it offers, how it starts, and how it ends. */
public final class Server implements LanguageServer {
  private static final String WATCHED = "**/*.{sql,hql,ddl,py,ipynb,json,toml,baseline}";

  private final Documents documents = new Documents(this::worker);
  private final AtomicBoolean awaitsReload = new AtomicBoolean();
  private @Nullable LanguageClient client;
  private volatile @Nullable Worker worker;
  private boolean canWatch;
  private boolean isShutDown;
  private boolean isEnded;

  private Server() {}

  /**
   * Serves until the editor says to exit, or the input ends. Returns whether it was shut down
   * first.
   */
  public static boolean serve(InputStream in, OutputStream out) throws IOException {
    Server server = new Server();
    Map<String, JsonRpcMethod> methods =
        new HashMap<>(ServiceEndpoints.getSupportedMethods(LanguageServer.class));
    methods.putAll(ServiceEndpoints.getSupportedMethods(LanguageClient.class));
    MessageJsonHandler json = new MessageJsonHandler(methods);
    MessageConsumer output = new StreamMessageConsumer(out, json);
    RemoteEndpoint editor = new RemoteEndpoint(output, ServiceEndpoints.toEndpoint(server));
    json.setMethodProvider(editor);
    server.client = ServiceEndpoints.toServiceObject(editor, LanguageClient.class);
    Frames frames = new Frames(in);
    for (String message = frames.next();
        message != null;
        message = server.isEnded ? null : frames.next()) {
      try {
        editor.consume(json.parseMessage(message));
      } catch (MessageIssueException e) {
        editor.handle(e.getRpcMessage(), e.getIssues());
      } catch (RuntimeException | StackOverflowError e) {
        ResponseMessage refusal = new ResponseMessage();
        refusal.setError(
            new ResponseError(
                ResponseErrorCode.ParseError, "This is no message of the protocol.", null));
        output.consume(refusal);
      }
    }
    Optional.ofNullable(server.worker).ifPresent(Worker::stop);
    return server.isShutDown;
  }

  private Worker worker() {
    Worker started = worker;
    if (started == null) {
      throw new ResponseErrorException(
          new ResponseError(
              ResponseErrorCode.ServerNotInitialized, "Send initialize first.", null));
    }
    return started;
  }

  @Override
  @SuppressWarnings("deprecation") // Some editors give only rootUri.
  public CompletableFuture<InitializeResult> initialize(InitializeParams request) {
    List<String> roots =
        request.getWorkspaceFolders() == null
            ? Stream.ofNullable(request.getRootUri()).toList()
            : request.getWorkspaceFolders().stream().map(WorkspaceFolder::getUri).toList();
    worker = new Worker(Objects.requireNonNull(client), roots);
    canWatch =
        Optional.ofNullable(request.getCapabilities())
            .map(ClientCapabilities::getWorkspace)
            .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
            .map(DynamicRegistrationCapabilities::getDynamicRegistration)
            .orElse(false);
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Full);
    sync.setSave(true);
    ServerCapabilities offers = new ServerCapabilities();
    offers.setPositionEncoding(PositionEncodingKind.UTF16);
    offers.setTextDocumentSync(sync);
    offers.setHoverProvider(true);
    offers.setDefinitionProvider(true);
    offers.setReferencesProvider(true);
    offers.setCodeActionProvider(true);
    offers.setCompletionProvider(new CompletionOptions(false, List.of(".")));
    return CompletableFuture.completedFuture(
        new InitializeResult(offers, new ServerInfo("touchstone", Version.current())));
  }

  @Override
  public void initialized(InitializedParams event) {
    if (canWatch) {
      var files =
          new DidChangeWatchedFilesRegistrationOptions(
              List.of(new FileSystemWatcher(Either.forLeft(WATCHED))));
      var unused =
          Objects.requireNonNull(client)
              .registerCapability(
                  new RegistrationParams(
                      List.of(
                          new Registration("files", "workspace/didChangeWatchedFiles", files))));
    }
    worker().tell(Workspaces::start);
  }

  /** The protocol's notifications about what is not a document. */
  private final class Disk implements WorkspaceService {
    /** A checkout changes many files at once, and one reload serves them all. */
    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams event) {
      worker()
          .tell(
              all -> {
                if (event.getChanges().stream()
                        .anyMatch(change -> all.isOnDisk(all.pathOf(change.getUri())))
                    && !awaitsReload.getAndSet(true)) {
                  worker()
                      .tell(
                          later -> {
                            awaitsReload.set(false);
                            later.reload();
                          });
                }
              });
    }

    /** All settings are the project file's. */
    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams event) {}
  }

  @Override
  public void setTrace(SetTraceParams event) {}

  /** Answers once all that was sent before has been answered. */
  @Override
  public CompletableFuture<Object> shutdown() {
    isShutDown = true;
    return worker().ask(all -> null);
  }

  @Override
  public void exit() {
    isEnded = true;
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return documents;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return new Disk();
  }
}
