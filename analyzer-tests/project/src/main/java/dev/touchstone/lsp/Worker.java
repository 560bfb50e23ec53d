package dev.touchstone.lsp;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.config.Redaction;
import dev.touchstone.report.Unreadable;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** Does all of the server's work on one thread, in order. No failure of a job ends it. */
final class Worker {
  /** Work that may read files. */
  @FunctionalInterface
  interface Job<T> {
    @Nullable T run(Workspaces workspaces) throws IOException;
  }

  /** A job without a result. */
  @FunctionalInterface
  interface Chore {
    void run(Workspaces workspaces) throws IOException;
  }

  private final ExecutorService thread = Executors.newSingleThreadExecutor(LargeStack::newThread);
  private final LanguageClient client;
  private final Workspaces workspaces;
  private String lastComplaint = "";

  Worker(LanguageClient client, List<String> rootUris) {
    this.client = client;
    this.workspaces = new Workspaces(client, rootUris);
  }

  /** A job that fails answers null. */
  <T> CompletableFuture<T> ask(Job<T> job) {
    return CompletableFuture.supplyAsync(() -> attempt(job), thread);
  }

  void tell(Chore chore) {
    thread.execute(
        () ->
            attempt(
                all -> {
                  chore.run(all);
                  return null;
                }));
  }

  /** Finishes what was asked, so that a script that pipes its requests in gets its answers. */
  void stop() {
    CompletableFuture.runAsync(() -> {}, thread).join();
    thread.shutdownNow();
  }

  private <T> @Nullable T attempt(Job<T> job) {
    try {
      return job.run(workspaces);
    } catch (IOException e) {
      // A wrong project file fails at every keystroke.
      String complaint = Redaction.text(Unreadable.describe(e));
      if (!complaint.equals(lastComplaint)) {
        client.showMessage(new MessageParams(MessageType.Error, "touchstone: " + complaint));
      }
      lastComplaint = complaint;
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      client.logMessage(
          new MessageParams(
              MessageType.Error, Redaction.text(e + " at " + Arrays.toString(e.getStackTrace()))));
    }
    return null;
  }
}
