package dev.touchstone.cli.common;

import dev.touchstone.script.Source;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where a command's statements come from: files, the command line or standard input. */
public final class InputOptions {
  private static final String STANDARD_INPUT = "-";

  @Parameters(
      paramLabel = "FILE",
      description = "SQL files, read in order. With none, or -, standard input.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = {"-e", "--execute"},
      paramLabel = "SQL",
      description = "Statements to read after the files.")
  private List<String> texts = new ArrayList<>();

  @Mixin private final EncodingOption encoding = new EncodingOption();

  public List<Source> sources(Terminal terminal) {
    Source standardInput = Source.ofStream("<stdin>", terminal.in(), encoding());
    List<Source> sources = new ArrayList<>();
    for (Path file : files) {
      boolean isFile = !file.toString().equals(STANDARD_INPUT);
      sources.add(isFile ? Source.ofFile(file, encoding()) : standardInput);
    }
    texts.forEach(text -> sources.add(Source.ofText("<-e>", text)));
    return sources.isEmpty() ? List.of(standardInput) : sources;
  }

  /** Streams the statements of all sources, and shows each one's results before reading on. */
  public void forEachStatement(Terminal terminal, Source.StatementAction action)
      throws IOException {
    forEachStatement(terminal, () -> {}, action);
  }

  /** The same, and tells where a file begins. The statements of -e go on from the last file. */
  public void forEachStatement(Terminal terminal, Runnable beginFile, Source.StatementAction action)
      throws IOException {
    int begun = 0;
    for (Source source : sources(terminal)) {
      if (begun++ < files.size()) {
        beginFile.run();
      }
      source.forEachStatement(
          statement -> {
            action.accept(statement);
            terminal.flush();
          });
      terminal.noteEncoding(source);
    }
  }

  /** Whether the path leads to one of the files, by whatever name. */
  public boolean reads(Path path) throws IOException {
    for (Path file : files) {
      if (Files.exists(path) && Files.exists(file) && Files.isSameFile(path, file)) {
        return true;
      }
    }
    return false;
  }

  public Charset encoding() {
    return encoding.charset();
  }

  public List<Path> files() {
    return files;
  }
}
