package dev.touchstone.analyzer;

import dev.touchstone.command.Applied;
import dev.touchstone.command.Commands;
import dev.touchstone.command.Context;
import dev.touchstone.command.Declined;
import dev.touchstone.command.Effect;
import dev.touchstone.command.PartlyDone;
import dev.touchstone.command.QueryAnalyzer;
import dev.touchstone.command.Rejection;
import dev.touchstone.command.RowStore;
import dev.touchstone.command.script.Scripts;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.command.variable.Scalars;
import dev.touchstone.config.Variables;
import dev.touchstone.error.Allowance;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Attribute;
import dev.touchstone.parse.Parser;
import dev.touchstone.parse.command.Subjects;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.parse.token.NameFolder;
import dev.touchstone.plan.Plan;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Ids;
import dev.touchstone.statement.Script;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Shapes;
import java.util.List;
import java.util.Optional;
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

  /** The rule that reads the text, if it is a part of a script. */
  private Script.@Nullable Syntax part;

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
      Outcome outcome = Allowance.afresh(this::run);
      return tolerant != null && tolerant.hasSyntaxErrors()
          ? failed(Lists.immutable.empty())
          : outcome;
    } catch (FaultException e) {
      return failed(Lists.immutable.of(e.fault()));
    } catch (Rejection e) {
      return failed(e.faults());
    } catch (PartlyDone e) {
      return failed(e.faults(), session.with(e.state()));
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
    sql = part == null ? Variables.substitute(sql, state.settings()) : sql;
    Applied applied = Commands.apply(parse(sql, part, state), state, this);
    Session next = session.with(applied.state());
    return applied.result().isPresent()
        ? new Outcome.Resolved(applied.result().get(), next)
        : new Outcome.Accepted(applied.effect(), next);
  }

  @Override
  public Statement parse(String text, SessionState under) {
    return parse(text, null, under);
  }

  @Override
  public Applied run(Origin text, Script.Syntax syntax, SessionState under) {
    StatementRun inner = new StatementRun(session.with(under), analyzer, text.written());
    inner.part = syntax;
    Outcome outcome = inner.outcome();
    SessionState next = outcome.next().state();
    if (outcome instanceof Outcome.Resolved query) {
      return new Applied(Effect.NONE, next, Optional.of(query.plan()));
    }
    if (outcome instanceof Outcome.Accepted command) {
      return new Applied(command.effect(), next);
    }
    ImmutableList<Diagnostic> found =
        outcome instanceof Outcome.Rejected rejected
            ? Lists.immutable.of(rejected.error()).newWithAll(rejected.others())
            : Lists.immutable
                .of(((Outcome.Unsupported) outcome).reason())
                .newWithAll(((Outcome.Unsupported) outcome).mistakes());
    throw new PartlyDone(
        found.collect(each -> Scripts.placed(each.fault(), text, isTolerant())), next);
  }

  @Override
  public boolean isTolerant() {
    return tolerant != null;
  }

  private Statement parse(String text, Script.@Nullable Syntax syntax, SessionState under) {
    if (tolerant == null) {
      under.marks().check(text, under.settings());
    }
    NameFolder names = folder(under);
    if (tolerant != null) {
      return tolerant.parse(text, syntax, names);
    }
    return syntax == null
        ? Parser.parse(text, under.settings(), names)
        : Parser.part(text, syntax, under.settings(), null, names).result();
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

    Environment environment = Environment.of(under.catalog(), under.settings(), ids);
    Analyzer.Result result =
        tolerant == null
            ? analyzer.analyze(parsed, environment)
            : tolerant.analyze(analyzer, parsed, environment);
    if (result.faults().notEmpty()) {
      throw new Rejection(result.faults());
    }
    // The schema spells out each type, however many columns share it.
    for (Attribute column : result.plan().output()) {
      Shapes.payFor(column.dataType(), column.origin());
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
