package dev.touchstone.function.misc;

import dev.touchstone.function.Family;
import java.util.List;

/** The built-ins that we know only by name, so that a call is Unsupported and not an error. */
public final class DeclinedFunctions extends Family {
  @Override
  protected void declare() {
    sketches();
    decline("geometry functions", "st_asbinary st_geogfromwkb st_geomfromwkb st_setsrid st_srid");
    decline("XML functions", "from_xml schema_of_xml to_xml");
    decline("collations", "collate");
    decline(
        "variant functions",
        """
        is_valid_variant is_variant_null parse_json schema_of_variant schema_of_variant_agg
        to_variant_object try_parse_json try_variant_array_append try_variant_get
        try_variant_insert try_variant_set variant_array_append variant_delete variant_get
        variant_insert variant_set variant_strip_nulls""");
    decline(
        "vector functions",
        """
        vector_avg vector_cosine_similarity vector_inner_product vector_l2_distance vector_norm
        vector_normalize vector_sum""");
    decline(
        "Avro and Protobuf functions",
        "from_avro schema_of_avro to_avro from_protobuf to_protobuf");
    decline("timestamps in nanoseconds", "timestamp_nanos unix_nanos");
    decline("calls of Java methods", "java_method reflect try_reflect");
    decline("metric views", "measure");
  }

  private void sketches() {
    String feature = "sketch functions";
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

  private void decline(String feature, String names) {
    scalar(names.split("\\s+")).declined(feature);
  }
}
