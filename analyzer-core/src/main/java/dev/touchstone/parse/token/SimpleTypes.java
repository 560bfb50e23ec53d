package dev.touchstone.parse.token;

import static dev.touchstone.error.Condition.DATATYPE_MISSING_SIZE;
import static dev.touchstone.error.Condition.DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION;
import static dev.touchstone.error.Condition.DECIMAL_SCALE_EXCEEDS_PRECISION;
import static dev.touchstone.error.Condition.INCOMPLETE_TYPE_DEFINITION__ARRAY;
import static dev.touchstone.error.Condition.INCOMPLETE_TYPE_DEFINITION__MAP;
import static dev.touchstone.error.Condition.INCOMPLETE_TYPE_DEFINITION__STRUCT;
import static dev.touchstone.error.Condition.UNSUPPORTED_DATATYPE;
import static dev.touchstone.error.Condition.UNSUPPORTED_TIME_PRECISION;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.SpatialType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.TimestampPrecision;
import dev.touchstone.type.VariantType;
import java.util.Locale;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Reads the types that are a name, perhaps with sizes: {@code INT}, {@code DECIMAL(10, 2)}. */
final class SimpleTypes {
  private static final int MICROSECONDS = 6;

  private SimpleTypes() {}

  static DataType read(Cursor in) {
    int start = in.start();
    String name = in.text().toUpperCase(Locale.ROOT);
    in.skip(1);
    if ((name.equals("GEOMETRY") || name.equals("GEOGRAPHY")) && opensSystem(in)) {
      return spatial(in, name.equals("GEOGRAPHY"), start);
    }
    ImmutableList<Integer> sizes =
        in.at(Token.LEFT_PAREN) && (in.peek(1) == Token.INTEGER || in.atMarker(1))
            ? in.parenthesizedList(() -> TypeParser.integer(in))
            : Lists.immutable.empty();
    DataType type =
        switch (name) {
          case "DECIMAL", "DEC", "NUMERIC" -> decimal(in, sizes);
          case "CHAR", "CHARACTER", "VARCHAR" -> characters(in, name, sizes, in.from(start));
          case "TIMESTAMP", "TIMESTAMP_LTZ", "TIMESTAMP_NTZ" ->
              sizes.size() <= (in.settings().has(Capability.TIMESTAMP_PRECISIONS) ? 1 : 0)
                  ? timestamp(in, name, sizes)
                  : null;
          case "TIME" ->
              in.settings().has(Capability.TIME_TYPE) && sizes.size() < 2 ? time(in, sizes) : null;
          case "VARIANT" ->
              sizes.isEmpty() && in.settings().has(Capability.VARIANT_TYPE)
                  ? VariantType.VARIANT
                  : null;
          case "ARRAY", "MAP", "STRUCT" -> sizes.isEmpty() ? incomplete(in, name, start) : null;
          default -> sizes.isEmpty() ? atomic(name) : null;
        };
    if (type == null) {
      Origin origin = in.from(start);
      in.report(
          UNSUPPORTED_DATATYPE,
          origin,
          Quote.text(origin.written().toUpperCase(Locale.ROOT)),
          origin.written());
      return AtomicType.NULL;
    }
    return CollationNames.collated(in, type);
  }

  private static @Nullable DataType atomic(String name) {
    return switch (name) {
      case "BOOLEAN" -> AtomicType.BOOLEAN;
      case "TINYINT", "BYTE" -> AtomicType.BYTE;
      case "SMALLINT", "SHORT" -> AtomicType.SHORT;
      case "INT", "INTEGER" -> AtomicType.INT;
      case "BIGINT", "LONG" -> AtomicType.LONG;
      case "FLOAT", "REAL" -> AtomicType.FLOAT;
      case "DOUBLE" -> AtomicType.DOUBLE;
      case "DATE" -> AtomicType.DATE;
      case "STRING" -> AtomicType.STRING;
      case "BINARY" -> AtomicType.BINARY;
      case "VOID" -> AtomicType.NULL;
      default -> null;
    };
  }

  private static DataType incomplete(Cursor in, String name, int start) {
    in.report(
        switch (name) {
          case "ARRAY" -> INCOMPLETE_TYPE_DEFINITION__ARRAY;
          case "MAP" -> INCOMPLETE_TYPE_DEFINITION__MAP;
          default -> INCOMPLETE_TYPE_DEFINITION__STRUCT;
        },
        in.from(start));
    return AtomicType.NULL;
  }

  private static DataType timestamp(Cursor in, String name, ImmutableList<Integer> sizes) {
    if (sizes.notEmpty()) {
      boolean isLocal =
          name.equals("TIMESTAMP")
              ? in.settings().timestampsAreLocal()
              : name.equals("TIMESTAMP_NTZ");
      TimestampPrecision.check(sizes.getOnly(), isLocal, Fault.Stage.PARSE);
    }
    if (name.equals("TIMESTAMP")
        && !(in.settings().has(Capability.TIMESTAMP_WITH_LOCAL_TIME_ZONE)
            && in.accept("WITH", "LOCAL", "TIME", "ZONE"))) {
      return (in.settings().has(Capability.TIMESTAMP_WITHOUT_TIME_ZONE)
                  && in.accept("WITHOUT", "TIME", "ZONE"))
              || in.settings().timestampsAreLocal()
          ? AtomicType.TIMESTAMP_NTZ
          : AtomicType.TIMESTAMP;
    }
    return name.equals("TIMESTAMP_NTZ") ? AtomicType.TIMESTAMP_NTZ : AtomicType.TIMESTAMP;
  }

  private static DataType time(Cursor in, ImmutableList<Integer> sizes) {
    if (sizes.anySatisfy(size -> size > TimeType.mostDigits(in.settings()))) {
      in.report(UNSUPPORTED_TIME_PRECISION, Origin.NONE, sizes.getFirst());
    }
    in.accept("WITHOUT", "TIME", "ZONE");
    return new TimeType(sizes.isEmpty() ? MICROSECONDS : sizes.getFirst());
  }

  private static @Nullable DataType decimal(Cursor in, ImmutableList<Integer> sizes) {
    if (sizes.size() > 2) {
      return null;
    }
    int precision = sizes.isEmpty() ? DecimalType.USER_DEFAULT.precision() : sizes.get(0);
    int scale = sizes.size() == 2 ? sizes.get(1) : 0;
    if (scale > precision) {
      in.report(DECIMAL_SCALE_EXCEEDS_PRECISION, Origin.NONE, scale, precision);
    } else if (precision > DecimalType.MAX_PRECISION) {
      in.report(
          DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION,
          Origin.NONE,
          precision,
          DecimalType.MAX_PRECISION);
    }
    return new DecimalType(precision, scale);
  }

  private static @Nullable DataType characters(
      Cursor in, String name, ImmutableList<Integer> sizes, Origin origin) {
    if (sizes.isEmpty()) {
      in.report(DATATYPE_MISSING_SIZE, origin, Quote.text(name));
      return AtomicType.STRING;
    }
    if (sizes.size() == 1 && in.settings().get(SqlConf.CHARS_AS_STRINGS)) {
      return AtomicType.STRING;
    }
    return sizes.size() == 1 ? new CharType(sizes.getFirst(), name.equals("VARCHAR")) : null;
  }

  private static boolean opensSystem(Cursor in) {
    return in.settings().has(Capability.SPATIAL_TYPES)
        && in.at(Token.LEFT_PAREN)
        && (in.peek(1) == Token.INTEGER || in.at(1, "ANY"))
        && in.peek(2) == Token.RIGHT_PAREN;
  }

  private static DataType spatial(Cursor in, boolean isGeography, int start) {
    SpatialType any = new SpatialType(isGeography, SpatialType.ANY);
    in.open();
    int system = in.accept("ANY") ? SpatialType.ANY : TypeParser.integer(in);
    in.close();
    try {
      SpatialType type =
          system == SpatialType.ANY ? any : any.in(system, in.settings(), in.from(start));
      SpatialType.requireEnabled(in.settings(), in.from(start));
      return type;
    } catch (FaultException e) {
      in.report(e.fault().in(Fault.Stage.PARSE));
      return any;
    }
  }
}
