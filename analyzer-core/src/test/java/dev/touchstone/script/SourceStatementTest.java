package dev.touchstone.script;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceStatementTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "SELECT 1",
        "\n\na\n",
        "a \ud83d\ude00 b\n\ud83d\ude00\ud83d\ude00 c\r\nd \ud83d"
      })
  void anIndexChangesNoPosition(String sql) {
    SourceStatement statement = new SourceStatement("q.sql", sql, 3, 7);
    for (int offset = 0; offset <= sql.length(); offset++) {
      assertThat(statement.indexed().positionOf(offset)).isEqualTo(statement.positionOf(offset));
    }
  }
}
