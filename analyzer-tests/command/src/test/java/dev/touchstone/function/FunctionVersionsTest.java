package dev.touchstone.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.resource.Resources;
import dev.touchstone.version.SparkVersion;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.ImmutableList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FunctionVersionsTest {
  /** Before they were functions these were syntax, whose entries are older. */
  private static final List<String> ONCE_SYNTAX =
      List.of("<<", ">>", ">>>", "between", "percentile_cont", "percentile_disc");

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "V3_5")
  void aVersionAddsTheFunctionsThatItsSparkAdded(SparkVersion version) {
    List<String> added =
        Resources.text(FunctionVersionsTest.class, "added.txt")
            .lines()
            .filter(line -> line.startsWith(version + " "))
            .flatMap(line -> Stream.of(line.split(" ")).skip(1))
            .filter(name -> !ONCE_SYNTAX.contains(name))
            .toList();
    List<SparkVersion> all = List.of(SparkVersion.values());
    SparkVersion before = all.get(all.indexOf(version) - 1);

    assertThat(names(version).newWithoutAll(names(before)).castToList())
        .containsExactlyInAnyOrderElementsOf(added);
  }

  private static ImmutableList<String> names(SparkVersion version) {
    return FunctionTable.of(Dialect.of(version)).names();
  }
}
