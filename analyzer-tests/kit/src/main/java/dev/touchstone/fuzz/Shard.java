package dev.touchstone.fuzz;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of several equal parts of a campaign, numbered from 1. */
public record Shard(int number, int of) {
  public static final Shard WHOLE = new Shard(1, 1);

  public Shard {
    if (number < 1 || number > of) {
      throw new IllegalArgumentException("a shard is I/N, with I from 1 to N");
    }
  }

  /** Reads {@code I/N}. */
  public static Shard parse(String text) {
    Matcher parts = Pattern.compile("(\\d{1,9})/(\\d{1,9})").matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException("a shard is I/N, such as 2/8");
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  /** Whether a piece of work, counting from 0, falls to this part. */
  public boolean has(int batch) {
    return batch % of == number - 1;
  }
}
