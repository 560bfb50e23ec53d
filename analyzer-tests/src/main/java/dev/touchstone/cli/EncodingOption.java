package dev.touchstone.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Option;

/** How a command decodes the files that it reads. */
final class EncodingOption {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of files that are not Unicode, such as windows-1252.")
  private Charset encoding = StandardCharsets.UTF_8;

  Charset charset() {
    return encoding;
  }
}
