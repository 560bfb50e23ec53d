package dev.touchstone.config.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.error.Condition;
import dev.touchstone.error.ConditionName;
import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;
import dev.touchstone.version.SparkVersion;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OlderNamesTest {
  @Test
  void everyLineNamesAConditionAndItsParameters() {
    OlderNames.TABLE.values().forEach(section -> section.values().forEach(OlderNamesTest::check));
  }

  private static void check(List<String> line) {
    String name = line.get(0).replace("@parse", "");
    List<Condition> conditions =
        Arrays.stream(Condition.values())
            .filter(condition -> (condition.sparkName() + ".").startsWith(name + "."))
            .toList();
    assertThat(conditions).as(name).isNotEmpty();
    List<String> parameters =
        conditions.stream()
            .flatMap(condition -> condition.wording().parameters().stream())
            .map(parameter -> parameter.split("=", 2)[0])
            .toList();
    assertThat(
            line.stream()
                .skip(3)
                .filter(change -> !change.equals("-"))
                .map(change -> change.replaceFirst(".*[-=]", "")))
        .as(name)
        .isSubsetOf(parameters);
  }

  @Test
  void anOlderVersionRenamesAndDropsParameters() {
    Fault fault =
        Fault.resolution(
            Condition.WINDOW_FUNCTION_FRAME_NOT_ORDERED, Origin.NONE, "rank", "RANK()");

    ConditionName name = Dialect.of(SparkVersion.V3_5).nameOf(fault);

    assertThat(name.name()).isEqualTo("_LEGACY_ERROR_TEMP_1037");
    assertThat(name.sqlState()).isEmpty();
    assertThat(name.parametersOf(fault)).isEqualTo(Map.of("wf", "RANK()"));
  }
}
