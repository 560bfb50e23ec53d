package dev.touchstone.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RecentFirstTest {
  @Test
  void eachVersionGivesTheLatestValueOfEachKeyHoweverFarBackItLies() {
    Random random = new Random(1);
    List<RecentFirst<Integer, Integer>> versions = new ArrayList<>(List.of(new RecentFirst<>()));
    List<Map<Integer, Integer>> expected = new ArrayList<>(List.of(Map.of()));
    for (int value = 0; value < 100; value++) {
      int key = random.nextInt(40);
      versions.add(versions.get(value).with(key, value));
      expected.add(new HashMap<>(expected.get(value)));
      expected.get(value + 1).put(key, value);
    }
    for (int version = 100; version >= 0; version--) {
      for (int key = 0; key < 40; key++) {
        assertThat(versions.get(version).get(key)).isEqualTo(expected.get(version).get(key));
      }
    }
  }
}
