package dev.touchstone.function.spatial;

import static dev.touchstone.error.Condition.WKB_PARSE_ERROR;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Checks well-known binary as Spark does, and writes it again in one order of bytes. */
final class Wkb {
  private static final int POINT = 1;
  private static final int LINE = 2;
  private static final int POLYGON = 3;
  private static final int COLLECTION = 7;

  /** A type's code is its shape, plus this for Z, twice this for M, or three times for both. */
  private static final int PER_DIMENSIONS = 1000;

  private static final int MOST_DEPTH = 100;

  private final ByteBuffer in;
  private final ByteBuffer out;
  private final boolean isGeography;

  private Wkb(byte[] bytes, ByteOrder order, boolean isGeography) {
    this.in = ByteBuffer.wrap(bytes);
    this.out = ByteBuffer.allocate(bytes.length).order(order);
    this.isGeography = isGeography;
  }

  /** The first shape in the bytes. It raises a fault if they hold none. */
  static Bytes copy(byte[] bytes, ByteOrder order, boolean isGeography) {
    Wkb copy = new Wkb(bytes, order, isGeography);
    try {
      copy.shape(0);
    } catch (BufferUnderflowException e) {
      throw malformed("it ends too soon", copy.in.position());
    }
    return Bytes.of(Arrays.copyOf(copy.out.array(), copy.out.position()));
  }

  /** Gives the code of the shape's type. */
  private int shape(int depth) {
    int start = in.position();
    byte order = in.get();
    require(order == 0 || order == 1, "no order of bytes", start);
    if (depth > MOST_DEPTH) {
      throw Budget.exceeded(MOST_DEPTH, "nested shapes");
    }
    in.order(order == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    out.put((byte) (out.order() == ByteOrder.BIG_ENDIAN ? 0 : 1));
    int code = number();
    int shape = code % PER_DIMENSIONS;
    int extra = code / PER_DIMENSIONS;
    require(shape >= POINT && shape <= COLLECTION && extra <= 3, "no known type", start + 1);
    int dimensions = 2 + Integer.bitCount(extra);
    if (shape == POINT) {
      point(dimensions, true);
    } else if (shape == LINE) {
      require(points(dimensions).size() != 1, "a line of one point", start + 5);
    } else {
      for (int parts = number(); parts > 0; parts--) {
        int at = in.position();
        if (shape == POLYGON) {
          List<List<Double>> ring = points(dimensions);
          require(
              ring.size() >= 4
                  && ring.get(0).subList(0, 2).equals(ring.get(ring.size() - 1).subList(0, 2)),
              "no closed ring",
              at);
        } else {
          int part = shape(depth + 1);
          require(
              shape == COLLECTION ? part / PER_DIMENSIONS == extra : part == code - POLYGON,
              "a part of another type",
              at);
        }
      }
    }
    return code;
  }

  private List<List<Double>> points(int dimensions) {
    List<List<Double>> points = new ArrayList<>();
    for (int count = number(); count > 0; count--) {
      points.add(point(dimensions, false));
    }
    return points;
  }

  /** An empty point has NaN for its coordinates. */
  private List<Double> point(int dimensions, boolean mayBeEmpty) {
    List<Double> point = new ArrayList<>();
    for (int i = 0; i < dimensions; i++) {
      int at = in.position();
      long bits = in.getLong();
      double value = Double.longBitsToDouble(bits);
      double most = isGeography && i < 2 ? (i == 0 ? 180 : 90) : Double.MAX_VALUE;
      require(
          Math.abs(value) <= most || (mayBeEmpty && Double.isNaN(value)),
          "a coordinate out of range",
          at);
      out.putLong(bits);
      point.add(value);
    }
    return point;
  }

  private int number() {
    int number = in.getInt();
    out.putInt(number);
    return number;
  }

  private static void require(boolean holds, String problem, int position) {
    if (!holds) {
      throw malformed(problem, position);
    }
  }

  private static FaultException malformed(String problem, int position) {
    return Fault.execution(WKB_PARSE_ERROR, problem, position).raise();
  }
}
