package dev.touchstone.command.write;

import static dev.touchstone.error.Condition.CODEC_NOT_AVAILABLE__WITH_AVAILABLE_CODECS_SUGGESTION;

import dev.touchstone.catalog.Table;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Origin;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The compression that a table's OPTIONS may ask for. Spark looks at it only when it writes. */
final class Codecs {
  /** The options that name a format's codec, of which the first one set counts, and its codecs. */
  private record Choice(List<String> options, List<String> codecs) {}

  private static final List<String> OF_TEXT =
      List.of("bzip2", "deflate", "uncompressed", "snappy", "none", "lz4", "gzip");

  private static final Map<String, Choice> BY_FORMAT =
      Map.of(
          "parquet",
              new Choice(
                  List.of("compression", "parquet.compression"),
                  List.of(
                      "brotli",
                      "uncompressed",
                      "lzo",
                      "snappy",
                      "lz4_raw",
                      "none",
                      "zstd",
                      "lz4",
                      "gzip")),
          "orc",
              new Choice(
                  List.of("compression", "orc.compress"),
                  List.of(
                      "brotli", "uncompressed", "lz4", "lzo", "snappy", "zlib", "none", "zstd")),
          "csv", new Choice(List.of("compression", "codec"), OF_TEXT),
          "xml", new Choice(List.of("compression"), OF_TEXT),
          "json", new Choice(List.of("compression"), OF_TEXT),
          "text", new Choice(List.of("compression"), OF_TEXT));

  /** Whether these work depends on what is installed beside Spark, or on its release. */
  private static final Set<String> OPTIONAL = Set.of("brotli", "lzo", "lz4raw");

  private Codecs() {}

  static void check(Table table) {
    Choice choice = BY_FORMAT.get(table.provider());
    if (choice != null) {
      choice.options().stream()
          .map(option -> table.property(TableLayout.OPTION + option))
          .filter(codec -> !codec.isEmpty())
          .findFirst()
          .ifPresent(codec -> check(codec, choice));
    }
  }

  private static void check(String codec, Choice choice) {
    String name = codec.toLowerCase(Locale.ROOT);
    if (OPTIONAL.contains(name) || name.contains(".")) {
      throw Fault.unsupported(Feature.COMPRESSION_CODEC, Origin.NONE, codec).raise();
    }
    if (!choice.codecs().contains(name)) {
      throw Fault.execution(
              CODEC_NOT_AVAILABLE__WITH_AVAILABLE_CODECS_SUGGESTION,
              codec,
              String.join(", ", choice.codecs()))
          .raise();
    }
  }
}
