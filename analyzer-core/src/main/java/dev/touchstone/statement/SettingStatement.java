package dev.touchstone.statement;

import java.util.Optional;

/** A command that changes settings. */
public sealed interface SettingStatement extends Statement {
  /** SET, or SET TIME ZONE. */
  record Assign(String key, String value) implements SettingStatement {}

  /** RESET, of one key or of all. */
  record Reset(Optional<String> key) implements SettingStatement {}
}
