package dev.touchstone.cli.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.list.ImmutableListFactory;
import org.eclipse.collections.api.list.ImmutableList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UniformListsTest {
  private static final ImmutableListFactory UNIFORM = new UniformLists();

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
  void aListOfAnySizeIsTheLibrarysInAllButItsClass(int size) {
    Integer[] items = IntStream.range(0, size).boxed().toArray(Integer[]::new);
    ImmutableList<Integer> usual = Lists.immutable.of(items);
    for (ImmutableList<Integer> list :
        List.of(UNIFORM.of(items), UNIFORM.withAll(Arrays.asList(items)))) {
      assertThat((Object) list)
          .isEqualTo(usual)
          .hasSameHashCodeAs(usual)
          .hasSameClassAs(UNIFORM.of(0));
      assertThat(list.getFirst()).isEqualTo(usual.getFirst());
      assertThat(list.getLast()).isEqualTo(usual.getLast());
    }
  }

  @Test
  void eachArgumentKeepsItsPlace() {
    List<ImmutableList<Integer>> lists =
        List.of(
            UNIFORM.of(),
            UNIFORM.of(0),
            UNIFORM.of(0, 1),
            UNIFORM.of(0, 1, 2),
            UNIFORM.of(0, 1, 2, 3),
            UNIFORM.of(0, 1, 2, 3, 4),
            UNIFORM.of(0, 1, 2, 3, 4, 5),
            UNIFORM.of(0, 1, 2, 3, 4, 5, 6),
            UNIFORM.of(0, 1, 2, 3, 4, 5, 6, 7),
            UNIFORM.of(0, 1, 2, 3, 4, 5, 6, 7, 8),
            UNIFORM.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
    for (int size = 0; size < lists.size(); size++) {
      assertThat(lists.get(size).castToList()).isEqualTo(IntStream.range(0, size).boxed().toList());
    }
  }

  @Test
  void aListDoesNotShareItsCallersArray() {
    String[] items = {"a", "b"};
    ImmutableList<String> list = UNIFORM.of(items);
    items[0] = "changed";
    assertThat(list.castToList()).containsExactly("a", "b");
  }
}
