package dev.touchstone.generate.value;

import dev.touchstone.type.DataType;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The kinds of type by which a campaign is aimed and its results are shown. */
public enum TypeKind {
  BOOLEAN,
  INTEGER,
  FLOATING,
  DECIMAL,
  STRING,
  BINARY,
  DATE,
  TIMESTAMP,
  INTERVAL,
  ARRAY,
  MAP,
  STRUCT,
  OTHER;

  public static TypeKind of(DataType type) {
    if (type.isIntegral()) {
      return INTEGER;
    }
    if (type.isFloatingPoint()) {
      return FLOATING;
    }
    String word = type.isTimestamp() ? "TIMESTAMP" : wordOf(type).toUpperCase(Locale.ROOT);
    return Stream.of(values()).filter(kind -> kind.name().equals(word)).findFirst().orElse(OTHER);
  }

  /**
   * Every word by which the type, or one inside it, can be asked for: {@code array}, {@code
   * bigint}, {@code integer}.
   */
  public static Set<String> wordsOf(DataType type) {
    Set<String> words = new HashSet<>();
    type.contains(
        part -> {
          words.addAll(List.of(of(part).toString(), wordOf(part)));
          if (part.isString() && part.catalogString().contains(" ")) {
            words.add("collation");
          }
          return false;
        });
    return words;
  }

  private static String wordOf(DataType type) {
    return type.catalogString().replaceFirst("(?s)\\W.*", "");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
