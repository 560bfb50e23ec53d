package dev.touchstone.type;

import static dev.touchstone.error.Condition.ST_INVALID_SRID_VALUE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__GEOSPATIAL_DISABLED;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.resource.Resources;
import dev.touchstone.tree.Origin;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * GEOMETRY, on a plane, or GEOGRAPHY, on the globe.
 *
 * @param srid the spatial reference system of all its values, or {@link #ANY} if each has its own
 */
public record SpatialType(boolean isGeography, int srid) implements DataType {
  public static final int ANY = -1;

  /** Longitude and latitude by WGS 84, which is what a geography has unless it says otherwise. */
  public static final int WGS_84 = 4326;

  private static final int WEB_MERCATOR = 3857;

  /** The codes that Spark knows: ranges for geometries, and ranges for geographies. */
  private static final class Systems {
    static final List<BitSet> CODES =
        Arrays.stream(Resources.text(SpatialType.class, "srids.txt").split("\\[\\w+]", -1))
            .skip(1)
            .map(Systems::codes)
            .toList();

    private static BitSet codes(String ranges) {
      BitSet codes = new BitSet();
      for (String range : ranges.strip().split("\\s+", -1)) {
        String[] ends = range.split("-", -1);
        codes.set(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]) + 1);
      }
      return codes;
    }
  }

  /** This kind of type, in a system that must be one that it can have. */
  public SpatialType in(int system, Settings settings, Origin origin) {
    boolean isKnown =
        system == WGS_84
            || (!isGeography && (system == 0 || system == WEB_MERCATOR))
            || (system > 0
                && settings.has(Capability.ALL_REFERENCE_SYSTEMS)
                && Systems.CODES.get(isGeography ? 1 : 0).get(system));
    if (!isKnown) {
      throw Fault.resolution(ST_INVALID_SRID_VALUE, origin, system).raise();
    }
    return new SpatialType(isGeography, system);
  }

  public static void requireEnabled(Settings settings, Origin origin) {
    if (!settings.get(SqlConf.GEOSPATIAL_ENABLED)) {
      throw Fault.resolution(UNSUPPORTED_FEATURE__GEOSPATIAL_DISABLED, origin).raise();
    }
  }

  /** This kind of type, in any system. */
  public SpatialType widest() {
    return new SpatialType(isGeography, ANY);
  }

  /** A cast gives up the system, or changes the kind, but does not do both. */
  public boolean castsTo(DataType type) {
    return type instanceof SpatialType other && (other.equals(widest()) || other.srid == srid);
  }

  @Override
  public String catalogString() {
    return (isGeography ? "geography(" : "geometry(") + (srid == ANY ? "any" : srid) + ")";
  }

  @Override
  public String className() {
    return (isGeography ? "GeographyType(" : "GeometryType(") + (srid == ANY ? "ANY" : srid) + ")";
  }

  @Override
  public boolean isOrderable() {
    return false;
  }
}
