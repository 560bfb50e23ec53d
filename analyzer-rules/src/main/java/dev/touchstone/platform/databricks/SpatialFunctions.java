package dev.touchstone.platform.databricks;

import dev.touchstone.platform.form.Signatures;

/**
 * The functions for H3 cells and for geometries. A geometry that they give has the unknown type.
 */
final class SpatialFunctions extends Signatures {
  @Override
  protected void declare() {
    scalars(
"""
h3_longlatash3 | double double int | bigint
h3_longlatash3string | double double int | string
h3_pointash3 | any int | bigint
h3_pointash3string | any int | string
h3_coverash3 h3_polyfillash3 h3_try_coverash3 h3_try_polyfillash3 | any int | array<bigint>
h3_coverash3string h3_polyfillash3string h3_try_coverash3string h3_try_polyfillash3string | any int | array<string>
h3_tessellateaswkb h3_try_tessellateaswkb | any int | array<struct<cellid:bigint,core:boolean,chip:binary>>
h3_boundaryasgeojson h3_boundaryaswkt h3_centerasgeojson h3_centeraswkt | any | string
h3_boundaryaswkb h3_centeraswkb | any | binary
h3_h3tostring | bigint | string
h3_stringtoh3 | string | bigint
h3_ispentagon h3_isvalid | any | boolean
h3_ischildof | any any | boolean
h3_resolution | any | int
h3_distance h3_try_distance | any any | bigint
h3_validate h3_try_validate h3_compact | any | first
h3_toparent h3_maxchild h3_minchild h3_uncompact | any int | first
h3_hexring h3_kring h3_kringdistances h3_tochildren | any int | unknown
st_area st_length st_perimeter st_m st_x st_xmax st_xmin st_y st_ymax st_ymin st_z st_zmax st_zmin | any | double
st_azimuth st_distance st_distancesphere st_distancespheroid | any any | double
st_dimension st_ndims st_npoints st_nrings st_numgeometries st_numinteriorrings | any | int
st_isempty st_isvalid | any | boolean
st_contains st_covers st_disjoint st_equals st_intersects st_touches st_within | any any | boolean
st_dwithin | any any double | boolean
st_asewkt st_asgeojson st_astext st_aswkt st_geometrytype | any | string
st_geohash | any int? | string
st_asewkb st_aswkb | any string? | binary
st_point | double double int? | unknown
st_boundary st_centroid st_convexhull st_dump st_endpoint st_envelope st_exteriorring st_flipcoordinates st_makeline st_multi st_reverse st_startpoint | any | unknown
st_geogfromgeojson st_geogfromtext st_geogfromwkt st_geomfromewkb st_geomfromgeohash st_geomfromgeojson st_pointfromgeohash | any | unknown
to_geography to_geometry try_to_geography try_to_geometry | any | unknown
st_geomfromtext st_geomfromwkt st_makepolygon | any any? | unknown
st_buffer st_closestpoint st_difference st_geometryn st_interiorringn st_intersection st_pointn st_removepoint st_rotate st_simplify st_transform st_union | any any | unknown
st_addpoint st_concavehull st_scale st_setpoint st_translate | any any any?* | unknown
""");
    aggregates("st_envelope_agg st_union_agg | any | first");
  }
}
