package dev.touchstone.function.misc;

import dev.touchstone.error.Feature;
import dev.touchstone.function.Family;
import java.util.List;

/** The built-ins that we know only by name, so that a call is Unsupported and not an error. */
public final class DeclinedFunctions extends Family {
  @Override
  protected void declare() {
    sketches();
    decline(
        Feature.GEOMETRY_FUNCTIONS, "st_asbinary st_geogfromwkb st_geomfromwkb st_setsrid st_srid");
    decline(Feature.XML_FUNCTIONS, "from_xml schema_of_xml to_xml");

    decline(
        Feature.VARIANT_FUNCTIONS,
        """
        is_valid_variant is_variant_null parse_json schema_of_variant schema_of_variant_agg
        to_variant_object try_parse_json try_variant_array_append try_variant_get
        try_variant_insert try_variant_set variant_array_append variant_delete variant_get
        variant_insert variant_set variant_strip_nulls""");
    decline(
        Feature.VECTOR_FUNCTIONS,
        """
        vector_avg vector_cosine_similarity vector_inner_product vector_l2_distance vector_norm
        vector_normalize vector_sum""");
    decline(
        Feature.AVRO_AND_PROTOBUF_FUNCTIONS,
        "from_avro schema_of_avro to_avro from_protobuf to_protobuf");
    decline(Feature.NANOSECOND_FUNCTIONS, "timestamp_nanos unix_nanos");
    decline(Feature.JAVA_METHODS, "java_method reflect try_reflect");
    decline(Feature.METRIC_VIEWS, "measure");
  }

  private void sketches() {
    Feature feature = Feature.SKETCH_FUNCTIONS;
    decline(
        feature,
        """
        approx_top_k_accumulate approx_top_k_combine approx_top_k_estimate
        hll_sketch_agg hll_sketch_estimate hll_union hll_union_agg
        theta_difference theta_intersection theta_intersection_agg theta_sketch_agg
        theta_sketch_estimate theta_union theta_union_agg""");
    for (String type : List.of("bigint", "double", "float")) {
      decline(
          feature,
          """
          kll_merge_agg_T kll_sketch_agg_T kll_sketch_get_n_T kll_sketch_get_quantile_T
          kll_sketch_get_rank_T kll_sketch_merge_T kll_sketch_to_string_T"""
              .replace("T", type));
    }
    for (String type : List.of("double", "integer")) {
      decline(
          feature,
          """
          tuple_difference_T tuple_difference_theta_T tuple_intersection_T tuple_intersection_agg_T
          tuple_intersection_theta_T tuple_sketch_agg_T tuple_sketch_estimate_T
          tuple_sketch_summary_T tuple_sketch_theta_T tuple_union_T tuple_union_agg_T
          tuple_union_theta_T"""
              .replace("T", type));
    }
  }

  private void decline(Feature feature, String names) {
    scalar(names.split("\\s+")).declined(feature);
  }
}
