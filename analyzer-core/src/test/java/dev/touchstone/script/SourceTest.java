package dev.touchstone.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTest {
  private static final String SCRIPT = "SELECT 'größe;😀'\n  AS x;\n\n  SELECT 2";
  private static final List<SourceStatement> STATEMENTS =
      List.of(
          new SourceStatement("q.sql", "SELECT 'größe;😀'\n  AS x", 1, 1),
          new SourceStatement("q.sql", "SELECT 2", 4, 3));

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void theEncodingIsFoundWithOrWithoutAMark(String encoding) throws IOException {
    assertThat(read(SCRIPT.getBytes(encoding))).isEqualTo(STATEMENTS);
    assertThat(read(("\uFEFF" + SCRIPT).getBytes(encoding))).isEqualTo(STATEMENTS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r"})
  void everyLineEndingCountsOnce(String ending) throws IOException {
    assertThat(read(SCRIPT.replace("\n", ending).getBytes(StandardCharsets.UTF_8)))
        .isEqualTo(STATEMENTS);
  }

  @Test
  void aCharacterMaySpanTwoReads() throws IOException {
    String sql = "SELECT '" + "😀é".repeat(10_000) + "'";
    assertThat(read(sql.getBytes(StandardCharsets.UTF_8)))
        .extracting(SourceStatement::sql)
        .containsExactly(sql);
  }

  @Test
  void anotherEncodingIsNeverGuessed() throws IOException {
    Charset windows = Charset.forName("windows-1252");
    byte[] bytes = "SELECT\n'é' x".getBytes(windows);
    assertThatThrownBy(() -> read(bytes))
        .hasMessageContainingAll("q.sql:2: ", "0xE9", "--encoding");
    assertThat(Source.ofStream("q.sql", new ByteArrayInputStream(bytes), windows).statements())
        .extracting(SourceStatement::sql)
        .containsExactly("SELECT\n'é' x");
  }

  @ParameterizedTest
  @CsvSource({"1f8b0800, gzip", "504b03041400, ZIP", "7f454c4602010100, NUL"})
  void whatIsNotTextIsNamed(String bytes, String cause) {
    assertThatThrownBy(() -> read(HexFormat.of().parseHex(bytes)))
        .hasMessageContainingAll("not a text file", cause);
  }

  private static List<SourceStatement> read(byte[] bytes) throws IOException {
    return Source.ofStream("q.sql", new ByteArrayInputStream(bytes), StandardCharsets.UTF_8)
        .statements();
  }
}
