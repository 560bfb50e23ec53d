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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    windows-1252 | SELECT 'é'
    windows-1252 | SELECT a, b FROM t /* café */ WHERE x = 1
    windows-1252 | SELECT 'größe', '€', 'Müller’s' FROM kunden
    windows-1251 | SELECT 1 /* Количество заказов по каждому магазину за последний месяц, без учёта возвратов */
    Shift_JIS    | SELECT 1 /* これは先月の店舗ごとの注文の数です。返品されたものは含まれていません。 */
    """)
  void anotherEncodingIsGuessedAndNamed(String encoding, String sql) throws IOException {
    Source source =
        Source.ofStream(
            "q.sql", new ByteArrayInputStream(sql.getBytes(encoding)), StandardCharsets.UTF_8);

    assertThat(source.text()).isEqualTo(sql);
    assertThat(source.guessedEncoding()).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1250"})
  void aNamedEncodingServesOnlyWhatIsNotUnicode(String actual) throws IOException {
    String sql = "-- the sum of all that is in the table\n".repeat(500) + "SELECT 'ř'";
    Source source =
        Source.ofStream(
            "q.sql",
            new ByteArrayInputStream(sql.getBytes(actual)),
            Charset.forName("windows-1250"));

    assertThat(source.text()).isEqualTo(sql);
    assertThat(source.guessedEncoding()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1f8b0800000000000003", "504b03041400", "7f454c4602010100"})
  void whatIsNotTextIsRefused(String bytes) {
    assertThatThrownBy(() -> read(HexFormat.of().parseHex(bytes)))
        .hasMessageContainingAll("q.sql:1: ", "not a text file");
  }

  private static List<SourceStatement> read(byte[] bytes) throws IOException {
    return Source.ofStream("q.sql", new ByteArrayInputStream(bytes), StandardCharsets.UTF_8)
        .statements();
  }
}
