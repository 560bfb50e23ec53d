package dev.touchstone.generate;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.parse.Parser;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.version.SparkVersion;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Keeps what a version of Spark lacks out of its statements, so that no form need say since when it
 * exists.
 */
final class VersionGate {
  private static final int MOST_ATTEMPTS = 50;

  private VersionGate() {}

  /** The first statement that the writer gives whose syntax and functions the version has. */
  static <T> T first(SparkVersion version, Supplier<T> writer, Function<T, String> text) {
    T written = writer.get();
    for (int attempt = 1;
        attempt < MOST_ATTEMPTS && lacks(version, text.apply(written));
        attempt++) {
      written = writer.get();
    }
    return written;
  }

  /** Only the grammar and the names of functions are asked, so no fault of analysis is hidden. */
  private static boolean lacks(SparkVersion version, String sql) {
    if (version.equals(SparkVersion.LATEST)) {
      return false;
    }
    Dialect dialect = Dialect.of(version);
    try {
      return Parser.parse(sql, Settings.of(dialect))
          .queries()
          .flatCollect(QueryTree::nodesOf)
          .anySatisfy(
              node ->
                  node instanceof UnresolvedFunction call
                      && isKnown(call, Dialect.LATEST)
                      && !isKnown(call, dialect));
    } catch (FaultException e) {
      return true;
    }
  }

  private static boolean isKnown(UnresolvedFunction call, Dialect dialect) {
    return FunctionTable.of(dialect)
        .overloads(call.nameParts().getLast().toLowerCase(Locale.ROOT))
        .anySatisfy(
            signature ->
                signature.fewestArguments() <= call.arguments().size()
                    && call.arguments().size() <= signature.mostArguments());
  }
}
