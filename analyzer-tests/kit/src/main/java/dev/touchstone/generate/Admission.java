package dev.touchstone.generate;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.generate.call.LoadedCatalog;
import dev.touchstone.generate.model.Aim;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.parse.Parser;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Node;
import dev.touchstone.version.SparkVersion;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Keeps out of statements what a version of Spark lacks and what an aim leaves out, so that no form
 * need say what it uses.
 */
final class Admission {
  private static final int MOST_ATTEMPTS = 50;

  private Admission() {}

  /**
   * The first statement of the writer's that the profile admits. The set-up is asked for its types.
   */
  static <T> T first(
      Profile profile, List<String> setUp, Supplier<T> writer, Function<T, String> text) {
    T written = writer.get();
    for (int attempt = 1;
        attempt < MOST_ATTEMPTS && !admits(profile, setUp, text.apply(written));
        attempt++) {
      written = writer.get();
    }
    return written;
  }

  static boolean admits(Profile profile, List<String> setUp, String sql) {
    return !lacks(profile.version(), sql)
        && (profile.aim().without().stream().allMatch(name -> Feature.named(name).isPresent())
            || !holdsWhatIsLeftOut(profile, setUp, sql));
  }

  private static boolean holdsWhatIsLeftOut(Profile profile, List<String> setUp, String sql) {
    Aim rest = new Aim(Set.of(), profile.aim().without());
    Stream<Node> resolved =
        LoadedCatalog.of(setUp, profile.version()).analyze(sql) instanceof Outcome.Resolved query
            ? QueryTree.nodesOf(query.plan()).stream()
            : Stream.empty();
    return functionsIn(sql).stream().anyMatch(name -> !rest.allowsFunction(name))
        || resolved.anyMatch(
            node ->
                (node instanceof Call call && !rest.allowsFunction(call.routine().name()))
                    || ((node instanceof Call || node instanceof Literal || node instanceof Cast)
                        && !rest.admits(((Expression) node).dataType())));
  }

  /** The functions that a statement calls by name, in lower case. */
  static Set<String> functionsIn(String sql) {
    try {
      return new TreeSet<>(
          Parser.parse(sql, Settings.of(Dialect.LATEST))
              .queries()
              .flatCollect(QueryTree::nodesOf)
              .selectInstancesOf(UnresolvedFunction.class)
              .collect(call -> call.nameParts().getLast().toLowerCase(Locale.ROOT))
              .castToList());
    } catch (FaultException e) {
      return Set.of();
    }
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
