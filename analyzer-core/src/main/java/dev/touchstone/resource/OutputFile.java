package dev.touchstone.resource;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * A file that a command was told to write. It replaces only an empty file or earlier output of its
 * own kind, and in one step, so that neither a slip on the command line nor a full disk loses
 * anything.
 *
 * @param kind such as "a page of explain"
 * @param beginning what every file of this kind begins with, in all releases
 */
public record OutputFile(Path path, String kind, Pattern beginning) {
  private static final int TELLING_BYTES = 1 << 12;
  private static final int MOST_LINKS = 40;

  /** Throws if {@link #write} would refuse. A command asks this before it does its work. */
  public void check() throws IOException {
    if (Files.isDirectory(path)) {
      throw failure("this is a folder, not a file");
    }
    if (Files.isRegularFile(path)) {
      if (Files.size(path) > 0 && !isOfItsKind()) {
        throw failure("this file is not " + kind + ", so it is not overwritten");
      }
      if (!Files.isWritable(path)) {
        throw new AccessDeniedException(path.toString());
      }
    } else if (!Files.exists(path) && !Files.isDirectory(target().resolveSibling("."))) {
      throw failure("its folder does not exist");
    }
  }

  /** Writes UTF-8. A link stays a link, and a device or a pipe is written to as it is. */
  public void write(String text) throws IOException {
    check();
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    try {
      if (Files.exists(path) && !Files.isRegularFile(path)) {
        Files.write(path, bytes, StandardOpenOption.WRITE);
      } else {
        replace(target(), bytes);
      }
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(path.toString());
    } catch (IOException e) {
      throw failure("it could not be written: " + e.getMessage());
    }
  }

  private static void replace(Path target, byte[] bytes) throws IOException {
    Path draft = Files.createFile(target.resolveSibling(".touchstone-" + UUID.randomUUID()));
    try {
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      Files.write(draft, bytes, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private boolean isOfItsKind() throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      String start = new String(in.readNBytes(TELLING_BYTES), StandardCharsets.UTF_8);
      return beginning.matcher(start).lookingAt();
    }
  }

  /** Where links lead, whether or not a file is there yet. */
  private Path target() throws IOException {
    Path target = path;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw failure("its links lead in a circle");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private IOException failure(String cause) {
    return new IOException(path + ": " + cause);
  }
}
