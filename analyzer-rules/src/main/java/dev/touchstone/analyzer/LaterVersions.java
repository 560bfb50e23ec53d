package dev.touchstone.analyzer;

import dev.touchstone.command.RowStore;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.rewrite.SettlingExecutor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;

/**
 * Tells which faults a later Spark does not have, by asking the later dialects. So a rule that
 * depends on the version need not say since when.
 */
final class LaterVersions {
  private LaterVersions() {}

  /** The outcome, each of whose mistakes names the first version without it. */
  static Outcome hinted(Outcome outcome, Session session, String sql) {
    Dialect dialect = session.settings().dialect();
    if (!(outcome instanceof Outcome.Rejected rejected)) {
      return outcome;
    }
    List<Dialect> successors = dialect.successors();
    Map<Dialect, List<Fault>> faults = new HashMap<>();
    BiPredicate<Dialect, Fault> isGone =
        (later, fault) ->
            faults.computeIfAbsent(later, unused -> faultsUnder(later, session, sql)).stream()
                .noneMatch(other -> mayHide(other, fault));
    UnaryOperator<Diagnostic> hint =
        mistake -> {
          Fault fault = mistake.fault();
          // Most mistakes are mistakes in every version, which one analysis shows.
          if (successors.isEmpty() || !isGone.test(successors.get(successors.size() - 1), fault)) {
            return mistake;
          }
          Dialect first =
              successors.stream()
                  .filter(later -> isGone.test(later, fault))
                  .findFirst()
                  .orElseThrow();
          return Diagnostic.of(fault.goneIn(first.version()), dialect);
        };
    return new Outcome.Rejected(
        hint.apply(rejected.error()),
        rejected.others().stream().map(hint).toList(),
        rejected.next());
  }

  private static List<Fault> faultsUnder(Dialect later, Session session, String sql) {
    Outcome outcome;
    try {
      SessionState state = session.state();
      Settings settings =
          state.settings().under(later.withHoles(state.settings().dialect().keepsHoles()));
      Session successor =
          session
              .with(new SessionState(state.catalog(), settings, state.marks()))
              .withRows(RowStore.NONE);
      outcome =
          new StatementRun(successor, new Analyzer(SettlingExecutor::new, null), sql)
              .outcomeAlone();
    } catch (FaultException unreadableSetting) {
      return List.of(unreadableSetting.fault());
    }
    List<Diagnostic> all = new ArrayList<>();
    if (outcome instanceof Outcome.Rejected rejected) {
      all.add(rejected.error());
      all.addAll(rejected.others());
    } else if (outcome instanceof Outcome.Unsupported unsupported) {
      all.add(unsupported.reason());
      all.addAll(unsupported.mistakes());
    }
    return all.stream().map(Diagnostic::fault).toList();
  }

  /**
   * Whether a later version's fault may be ours again, or keep it from being met. Syntax and names
   * of functions are judged before all else, so other mistakes do not matter to them.
   */
  private static boolean mayHide(Fault later, Fault ours) {
    if (ours.stage().compareTo(Fault.Stage.LOOKUP) > 0 || !ours.origin().isKnown()) {
      return true;
    }
    int order = Integer.compare(later.origin().start(), ours.origin().start());
    if (later.stage() == Fault.Stage.PARSE) {
      return ours.stage() != Fault.Stage.PARSE || order <= 0;
    }
    return !later.isUnsupported()
        && (later.stage() == Fault.Stage.LOOKUP
            ? order == 0
            : later.is(Condition.NOT_A_SCALAR_FUNCTION));
  }
}
