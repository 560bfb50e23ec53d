package dev.touchstone.function.hash;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * MurmurHash3 of 32 bits, but for its tail: Spark mixes each last byte, signed, as a whole block.
 */
public final class Murmur3 {
  private Murmur3() {}

  public static int of(byte[] bytes, int seed) {
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int hash = seed;
    while (in.hasRemaining()) {
      int block = in.remaining() >= Integer.BYTES ? in.getInt() : in.get();
      hash ^= Integer.rotateLeft(block * 0xCC9E2D51, 15) * 0x1B873593;
      hash = Integer.rotateLeft(hash, 13) * 5 + 0xE6546B64;
    }
    hash ^= bytes.length;
    hash = (hash ^ (hash >>> 16)) * 0x85EBCA6B;
    hash = (hash ^ (hash >>> 13)) * 0xC2B2AE35;
    return hash ^ (hash >>> 16);
  }
}
