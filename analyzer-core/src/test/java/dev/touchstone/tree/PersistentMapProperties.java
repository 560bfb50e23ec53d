package dev.touchstone.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PersistentMapProperties {
  /** Longs that differ only in their halves share a hash, so collisions are common here. */
  @Property(seed = "1", tries = 200)
  void behavesLikeAHashMapAndKeepsOlderVersions(@ForAll List<Byte> steps) {
    Map<Long, Integer> expected = new HashMap<>();
    PersistentMap<Long, Integer> map = PersistentMap.empty();
    for (int i = 0; i < steps.size(); i++) {
      int step = steps.get(i);
      long key = ((long) (step & 7) << 32) | ((step >> 3) & 7);
      PersistentMap<Long, Integer> older = map;
      Integer before = step < 0 ? expected.remove(key) : expected.put(key, i);
      map = step < 0 ? map.without(key) : map.with(key, i);
      assertThat(older.get(key)).isEqualTo(before);
      assertThat(map.get(key)).isEqualTo(expected.get(key));
    }
    Map<Long, Integer> actual = new HashMap<>();
    map.forEach(actual::put);
    assertThat(actual).isEqualTo(expected);
  }
}
