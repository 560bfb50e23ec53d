package dev.touchstone.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.config.dialect.Dialect;
import java.util.List;
import org.junit.jupiter.api.Test;

class RedactionTest {
  @Test
  void starsTheSecretsOfSqlWhereTheyStand() {
    for (String marked :
        List.of(
            "CREATE TABLE t USING jdbc OPTIONS (url '«jdbc:x://h/d»', user 'me', password '«a;b»')",
            "CREATE TABLE t (token INT COMMENT 'c') TBLPROPERTIES ('a.Secret'='«x»', 'k'='v')",
            "ALTER TABLE t SET TBLPROPERTIES (fs.s3a.access.key = \"«x»\", note '«my token»')",
            "SELECT * FROM t WITH (`password` = '«it''s»' '«more»')",
            "CREATE TABLE t USING jdbc OPTIONS (password «1234», a 1)",
            "CREATE TABLE t USING jdbc OPTIONS (user 'me' password '«x»'",
            "CREATE TABLE t USING jdbc OPTIONS (password '«x)»\n«y»",
            "CREATE TABLE t USING jdbc OPTONS (password '«x»', token = '«y»')",
            "CREATE TABLE t USING jdbc OPTIONS (\n-- password '«old»',\n a 1)",
            "CREATE TABLE t LOCATION 's3a://id:«k/e+y»@bucket/t'",
            "SET fs.s3a.secret.key = «a-b c»;\nSELECT 1",
            "SET hivevar:password=«x»; SET a=«jdbc:x?token=1»",
            "SET my.url=«jdbc:x://h»;password=«y»;",
            "SELECT 1\nSET my.token «x»")) {
      assertThat(Redaction.sql(plain(marked))).isEqualTo(starred(marked));
    }
  }

  @Test
  void leavesQueriesAlone() {
    for (String sql :
        List.of(
            "SELECT url, token FROM t WHERE token = 'a' AND url LIKE 'http://a/%'",
            "UPDATE t\nSET token = 'a' WHERE b",
            "CREATE VIEW v AS SELECT regexp_extract(url, 'token=(.*)') FROM t WHERE url = 'a'",
            "SELECT * FROM a JOIN b USING (token, url)",
            "SET spark.sql.ansi.enabled=true -- no token here")) {
      assertThat(Redaction.sql(sql)).isEqualTo(sql);
    }
  }

  @Test
  void starsTheSecretsOfUrlsAndMessages() {
    for (String marked :
        List.of(
            "No driver for jdbc:hive2://h:10000/d;user=me;password=«x»;ssl=true",
            "jdbc:mysql://me:«p@ss»@h:3306/d?accessToken=«x»&a=b",
            "jdbc:sqlserver://h;PWD=«{a;b}»",
            "jdbc:oracle:thin:me/«x»@h:1521:d",
            "exec:engine --db-password «x» --conf a.secret='«y z»'",
            "{\"password\": \"«x»\"}",
            "Unexpected token 'FROM' at http://h:80/a")) {
      assertThat(Redaction.text(plain(marked))).isEqualTo(starred(marked));
    }
  }

  @Test
  void hidesAValueByItsKeyOrByItself() {
    assertThat(Redaction.value("fs.accessKey", "x")).isEqualTo("*********(redacted)");
    assertThat(Redaction.value("a", "my Password")).isEqualTo("*********(redacted)");
    assertThat(Redaction.value("user", "me")).isEqualTo("me");
  }

  @Test
  void hidesASecretSettingThatComesThroughAViewButNoCommonplaceValue() {
    Settings settings =
        Settings.of(Dialect.LATEST)
            .with("a.secret", "hunter2")
            .with("a.token.enabled", "true")
            .with("url_table", "visits");

    assertThat(Redaction.of("TABLE visits", settings).apply("visits [hunter2 AS a], true"))
        .isEqualTo("visits [******* AS a], true");
  }

  @Test
  void hidesWhatAMessageRepeats() {
    Redaction redaction =
        Redaction.of(
            "SELECT ${password} FROM ${table} WITH (secret 'in')",
            Settings.of(Dialect.LATEST).with("password", "hunter2").with("table", "tokens"));

    assertThat(redaction.apply("'in' is no int, nor is `hunter2` among tokens"))
        .isEqualTo("'**' is no int, nor is `*******` among tokens");
  }

  @Test
  void readsAVeryLongString() {
    String secret = "a\\'".repeat(200_000);

    assertThat(Redaction.sql("OPTIONS (token '" + secret + "')")).doesNotContain("a");
  }

  private static String plain(String marked) {
    return marked.replaceAll("[«»]", "");
  }

  private static String starred(String marked) {
    return plain(marked.replaceAll("[^«»](?=[^«»]*»)", "*"));
  }
}
