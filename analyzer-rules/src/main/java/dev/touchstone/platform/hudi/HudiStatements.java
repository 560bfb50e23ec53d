package dev.touchstone.platform.hudi;

import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.platform.form.Forms;
import dev.touchstone.platform.form.Match;
import dev.touchstone.platform.form.TableArguments;
import java.util.Locale;
import java.util.Set;

/**
 * Hudi's statements for compaction and indexes, and CALL. Of a procedure's arguments, only the
 * table is checked by name.
 */
final class HudiStatements extends Forms {
  private static final Set<String> PROCEDURES =
      Set.of(
"""
archive_commits commits_compare copy_to_table copy_to_temp_view create_metadata_table create_savepoint delete_marker
delete_metadata_table delete_savepoint downgrade_table drop_partition export_instants hdfs_parquet_import help hive_sync
init_metadata_table partition_bucket_index_manager repair_add_partition_meta repair_corrupted_clean_files repair_deduplicate repair_migrate_partition_meta
repair_overwrite_hoodie_props rollback_to_instant rollback_to_savepoint run_bootstrap run_clean run_clustering run_compaction
run_rollback_inflight_tableservice run_ttl set_audit_lock show_archived_commits show_archived_commits_metadata
show_bootstrap_mapping show_bootstrap_partitions show_clean_plans show_cleans show_cleans_metadata show_clustering
show_column_stats_overlap show_commit_extra_metadata show_commit_files show_commit_partitions show_commit_write_stats
show_commits show_commits_metadata show_compaction show_file_history show_file_status show_fs_path_detail show_fsview_all
show_fsview_latest show_invalid_parquet show_logfile_metadata show_logfile_records show_metadata_table_column_stats
show_metadata_table_files show_metadata_table_partitions show_metadata_table_stats show_rollback_detail show_rollbacks
show_savepoints show_table_properties show_timeline stats_file_sizes stats_wa sync_validate truncate_table upgrade_table
validate_metadata_table_files"""
              .split("\\s+", -1));

  @Override
  protected void declare() {
    forms(
"""
{RUN | SCHEDULE} COMPACTION ON {string | table} [AT number];
SHOW COMPACTION ON {string | table} [LIMIT number];
CREATE INDEX [IF NOT EXISTS] identifier ON [TABLE] table [USING identifier] ( {column [OPTIONS properties]},... ) [OPTIONS properties];
DROP INDEX [IF EXISTS] identifier ON [TABLE] table;
REFRESH INDEX identifier ON [TABLE] table;
SHOW INDEXES {FROM | IN} [TABLE] table;
""");
    form("CALL name ( [argument,...] )")
        .when(
            match ->
                PROCEDURES.contains(match.name("name").parts().getLast().toLowerCase(Locale.ROOT)))
        .then(HudiStatements::call);
  }

  private static Applied call(Match match, Context context) {
    TableArguments.name(
            TableArguments.argument(match.all("argument", Expression.class), "table", -1),
            context.settings())
        .filter(
            unused ->
                !match
                    .name("name")
                    .parts()
                    .getLast()
                    .matches("(?i)run_bootstrap|hdfs_parquet_import"))
        .ifPresent(table -> context.resolve(UnresolvedRelation.of(table.parts(), table.origin())));
    return Applied.withoutEffect(context.state());
  }
}
