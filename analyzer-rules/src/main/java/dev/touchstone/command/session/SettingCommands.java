package dev.touchstone.command.session;

import static dev.touchstone.error.Condition.CANNOT_MODIFY_CONFIG;
import static dev.touchstone.error.Condition.CANNOT_MODIFY_STATIC_CONFIG;

import dev.touchstone.command.Declined;
import dev.touchstone.command.Refusals;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.Variables;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.statement.SettingStatement;
import dev.touchstone.tree.Origin;
import java.util.Optional;
import org.eclipse.collections.api.factory.Sets;
import org.eclipse.collections.api.set.ImmutableSet;

/** SET and RESET. */
public final class SettingCommands {
  private SettingCommands() {}

  public static SessionState apply(SettingStatement statement, SessionState state) {
    if (statement instanceof SettingStatement.Assign assign) {
      return assign(Variables.assignedBy(assign.key()), assign.value(), state);
    }
    Optional<String> key = ((SettingStatement.Reset) statement).key();
    if (key.isEmpty()) {
      return new SessionState(
          state.catalog(),
          Settings.of(state.settings().dialect()),
          state.marks().withSettings(Sets.immutable.empty()));
    }
    requireChangeable(key.get(), KnownSettings.named(key.get()), state);
    return changed(state, state.settings().without(key.get()), key.get(), false);
  }

  private static SessionState assign(String key, String value, SessionState state) {
    if (SqlConf.named(key).filter(state.settings().dialect()::has).isPresent()) {
      return changed(state, state.settings().with(key, value), key, false);
    }
    Setting setting = KnownSettings.named(key);
    requireChangeable(key, setting, state);
    setting.domain().read(key, value);
    boolean declined =
        setting.treatment() == Setting.Treatment.DECLINED && !setting.isDefault(value);
    SessionState next = changed(state, state.settings().with(key, value), key, declined);
    if (declined) {
      throw new Declined(Fault.unsupported(Feature.SETTING, Origin.NONE, key), next);
    }
    return next;
  }

  private static SessionState changed(
      SessionState state, Settings settings, String key, boolean declined) {
    ImmutableSet<String> marked = state.marks().settings();
    return new SessionState(
        state.catalog(),
        settings,
        state.marks().withSettings(declined ? marked.newWith(key) : marked.newWithout(key)));
  }

  private static void requireChangeable(String key, Setting setting, SessionState state) {
    if (state.catalog().isLenient()) {
      return;
    }
    switch (setting.treatment()) {
      case STATIC -> throw Refusals.failure(CANNOT_MODIFY_STATIC_CONFIG, Quote.text(key));
      case CORE -> throw Refusals.failure(CANNOT_MODIFY_CONFIG, Quote.text(key));
      default -> {}
    }
  }
}
