package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class VersionOptionTest {
  @Test
  void aPatchReleaseStandsForItsVersion() {
    assertThat(Invocation.of("run", "--spark", "3.5.1", "-e", "SELECT 1 / 0 AS a").out())
        .contains("NULL");
  }

  @Test
  void anUnknownVersionGetsTheList() {
    Invocation run = Invocation.of("analyze", "--spark", "2.4", "-e", "SELECT 1");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("3.5, 4.0, 4.1, 4.2, 4.3");
  }
}
