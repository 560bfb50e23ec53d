package dev.touchstone.cli.common;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.platform.PlatformName;
import dev.touchstone.project.CatalogLoader;
import dev.touchstone.project.settings.Layer;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.project.settings.Sessions;
import dev.touchstone.script.UnreadableInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The catalog and the settings with which a command starts. */
public final class SessionOptions {
  @Mixin private final VersionOption spark = new VersionOption();

  @Option(
      names = "--catalog",
      paramLabel = "PATH",
      description = "A file or folder of DDL or JSON schemas, to load first.")
  private List<Path> catalogs = new ArrayList<>();

  @Option(
      names = "--platform",
      split = ",",
      paramLabel = "NAME",
      description = "What Spark has beside its own: ${COMPLETION-CANDIDATES}.")
  private List<PlatformName> platforms = new ArrayList<>();

  @Option(names = "--conf", paramLabel = "KEY=VALUE", description = "Sets a Spark setting.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--var",
      paramLabel = "NAME=TEXT",
      description = "The text that stands for $${NAME}.")
  private Map<String, String> variables = new LinkedHashMap<>();

  @Option(
      names = "--udf",
      paramLabel = "SIGNATURE",
      description = "Declares a function, such as 'mask_email(STRING) RETURNS STRING'.")
  private List<String> functions = new ArrayList<>();

  /** The session for a command that reads its input as one script. */
  public Session session(InputOptions input) throws IOException {
    return session(input.encoding(), input.files());
  }

  public Session session(Charset encoding) throws IOException {
    return session(encoding, List.of());
  }

  /** Applies the settings, declares the functions, then loads the catalog. */
  public Session session(Charset encoding, List<Path> inputs) throws IOException {
    Session session = CatalogLoader.load(settings(encoding, MarkerValues.NONE), inputs);
    return platforms.isEmpty() ? session : session.lenient(Set.copyOf(platforms));
  }

  /** The options, as what overrides a project file. */
  public ProjectSettings settings(@Nullable Charset encoding, MarkerValues markers)
      throws IOException {
    for (String signature : functions) {
      Sessions.declare(Session.empty(spark.version()), "--udf " + signature, signature);
    }
    return ProjectSettings.ofOptions(
        spark.given(),
        Set.copyOf(platforms),
        catalogs,
        functions,
        markers,
        List.of(new Layer(null, encoding, null, variables, settings)));
  }

  /** The next session. A rejection at the place stops the command. */
  public static Session notRejected(String place, Outcome outcome) throws UnreadableInputException {
    if (outcome instanceof Outcome.Rejected rejected) {
      throw new UnreadableInputException(place, rejected.error().message());
    }
    return outcome.next();
  }
}
