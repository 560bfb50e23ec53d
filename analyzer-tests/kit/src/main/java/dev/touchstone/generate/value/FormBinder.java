package dev.touchstone.generate.value;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.config.SqlConf;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.function.Property;
import dev.touchstone.function.Signature;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import dev.touchstone.type.TimeType;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Asks the analyzer whether a text resolves over arguments of given types, and what it then is. */
final class FormBinder {
  /** What a text is a test of. */
  record Topic(String subject, String label, String family) {}

  /** A form, and whether an argument had to be converted for it. */
  record Bound(Form form, boolean isConverted) {}

  private static final Pattern QUERY = Pattern.compile("(SELECT|WITH) ");
  private static final Pattern CALL = Pattern.compile("(\\w+)\\(");
  private final List<Session> modes;
  private final FunctionTable table;

  FormBinder(SparkVersion version) {
    Session session = Session.empty(version);
    modes =
        Stream.of("true", "false")
            .map(ansi -> session.set(SqlConf.ANSI_ENABLED.key(), ansi).next())
            .toList();
    table = FunctionTable.of(session.settings());
  }

  /** Empty if neither mode resolves it with any of the first few constants. */
  Optional<Bound> bind(Topic topic, List<String> pieces, List<Form.Argument> arguments) {
    int attempts = arguments.stream().anyMatch(Form.Argument::mustBeConstant) ? Domain.ORDINARY : 1;
    for (int attempt = 0; attempt < attempts; attempt++) {
      String query = query(pieces, arguments, attempt);
      // Only casts resolve in one mode and not in the other often enough to ask twice.
      for (Session session : topic.family().equals("casts") ? modes : modes.subList(0, 1)) {
        if (session.analyze(query) instanceof Outcome.Resolved resolved) {
          return Optional.of(describe(topic, pieces, arguments, resolved));
        }
      }
    }
    return Optional.empty();
  }

  private static String query(List<String> pieces, List<Form.Argument> arguments, int attempt) {
    List<String> columns = new ArrayList<>();
    List<String> filling = new ArrayList<>();
    for (Form.Argument argument : arguments) {
      String column = Form.column(columns.size());
      filling.add(argument.mustBeConstant() ? argument.domain().value(attempt) : column);
      if (!argument.mustBeConstant()) {
        columns.add(", " + Domain.nullOf(argument.domain().type()) + " AS " + column);
      }
    }
    String text = Form.text(pieces, filling);
    String definition = "t AS (SELECT 1 AS id, 1 AS g" + String.join("", columns) + ")";
    return "WITH "
        + definition
        + (isQuery(pieces) ? " SELECT * FROM (" + text + ")" : " SELECT " + text + " FROM t");
  }

  private static boolean isQuery(List<String> pieces) {
    return QUERY.matcher(pieces.get(0)).lookingAt();
  }

  private Bound describe(
      Topic topic, List<String> pieces, List<Form.Argument> arguments, Outcome.Resolved query) {
    List<Node> nodes = QueryTree.nodesOf(query.plan());
    String text = String.join("?", pieces);
    Form.Kind kind;
    if (isQuery(pieces)) {
      kind = topic.family().equals("large") ? Form.Kind.LARGE_QUERY : Form.Kind.QUERY;
    } else if (text.contains(" OVER (")) {
      kind = Form.Kind.WINDOW;
    } else {
      kind =
          nodes.stream().anyMatch(Aggregate.class::isInstance)
              ? Form.Kind.AGGREGATE
              : Form.Kind.SCALAR;
    }
    Set<String> functions = new TreeSet<>(Set.of(topic.subject()));
    CALL.matcher(text)
        .results()
        .forEach(call -> functions.add(call.group(1).toLowerCase(Locale.ROOT)));
    functions.removeIf(name -> table.overloads(name).isEmpty());
    boolean isCertain = nodes.stream().noneMatch(FormBinder::isUncertain);
    DataType result = query.schema().fields().getLast().type();
    return new Bound(
        new Form(
            topic.subject(),
            topic.label(),
            topic.family(),
            kind,
            pieces,
            arguments,
            result,
            functions,
            isCertain),
        nodes.stream()
            .anyMatch(
                node ->
                    node instanceof Cast cast
                        && cast.isImplicit()
                        && !cast.keepsShape()
                        && !cast.child().isFoldable()));
  }

  private static boolean isUncertain(Node node) {
    return node instanceof Call call
        && (call.has(Trait.NONDETERMINISTIC)
            || Property.READS_SESSION.holdsFor(call)
            || (call.arguments().allSatisfy(Expression::isFoldable)
                && call.dataType().contains(type -> type.isDateTime() || type instanceof TimeType)
                && !((Signature) call.routine()).isEvaluable()));
  }
}
