package dev.touchstone.project;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__IN_SUBQUERY_DATA_TYPE_MISMATCH;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__IN_SUBQUERY_LENGTH_MISMATCH;
import static dev.touchstone.error.Condition.INVALID_DEFAULT_VALUE__SUBQUERY_EXPRESSION;
import static dev.touchstone.error.Condition.INVALID_SUBQUERY_EXPRESSION__SCALAR_SUBQUERY_RETURN_MORE_THAN_ONE_OUTPUT_COLUMN;
import static dev.touchstone.error.Condition.SCALAR_SUBQUERY_IS_IN_GROUP_BY_OR_AGGREGATE_FUNCTION;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__CORRELATED_REFERENCE;

import dev.touchstone.analyzer.Session;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import dev.touchstone.report.Problem;
import dev.touchstone.tree.Origin;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;

/**
 * Finds the mistakes that a faulty condition hides. The analysis does not go on above an operator
 * with a mistake, but WHERE, ON and HAVING give the same columns whatever their condition. So such
 * a condition is overwritten with a true one of the same length, and the statement is analyzed
 * again.
 */
final class HiddenMistakes {
  private static final String TRUE = "1=1";

  /** Each round goes up by one faulty condition, and costs one analysis. */
  private static final int MOST_ROUNDS = 10;

  private HiddenMistakes() {}

  /** The faults that the statement's analysis found, and then those that they hid. */
  static List<Fault> addedTo(List<Fault> found, String sql, Session session) {
    if (found.stream()
        .allMatch(fault -> fault.stage() == Fault.Stage.PARSE || fault.isUnsupported())) {
      return found;
    }
    List<Origin> conditions = conditionsIn(sql, session.settings());
    Set<Fault> faults = new LinkedHashSet<>(found);
    String text = sql;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      String mended =
          withTrue(
              text, faults.stream().flatMap(fault -> around(fault, conditions).stream()).toList());
      if (mended.equals(text)) {
        break;
      }
      text = mended;
      Problem.faultsOf(session.analyze(mended)).stream()
          .filter(HiddenMistakes::holdsWhateverTheCondition)
          .map(fault -> fault.origin().text().equals(mended) ? movedTo(sql, fault) : fault)
          .forEach(faults::add);
    }
    return List.copyOf(faults);
  }

  /** What a correlated subquery may do depends on its conditions. */
  private static boolean holdsWhateverTheCondition(Fault fault) {
    return fault.stage() != Fault.Stage.PARSE
        && !fault.isUnsupported()
        && !fault
            .condition()
            .isKinOf(UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__CORRELATED_REFERENCE)
        && !fault.is(
            INVALID_SUBQUERY_EXPRESSION__SCALAR_SUBQUERY_RETURN_MORE_THAN_ONE_OUTPUT_COLUMN,
            SCALAR_SUBQUERY_IS_IN_GROUP_BY_OR_AGGREGATE_FUNCTION,
            DATATYPE_MISMATCH__IN_SUBQUERY_LENGTH_MISMATCH,
            DATATYPE_MISMATCH__IN_SUBQUERY_DATA_TYPE_MISMATCH,
            INVALID_DEFAULT_VALUE__SUBQUERY_EXPRESSION);
  }

  /** In the order of the text, so each comes before those inside it. */
  private static List<Origin> conditionsIn(String sql, Settings settings) {
    List<Origin> conditions = new ArrayList<>();
    for (Cursor in = new Cursor(sql, settings); !in.atEnd(); ) {
      Token keyword = in.next();
      if (keyword == Token.WHERE || keyword == Token.ON || keyword == Token.HAVING) {
        int mark = in.mark();
        int start = in.start();
        if (readsExpression(in)) {
          conditions.add(in.from(start));
        }
        in.reset(mark);
      }
    }
    return conditions;
  }

  /** The keywords are not reserved, so anything may follow one. */
  private static boolean readsExpression(Cursor in) {
    try {
      return in.attempt(() -> ExpressionParser.expression(in)) != null;
    } catch (FaultException unsupported) {
      return false;
    }
  }

  /** The innermost condition in which the fault lies. */
  private static Optional<Origin> around(Fault fault, List<Origin> conditions) {
    Origin place = fault.origin();
    return conditions.stream()
        .filter(
            each ->
                each.start() <= place.start()
                    && place.end() <= each.end()
                    && each.text().equals(place.text()))
        .reduce((outer, inner) -> inner);
  }

  private static String withTrue(String sql, List<Origin> conditions) {
    StringBuilder text = new StringBuilder(sql);
    // An inner condition goes first, to be covered by the one around it.
    for (Origin condition : Lists.mutable.ofAll(conditions).sortThisByInt(each -> -each.start())) {
      int spare = condition.end() - condition.start() - TRUE.length();
      if (spare >= 0) {
        text.replace(condition.start(), condition.end(), TRUE + " ".repeat(spare));
      }
    }
    return text.toString();
  }

  private static Fault movedTo(String sql, Fault fault) {
    return fault.at(new Origin(sql, fault.origin().start(), fault.origin().end()));
  }
}
