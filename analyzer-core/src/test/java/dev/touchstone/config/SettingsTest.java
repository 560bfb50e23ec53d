package dev.touchstone.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.version.SparkVersion;
import org.junit.jupiter.api.Test;

class SettingsTest {
  private static Settings of(String version) {
    return Settings.of(Dialect.of(SparkVersion.of(version)));
  }

  @Test
  void aDefaultFollowsTheVersion() {
    assertThat(of("3.5.1").ansi()).isFalse();
    assertThat(of("4.0").ansi()).isTrue();
  }

  @Test
  void aDefaultFollowsAnotherKey() {
    assertThat(of("4.3").get(SqlConf.NULL_IN_EMPTY_LIST)).isFalse();
    assertThat(of("4.3").with(SqlConf.ANSI_ENABLED, false).get(SqlConf.NULL_IN_EMPTY_LIST))
        .isTrue();
  }

  @Test
  void aKeyThatTheVersionLacksChangesNothing() {
    assertThat(of("3.5").with(SqlConf.BANG_EQUALS_NOT, false).get(SqlConf.BANG_EQUALS_NOT))
        .isTrue();
  }

  @Test
  void whatAVersionLacksThoseBeforeItLackToo() {
    assertThat(of("4.1").has(Capability.TIME_TYPE)).isTrue();
    assertThat(of("4.0").has(Capability.TIME_TYPE)).isFalse();
    assertThat(of("3.5").has(Capability.TIME_TYPE)).isFalse();
  }

  @Test
  void anUnknownVersionGetsTheList() {
    assertThatThrownBy(() -> of("3.51")).hasMessageContaining("3.5, 4.0, 4.1, 4.2, 4.3");
  }
}
