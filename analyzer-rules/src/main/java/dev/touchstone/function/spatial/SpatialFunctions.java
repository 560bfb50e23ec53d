package dev.touchstone.function.spatial;

import static dev.touchstone.error.Condition.ST_INVALID_ENDIANNESS_VALUE;
import static dev.touchstone.version.SparkVersion.V4_1;
import static dev.touchstone.version.SparkVersion.V4_2;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.SpatialType;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.Bytes;
import java.nio.ByteOrder;
import java.util.Locale;

/** The functions that read, write and label geometries and geographies. */
public final class SpatialFunctions extends Family {
  private static final Parameter SHAPE = oneOf(TypeFamily.GEOGRAPHY, TypeFamily.GEOMETRY);
  private static final SpatialType GEOMETRY = new SpatialType(false, SpatialType.ANY);

  /** A value of a spatial type. */
  private record Shape(int srid, Bytes wkb) {}

  @Override
  protected void declare() {
    spatial("st_geogfromwkb")
        .takes(BINARY)
        .returns(new SpatialType(true, SpatialType.WGS_84))
        .evaluates(v -> read(v, SpatialType.WGS_84));
    spatial("st_geomfromwkb")
        .takes(BINARY, INT.orElse(0))
        .grewIn(V4_2, 1)
        .returns(call -> inSystem(GEOMETRY, call))
        .evaluates(v -> read(v, system(v)));
    spatial("st_setsrid")
        .takes(SHAPE, INT)
        .returns(call -> inSystem((SpatialType) call.type(0), call))
        .evaluates(v -> new Shape(system(v), shape(v).wkb()));
    spatial("st_srid").takes(SHAPE).returns(INT).evaluates(v -> shape(v).srid());
    spatial("st_asbinary")
        .since(V4_2)
        .takes(SHAPE, STRING.orElse("NDR"))
        .returns(BINARY)
        .evaluates(SpatialFunctions::write);
    spatial("st_asbinary").until(V4_1).takes(SHAPE).returns(BINARY).evaluates(v -> shape(v).wkb());
  }

  private Declaration spatial(String name) {
    return scalar(name)
        .since(V4_1)
        .replaceable()
        .checks(call -> SpatialType.requireEnabled(call.settings(), call.origin()));
  }

  /** Only a literal puts the system in the type. */
  private static DataType inSystem(SpatialType kind, Invocation call) {
    return call.argument(1) instanceof Literal literal && literal.value() instanceof Integer system
        ? kind.in(system, call.settings(), call.origin())
        : kind.widest();
  }

  private static int system(Arguments v) {
    try {
      return ((SpatialType) v.call().dataType()).in(v.integer(1), v.settings(), Origin.NONE).srid();
    } catch (FaultException e) {
      throw e.fault().in(Fault.Stage.EXECUTION).raise();
    }
  }

  private static Shape shape(Arguments v) {
    return (Shape) v.value(0);
  }

  private static Shape read(Arguments v, int srid) {
    return new Shape(
        srid,
        Wkb.copy(
            v.bytes(0),
            ByteOrder.LITTLE_ENDIAN,
            ((SpatialType) v.call().dataType()).isGeography()));
  }

  private static Object write(Arguments v) {
    return switch (v.string(1).toUpperCase(Locale.ROOT)) {
      case "NDR" -> shape(v).wkb();
      case "XDR" -> Wkb.copy(shape(v).wkb().array(), ByteOrder.BIG_ENDIAN, false);
      default -> throw v.error(ST_INVALID_ENDIANNESS_VALUE, v.string(1));
    };
  }
}
