package dev.touchstone.type.value;

import dev.touchstone.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value of type MAP: its keys and their values, in the order in which they were put. */
public record MapValue(List<Object> keys, List<@Nullable Object> values) {
  public int size() {
    return keys.size();
  }

  /** Where the key stands, or -1. */
  public int indexOf(Object key, DataType keyType) {
    for (int i = 0; i < keys.size(); i++) {
      if (Values.compare(keys.get(i), key, keyType) == 0) {
        return i;
      }
    }
    return -1;
  }
}
