package dev.touchstone.analyzer;

import dev.touchstone.command.Applied;
import dev.touchstone.command.Commands;
import dev.touchstone.command.Context;
import dev.touchstone.command.Declined;
import dev.touchstone.command.Effect;
import dev.touchstone.command.QueryAnalyzer;
import dev.touchstone.command.Rejection;
import dev.touchstone.command.RowStore;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.command.variable.Scalars;
import dev.touchstone.config.Variables;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.parse.Parser;
import dev.touchstone.parse.command.Subjects;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.parse.token.NameFolder;
import dev.touchstone.plan.Plan;
import dev.touchstone.rule.relation.ViewExpansion;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Ids;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Origin;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Takes one statement from its text to its outcome. */
final class StatementRun implements QueryAnalyzer {
  private final Session session;
  private final SessionState state;
  private final Analyzer analyzer;
  private final Ids ids = new Ids();
  private final @Nullable TolerantRun tolerant;
  private String sql;

  StatementRun(Session session, Analyzer analyzer, String sql) {
    this.session = session;
    this.state = session.state();
    this.analyzer = analyzer;
    this.sql = sql;
    this.tolerant =
        session.tolerance().map(tolerance -> new TolerantRun(tolerance, state)).orElse(null);
  }

  Outcome outcome() {
    String written = sql;
    return LaterVersions.hinted(outcomeAlone(), session, written);
  }

  /** The outcome, with no word of other versions. */
  Outcome outcomeAlone() {
    try {
      Outcome outcome = run();
      return tolerant != null && tolerant.hasSyntaxErrors()
          ? failed(Lists.immutable.empty())
          : outcome;
    } catch (FaultException e) {
      return failed(Lists.immutable.of(e.fault()));
    } catch (Rejection e) {
      return failed(e.faults());
    } catch (Declined e) {
      if (tolerant != null) {
        return failed(Lists.immutable.of(e.fault()));
      }
      return new Outcome.Unsupported(diagnostic(e.fault()), List.of(), session.with(e.next()));
    } catch (RuntimeException | StackOverflowError e) {
      return failed(
          Lists.immutable.of(Fault.unsupported(Feature.INTERNAL_ERROR, Origin.NONE, describe(e))));
    }
  }

  private Outcome run() {
    sql = Variables.substitute(sql, state.settings());

    Applied applied = Commands.apply(parse(sql, state), state, this);
    Session next = session.with(applied.state());
    return applied.result().isPresent()
        ? new Outcome.Resolved(applied.result().get(), next)
        : new Outcome.Accepted(applied.effect(), next);
  }

  @Override
  public Statement parse(String text, SessionState under) {
    if (tolerant == null) {
      under.marks().check(text, under.settings());
    }
    NameFolder names = folder(under);
    return tolerant == null
        ? Parser.parse(text, under.settings(), names)
        : tolerant.parse(text, names);
  }

  private NameFolder folder(SessionState under) {
    return new Scalars(new Context(under, this)).folder();
  }

  @Override
  public RowStore rows() {
    return session.rows();
  }

  @Override
  public Plan resolve(Plan parsed, SessionState under) {
    ViewExpansion.check(parsed, under.path());
    Environment environment = Environment.of(under.catalog(), under.settings(), ids);
    Analyzer.Result result =
        tolerant == null
            ? analyzer.analyze(parsed, environment)
            : tolerant.analyze(analyzer, parsed, environment);
    if (result.faults().notEmpty()) {
      throw new Rejection(result.faults());
    }
    return result.plan();
  }

  @Override
  public Ids ids() {
    return ids;
  }

  private Outcome failed(ImmutableList<Fault> raised) {
    if (tolerant == null) {
      return failed(raised, session);
    }
    Subject subject = subject();
    ImmutableList<Fault> faults = tolerant.reported(raised, subject);
    Session next = session.with(tolerant.after(subject, faults));
    return faults.isEmpty() ? new Outcome.Accepted(Effect.NONE, next) : failed(faults, next);
  }

  Subject subject() {
    MarkerValues markers = session.tolerance().map(Tolerance::markers).orElse(null);
    return Subjects.of(new Cursor(sql, state.settings()).with(markers).folding(folder(state)));
  }

  private Outcome failed(ImmutableList<Fault> faults, Session next) {
    List<Diagnostic> others =
        faults.drop(1).reject(Fault::isUnsupported).collect(this::diagnostic).castToList();
    if (faults.getFirst().isUnsupported()) {
      // What a tolerant session declines is unknown, and declines nothing after it.
      return tolerant == null
          ? declined(faults.getFirst(), others)
          : new Outcome.Unsupported(diagnostic(faults.getFirst()), others, next);
    }
    return new Outcome.Rejected(diagnostic(faults.getFirst()), others, next);
  }

  private Outcome declined(Fault fault, List<Diagnostic> mistakes) {
    return new Outcome.Unsupported(
        diagnostic(fault), mistakes, session.with(state.marked(subject(), fault.at(Origin.NONE))));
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
