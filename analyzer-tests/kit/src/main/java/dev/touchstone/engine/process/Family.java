package dev.touchstone.engine.process;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A process and those that it starts, which end when it does. An orphan is nobody's descendant, so
 * they get a process group where the system has {@code setsid}, and are also noted while it lives.
 */
public final class Family {
  private static final Optional<String> SETSID =
      Stream.of("/usr/bin/setsid", "/bin/setsid")
          .filter(program -> Files.isExecutable(Path.of(program)))
          .findFirst();
  private static final int MILLISECONDS_BETWEEN_COUNTS = 500;
  private static final int SECONDS_TO_DIE = 5;

  private final Process head;
  private final Set<ProcessHandle> members = ConcurrentHashMap.newKeySet();
  private final CompletableFuture<Void> ended;

  /** Starts the command. */
  public Family(ProcessBuilder command) throws IOException {
    List<String> words = new ArrayList<>(SETSID.stream().toList());
    words.addAll(command.command());
    head = command.command(words).start();
    ended = CompletableFuture.runAsync(this::watch, Family::inBackground);
  }

  public Process head() {
    return head;
  }

  /** Gives the head a moment to heed the end of its input, and returns when all are killed. */
  public void end() {
    count();
    // Closing blocks while a request is stuck in a full pipe.
    inBackground(this::endInput);
    if (!endsWithin(1000)) {
      head.toHandle().destroyForcibly();
    }
    ended.copy().completeOnTimeout(null, SECONDS_TO_DIE, TimeUnit.SECONDS).join();
  }

  public boolean endsWithin(int milliseconds) {
    try {
      return head.waitFor(milliseconds, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return !head.isAlive();
    }
  }

  /** Kills at once, since an orphan that holds the output open makes a death look like a hang. */
  private void watch() {
    while (!endsWithin(MILLISECONDS_BETWEEN_COUNTS)) {
      count();
    }
    members.forEach(ProcessHandle::destroyForcibly);
    if (SETSID.isPresent()) {
      killGroup();
    }
  }

  private void count() {
    members.removeIf(member -> !member.isAlive());
    if (head.isAlive()) {
      head.descendants().forEach(members::add);
    }
  }

  private void killGroup() {
    try {
      new ProcessBuilder("sh", "-c", "kill -s KILL -- -" + head.pid())
          .redirectError(Redirect.DISCARD)
          .start()
          .onExit()
          .join();
    } catch (IOException e) {
      System.err.println("An engine's processes may still run: " + e.getMessage());
    }
  }

  private void endInput() {
    try {
      head.getOutputStream().close();
    } catch (IOException e) {
      // The process has stopped reading, which is all that closing would have told it.
    }
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "engine-family");
    thread.setDaemon(true);
    thread.start();
  }
}
