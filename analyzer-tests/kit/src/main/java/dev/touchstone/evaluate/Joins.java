package dev.touchstone.evaluate;

import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__UNSUPPORTED_CORRELATED_EXPRESSION_IN_JOIN_CONDITION;

import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.SqlText;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Generate;
import dev.touchstone.plan.InSubquery;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.plan.join.LateralJoin;
import dev.touchstone.tree.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Evaluates the operators that pair rows, by nested loops over what an {@link Index} leaves. */
final class Joins {
  private record Indexed(List<Row> rows, Index index) {}

  private Joins() {}

  /**
   * A filter pairs rows too: those of the joins below it, and in a subquery each outer row with its
   * input.
   */
  static List<Row> filter(Filter filter, Frame frame) {
    Plan child = filter.child();
    List<Expression> conjuncts = Index.conjuncts(filter.condition());
    List<Row> candidates;
    if (filter.condition().has(Trait.OUTER_REFERENCE) && !child.has(Trait.OUTER_REFERENCE)) {
      Indexed input =
          frame
              .memo()
              .of(
                  filter,
                  child,
                  Indexed.class,
                  frame.choices(),
                  () -> {
                    List<Row> rows = Operators.rows(child, frame);
                    return new Indexed(rows, new Index(rows, child.output(), conjuncts, frame));
                  });
      candidates = input.index().candidates(frame).stream().map(input.rows()::get).toList();
    } else {
      candidates = input(child, conjuncts, frame);
    }
    return candidates.stream()
        .filter(row -> frame.at(child.output(), row).holds(filter.condition()))
        .toList();
  }

  /** The plan's rows, but perhaps for some that fail a condition which is tested further up. */
  private static List<Row> input(Plan plan, List<Expression> later, Frame frame) {
    return plan instanceof Join join
            && (join.type() == JoinType.INNER || join.type() == JoinType.CROSS)
        ? join(
            join,
            later.stream().filter(part -> Index.readsOnly(part, join.output())).toList(),
            frame)
        : Operators.rows(plan, frame);
  }

  static List<Row> join(Join join, List<Expression> later, Frame frame) {
    if (join.type() != JoinType.CROSS && !frame.settings().get(SqlConf.CROSS_JOINS)) {
      // Spark then refuses a join that its optimizer leaves without a condition.
      throw Fault.unsupported(Feature.SETTING, join.origin(), SqlConf.CROSS_JOINS.key()).raise();
    }
    join.condition().ifPresent(condition -> refuseSubqueryOfBoth(condition, join));
    List<Row> left = input(join.left(), later, frame);
    List<Row> right = input(join.right(), later, frame);
    ImmutableList<Attribute> rightColumns = join.right().output();
    List<Expression> conjuncts = new ArrayList<>(later);
    join.condition().map(Index::conjuncts).ifPresent(conjuncts::addAll);
    Index index = new Index(right, rightColumns, conjuncts, frame);
    boolean[] matched = new boolean[right.size()];
    List<Row> result = new ArrayList<>();
    for (Row row : left) {
      Frame leftFrame = frame.at(join.left().output(), row);
      List<Row> partners = new ArrayList<>();
      for (int i : index.candidates(leftFrame)) {
        if (matches(join.condition(), leftFrame.at(rightColumns, right.get(i)))) {
          partners.add(right.get(i));
          matched[i] = true;
        }
      }
      pair(join.type(), row, partners, rightColumns.size(), result);
    }
    Row noLeft = Row.ofNulls(join.left().output().size());
    for (int i = 0; i < right.size(); i++) {
      if (join.type().padsLeft() && !matched[i]) {
        Row.add(result, noLeft.followedBy(right.get(i)));
      }
    }
    return result;
  }

  static List<Row> lateral(LateralJoin join, Frame frame) {
    Plan right = join.rightPlan();
    List<Row> result = new ArrayList<>();
    for (Frame left : Operators.each(join.child(), frame)) {
      List<Row> partners = new ArrayList<>();
      for (Frame both : Operators.each(right, left)) {
        if (matches(join.condition(), both)) {
          partners.add(both.row());
        }
      }
      pair(join.type(), left.row(), partners, right.output().size(), result);
    }
    return result;
  }

  static List<Row> generate(Generate generate, Frame frame) {
    JoinType type = generate.outer() ? JoinType.LEFT_OUTER : JoinType.INNER;
    int width = generate.generatorOutput().size();
    List<Row> result = new ArrayList<>();
    for (Frame input : Operators.each(generate.child(), frame)) {
      List<Row> partners = new ArrayList<>();
      if (input.value(generate.generator()) instanceof List<?> structs) {
        for (Object struct : structs) {
          partners.add(struct == null ? Row.ofNulls(width) : Row.of((List<?>) struct));
        }
      }
      pair(type, input.row(), partners, width, result);
    }
    return result;
  }

  private static boolean matches(Optional<Expression> condition, Frame pair) {
    return condition.isEmpty() || matches(condition.get(), pair);
  }

  /** Spark takes a join's condition apart, so a part can guard even those written before it. */
  private static boolean matches(Expression condition, Frame pair) {
    if (!(condition instanceof Call and && and.is(Operator.AND))) {
      return pair.holds(condition);
    }
    Object left = Row.cell(() -> matches(and.arguments().get(0), pair));
    if (Boolean.FALSE.equals(left) || !matches(and.arguments().get(1), pair)) {
      return false;
    }
    if (left instanceof Fault fault) {
      throw fault.raise();
    }
    return true;
  }

  /** Adds what a join makes of a row on its left and the rows on its right that match it. */
  private static void pair(
      JoinType type, Row left, List<Row> partners, int width, List<Row> result) {
    if (type.keepsOnlyLeft()) {
      if (partners.isEmpty() == (type == JoinType.LEFT_ANTI)) {
        Row.add(result, left);
      }
    } else if (partners.isEmpty() && type.padsRight()) {
      Row.add(result, left.followedBy(Row.ofNulls(width)));
    } else {
      partners.forEach(partner -> Row.add(result, left.followedBy(partner)));
    }
  }

  /** Spark's optimizer computes IN and EXISTS on one side of a join. */
  private static void refuseSubqueryOfBoth(Expression part, Join join) {
    if (!part.has(Trait.SUBQUERY)) {
      return;
    }
    if (part instanceof InSubquery
        || (part instanceof SubqueryExpression subquery
            && subquery.kind() == SubqueryExpression.Kind.EXISTS)) {
      MutableList<Attribute> used = part.find(Trait.COLUMN, Attribute.class);
      if (join.children()
          .allSatisfy(side -> used.anySatisfy(column -> column.isAmong(side.output())))) {
        throw Fault.execution(
                UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__UNSUPPORTED_CORRELATED_EXPRESSION_IN_JOIN_CONDITION,
                SqlText.of(part))
            .raise();
      }
    }
    part.children().each(child -> refuseSubqueryOfBoth(child, join));
  }
}
