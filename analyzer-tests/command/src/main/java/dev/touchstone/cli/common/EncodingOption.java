package dev.touchstone.cli.common;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** How a command decodes the files that it reads. */
public final class EncodingOption {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = ByName.class,
      description = "The encoding of files that are not Unicode, such as windows-1252.")
  private @Nullable Charset encoding;

  public Charset charset() {
    return encoding == null ? StandardCharsets.UTF_8 : encoding;
  }

  public @Nullable Charset given() {
    return encoding;
  }

  /** Picocli's own message for an unknown name quotes a Java exception. */
  public static final class ByName implements CommandLine.ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        return Charset.forName(name);
      } catch (IllegalArgumentException unknown) {
        throw new CommandLine.TypeConversionException("there is no encoding named '" + name + "'");
      }
    }
  }
}
