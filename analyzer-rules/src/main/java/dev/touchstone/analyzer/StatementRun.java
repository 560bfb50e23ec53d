package dev.touchstone.analyzer;

import dev.touchstone.command.Applied;
import dev.touchstone.command.Commands;
import dev.touchstone.command.Declined;
import dev.touchstone.command.QueryAnalyzer;
import dev.touchstone.command.Rejection;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.config.Variables;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.parse.Parser;
import dev.touchstone.parse.command.Subjects;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.plan.Plan;
import dev.touchstone.rule.relation.ViewExpansion;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Ids;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Origin;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Takes one statement from its text to its outcome. */
final class StatementRun implements QueryAnalyzer {
  private final Session session;
  private final SessionState state;
  private final Analyzer analyzer;
  private final Ids ids = new Ids();
  private String sql;

  StatementRun(Session session, Analyzer analyzer, String sql) {
    this.session = session;
    this.state = session.state();
    this.analyzer = analyzer;
    this.sql = sql;
  }

  Outcome outcome() {
    try {
      return run();
    } catch (FaultException e) {
      return failed(Lists.immutable.of(e.fault()));
    } catch (Rejection e) {
      return failed(e.faults());
    } catch (Declined e) {
      return new Outcome.Unsupported(diagnostic(e.fault()), List.of(), session.with(e.next()));
    } catch (RuntimeException | StackOverflowError e) {
      return declined(
          Fault.unsupported(Feature.INTERNAL_ERROR, Origin.NONE, describe(e)), List.of());
    }
  }

  private Outcome run() {
    sql = Variables.substitute(sql, state.settings());
    state.marks().check(sql, state.settings());
    Statement statement = Parser.parse(sql, state.settings());
    if (statement instanceof Query query) {
      return new Outcome.Resolved(resolve(query.plan(), state), session);
    }
    Applied applied = Commands.apply(statement, state, this);
    return new Outcome.Accepted(applied.effect(), session.with(applied.state()));
  }

  @Override
  public Plan resolve(Plan parsed, SessionState under) {
    ViewExpansion.check(parsed, under.path());
    Analyzer.Result result =
        analyzer.analyze(parsed, Environment.of(under.catalog(), under.settings(), ids));
    if (result.faults().notEmpty()) {
      throw new Rejection(result.faults());
    }
    return result.plan();
  }

  @Override
  public Ids ids() {
    return ids;
  }

  private Outcome failed(ImmutableList<Fault> faults) {
    List<Diagnostic> others =
        faults.drop(1).reject(Fault::isUnsupported).collect(this::diagnostic).castToList();
    if (faults.getFirst().isUnsupported()) {
      return declined(faults.getFirst(), others);
    }
    return new Outcome.Rejected(diagnostic(faults.getFirst()), others, session);
  }

  private Outcome declined(Fault fault, List<Diagnostic> mistakes) {
    Subject subject = Subjects.of(new Cursor(sql, state.settings()));
    return new Outcome.Unsupported(
        diagnostic(fault), mistakes, session.with(state.marked(subject, fault.at(Origin.NONE))));
  }

  private Diagnostic diagnostic(Fault fault) {
    return Diagnostic.of(fault, state.settings().dialect());
  }

  /** What was thrown and where, for a bug report. */
  private static String describe(Throwable thrown) {
    StackTraceElement[] trace = thrown.getStackTrace();
    return trace.length == 0 ? thrown.toString() : thrown + " at " + trace[0];
  }
}
