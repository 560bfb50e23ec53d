package dev.touchstone.command.session;

import static dev.touchstone.error.Condition.CANNOT_MODIFY_CONFIG;
import static dev.touchstone.error.Condition.CANNOT_MODIFY_STATIC_CONFIG;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1226;

import dev.touchstone.command.Refusals;
import dev.touchstone.config.KnownSettings;
import dev.touchstone.config.Setting;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.Variables;
import dev.touchstone.error.Quote;
import dev.touchstone.statement.SettingStatement;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** SET and RESET. */
public final class SettingCommands {
  private SettingCommands() {}

  public static SessionState apply(SettingStatement statement, SessionState state) {
    return new SessionState(state.catalog(), changed(statement, state), state.marks());
  }

  private static Settings changed(SettingStatement statement, SessionState state) {
    Settings settings = state.settings();
    if (statement instanceof SettingStatement.Assign assign) {
      String key = Variables.assignedBy(assign.key());
      requireChangeable(key, assign.value(), state);
      return settings.with(key, assign.value());
    }
    Optional<String> key = ((SettingStatement.Reset) statement).key();
    if (key.isEmpty()) {
      return Settings.of(settings.dialect());
    }
    requireChangeable(key.get(), null, state);
    return settings.without(key.get());
  }

  /** A lenient session stands for a cluster whose scripts may also be read when it starts. */
  private static void requireChangeable(String key, @Nullable String value, SessionState state) {
    if (state.catalog().isLenient() || SqlConf.named(key).isPresent()) {
      return;
    }
    Setting setting = KnownSettings.named(key, state.settings().dialect());
    switch (setting.treatment()) {
      case STATIC -> throw Refusals.failure(CANNOT_MODIFY_STATIC_CONFIG, Quote.text(key));
      case CORE -> throw Refusals.failure(CANNOT_MODIFY_CONFIG, Quote.text(key));
      case REMOVED -> {
        if (value != null && !setting.isDefault(value)) {
          throw Refusals.failure(_LEGACY_ERROR_TEMP_1226, key, setting.values());
        }
      }
      default -> {}
    }
  }
}
