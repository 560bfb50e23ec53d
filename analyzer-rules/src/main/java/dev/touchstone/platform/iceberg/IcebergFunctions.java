package dev.touchstone.platform.iceberg;

import dev.touchstone.error.Quote;
import dev.touchstone.function.Declaration;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.util.List;

/** The functions and procedures in the namespace {@code system} of a catalog. */
final class IcebergFunctions extends Signatures {
  @Override
  protected void declare() {
    scalars("system.iceberg_version | | string");
    for (String name : List.of("years", "months", "days", "hours")) {
      transform(name).takes(ANY);
    }
    transform("bucket").takes(ANY, ANY);
    transform("truncate").takes(ANY, ANY);
    procedures(
"""
add_files | table:string source_table:string partition_filter:map<string,string>? check_duplicate_files:boolean? parallelism:int?
ancestors_of | table:string snapshot_id:bigint?
cherrypick_snapshot | table:string snapshot_id:bigint
compute_partition_stats | table:string snapshot_id:bigint?
compute_table_stats | table:string snapshot_id:bigint? columns:array<string>?
create_changelog_view | table:string changelog_view:string? options:map<string,string>? compute_updates:boolean? identifier_columns:array<string>? net_changes:boolean?
expire_snapshots | table:string older_than:timestamp? retain_last:int? max_concurrent_deletes:int? stream_results:boolean? snapshot_ids:array<bigint>? clean_expired_metadata:boolean?
fast_forward | table:string branch:string to:string
migrate | table:string properties:map<string,string>? drop_backup:boolean? backup_table_name:string? parallelism:int? ignore_missing_files:boolean?
publish_changes | table:string wap_id:string
register_table | table:string metadata_file:string
remove_orphan_files | table:string older_than:timestamp? location:string? dry_run:boolean? max_concurrent_deletes:int? file_list_view:string? equal_schemes:map<string,string>? equal_authorities:map<string,string>? prefix_mismatch_mode:string? prefix_listing:boolean? stream_results:boolean?
rewrite_data_files | table:string strategy:string? sort_order:string? options:map<string,string>? where:string? branch:string?
rewrite_manifests | table:string use_caching:boolean? spec_id:int? sort_by:array<string>?
rewrite_position_delete_files | table:string options:map<string,string>? where:string?
rewrite_table_path | table:string source_prefix:string target_prefix:string start_version:string? end_version:string? staging_location:string? create_file_list:boolean?
rollback_to_snapshot | table:string snapshot_id:bigint
rollback_to_timestamp | table:string timestamp:timestamp
set_current_snapshot | table:string snapshot_id:bigint? ref:string?
snapshot | source_table:string table:string location:string? properties:map<string,string>? parallelism:int? ignore_missing_files:boolean?
""");
  }

  private Declaration transform(String name) {
    return scalar("system." + name)
        .nullable()
        .notFoldable()
        .returns(
            call -> {
              int last = call.count() - 1;
              if (last == 1 && (!call.type(0).isIntegral() || call.type(0) == AtomicType.LONG)) {
                throw call.unexpectedType(0, AtomicType.INT);
              }
              DataType type = PartitionFields.result(PartitionFields.kind(name), call.type(last));
              if (type == null) {
                throw call.unexpectedType(last, Quote.text("a type that " + name + " transforms"));
              }
              return type;
            });
  }
}
