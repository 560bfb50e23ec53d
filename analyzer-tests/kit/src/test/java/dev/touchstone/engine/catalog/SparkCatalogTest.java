package dev.touchstone.engine.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SparkCatalogTest {
  private static final Map<String, String> ANSWERS =
      Map.of(
          "SHOW DATABASES",
          "d",
          "SHOW TABLES IN `d`",
          "d|t|false\nd|wide|false\nd|broken|false\n|temporary|true",
          "DESCRIBE EXTENDED `d`.`wide`",
          "s|struct<a b:int,... 2 more fields>|",
          "DESCRIBE `d`.`wide` `s`",
          "col_name|s\ndata_type|struct<a b:int,dc:t:map<decimal(5,2),struct<x-y:int>>,z:int>",
          "DESCRIBE EXTENDED `d`.`t`",
          "a`; --|array<int>|\np|date|\n# Partition Information||\n# col_name|data_type|comment\np|date|\n||\n# Detailed Table Information||\nProvider|orc|\nLocation|s3://key:secret@b|");

  @Test
  void theDdlHasColumnsPartitionsAndFormatAndNoLocation() throws IOException {
    List<LiveTable> tables = new ArrayList<>();
    new SparkCatalog(SparkCatalogTest::rows).read(List.of(), tables::add);

    assertThat(tables).map(LiveTable::isComplete).containsExactly(false, true, true);
    assertThat(tables.get(2).ddl())
        .contains("`s` struct<`a b`:int,`dc:t`:map<decimal(5,2),struct<`x-y`:int>>,`z`:int>");
    assertThat(tables.get(1).ddl())
        .isEqualTo(
            "CREATE TABLE `d`.`t` (\n  `a``; --` array<int>,\n  `p` date\n) USING orc PARTITIONED BY (`p`);\n");
  }

  private static List<List<String>> rows(String sql) throws IOException {
    if (!ANSWERS.containsKey(sql)) {
      throw new IOException("refused");
    }
    return ANSWERS.get(sql).lines().map(line -> List.of(line.split("\\|", -1))).toList();
  }
}
