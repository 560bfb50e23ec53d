package dev.touchstone.function.collection;

import static dev.touchstone.error.Condition.DUPLICATED_MAP_KEY;
import static dev.touchstone.error.Condition.NULL_MAP_KEY;

import dev.touchstone.config.SqlConf;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the entries of a new map, with Spark's rules on NULL and repeated keys. */
final class MapBuilder {
  private final Arguments call;
  private final Map<@Nullable Object, Integer> positions = new HashMap<>();
  private final List<Object> keys = new ArrayList<>();
  private final List<@Nullable Object> values = new ArrayList<>();

  MapBuilder(Arguments call) {
    this.call = call;
  }

  void put(@Nullable Object key, @Nullable Object value) {
    if (key == null) {
      throw call.error(NULL_MAP_KEY);
    }
    DataType keyType = ((MapType) call.call().dataType()).key();
    Integer earlier = positions.putIfAbsent(Values.key(key, keyType), keys.size());
    if (earlier == null) {
      keys.add(key);
      values.add(value);
    } else if (call.settings().get(SqlConf.MAP_KEY_DEDUP_POLICY)
        == SqlConf.MapKeyDedupPolicy.LAST_WIN) {
      values.set(earlier, value);
    } else {
      throw call.error(DUPLICATED_MAP_KEY, key);
    }
  }

  MapValue build() {
    return new MapValue(keys, values);
  }
}
