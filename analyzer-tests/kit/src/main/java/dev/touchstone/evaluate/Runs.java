package dev.touchstone.evaluate;

import dev.touchstone.error.FaultException;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.hint.ResolvedHint;
import dev.touchstone.plan.limit.GlobalLimit;
import dev.touchstone.plan.limit.LocalLimit;
import dev.touchstone.plan.limit.Offset;
import dev.touchstone.plan.limit.RowCut;
import dev.touchstone.plan.pipe.PipeOperator;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Trait;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a plan's rows in runs that tie under its ORDER BY; without one, all rows tie. LIMIT and
 * OFFSET decide only how many of each run are taken. A subquery's order does not outlast it.
 */
final class Runs {
  /** Rows that tie, of which any {@code share} are taken. */
  record Run(List<Row> rows, int share) {
    Run(List<Row> rows) {
      this(rows, rows.size());
    }
  }

  private Runs() {}

  /** Whether the plan ends with ORDER BY. */
  static boolean areOrdered(Plan plan) {
    if (plan instanceof WithCte with) {
      return areOrdered(with.plan());
    }
    // Spark makes a join of a subquery, and sorts nothing below that.
    if ((plan instanceof Project && !plan.expressionsHave(Trait.SUBQUERY))
        || plan instanceof RowCut
        || plan instanceof ResolvedHint) {
      return areOrdered(plan.children().getOnly());
    }
    return plan instanceof Sort sort && sort.global();
  }

  /** The runs of a whole query. */
  static List<Run> of(Plan plan, Frame frame) {
    return of(plan, frame, Operators.ALL, false);
  }

  /** One choice of the rows that a cut inside a query keeps. */
  static List<Row> chosen(RowCut cut, Frame frame) {
    List<Row> rows = new ArrayList<>();
    for (Run run : of(cut, frame)) {
      rows.addAll(frame.choices().search().some(run.rows(), run.share()));
    }
    return rows;
  }

  private static List<Run> of(Plan plan, Frame frame, long wanted, boolean isCut) {
    if (plan instanceof Sort sort && sort.global()) {
      return Ordering.peers(Operators.each(sort.child(), frame), sort.order()).stream()
          .map(peers -> new Run(peers.stream().map(Frame::row).toList()))
          .toList();
    }
    if (plan instanceof Project project) {
      return of(project.child(), frame, wanted, isCut).stream()
          .map(run -> new Run(projected(run.rows(), project, frame), run.share()))
          .toList();
    }
    if (plan instanceof WithCte with) {
      return of(with.plan(), Ctes.within(with, frame), wanted, isCut);
    }
    if (plan instanceof GlobalLimit limit) {
      long count = frame.number(limit.count());
      return count == 0 ? List.of() : cut(of(limit.child(), frame, count, true), 0, count);
    }
    if (plan instanceof Offset offset) {
      long count = frame.number(offset.count());
      long needed = wanted == Operators.ALL ? wanted : wanted + count;
      return cut(of(offset.child(), frame, needed, true), count, Operators.ALL);
    }
    boolean isName =
        plan instanceof SubqueryAlias || plan instanceof View || plan instanceof PipeOperator;
    if (plan instanceof LocalLimit || plan instanceof ResolvedHint || (isName && !isCut)) {
      return of(plan.children().getOnly(), frame, wanted, isCut);
    }
    return List.of(new Run(candidates(plan, frame, wanted)));
  }

  /** Of a recursion or a range that is too long to finish, only the start can be had. */
  private static List<Row> candidates(Plan plan, Frame frame, long wanted) {
    try {
      return Operators.rows(plan, frame);
    } catch (FaultException e) {
      if (wanted == Operators.ALL || e.fault().isUnsupported()) {
        throw e;
      }
      return Operators.rows(plan, frame, wanted);
    }
  }

  private static List<Row> projected(List<Row> rows, Project project, Frame frame) {
    return rows.stream()
        .map(row -> frame.at(project.child().output(), row))
        .map(row -> row.project(project.projectList(), List.of()))
        .toList();
  }

  private static List<Run> cut(List<Run> runs, long from, long until) {
    List<Run> kept = new ArrayList<>();
    long start = 0;
    for (Run run : runs) {
      long share = Math.min(until, start + run.share()) - Math.max(from, start);
      if (share > 0) {
        kept.add(new Run(run.rows(), (int) share));
      }
      start += run.share();
    }
    return kept;
  }
}
