package dev.touchstone.platform.iceberg;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Naming;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.write.WriteCommands;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.Locale;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The tables that a name after an Iceberg table's gives: its history, files, branches and tags. */
final class MetadataTables implements Naming {
  private static final String MANIFESTS =
"""
content INT, path STRING, length BIGINT, partition_spec_id INT, added_snapshot_id BIGINT, added_data_files_count INT,
existing_data_files_count INT, deleted_data_files_count INT, added_delete_files_count INT, existing_delete_files_count INT,
deleted_delete_files_count INT,
partition_summaries ARRAY<STRUCT<contains_null BOOLEAN, contains_nan BOOLEAN, lower_bound STRING, upper_bound STRING>>""";
  private static final String OF_A_FILE =
"""
record_count BIGINT, file_size_in_bytes BIGINT, column_sizes MAP<INT, BIGINT>, value_counts MAP<INT, BIGINT>,
null_value_counts MAP<INT, BIGINT>, nan_value_counts MAP<INT, BIGINT>, lower_bounds MAP<INT, BINARY>,
upper_bounds MAP<INT, BINARY>, key_metadata BINARY, split_offsets ARRAY<BIGINT>, equality_ids ARRAY<INT>, sort_order_id INT,
first_row_id BIGINT, referenced_data_file STRING, content_offset BIGINT, content_size_in_bytes BIGINT""";
  private static final String OF_A_PARTITION =
"""
record_count BIGINT, file_count INT, total_data_file_size_in_bytes BIGINT, position_delete_record_count BIGINT,
position_delete_file_count INT, equality_delete_record_count BIGINT, equality_delete_file_count INT,
last_updated_at TIMESTAMP, last_updated_snapshot_id BIGINT""";

  @Override
  public @Nullable Table provided(ImmutableList<String> name, SearchPath path, Origin origin) {
    if (name.size() < 3) {
      return null;
    }
    String last = name.getLast().toLowerCase(Locale.ROOT);
    CatalogEntry base =
        isProvided(last) ? path.catalog().entry(path.locate(name.take(name.size() - 1))) : null;
    if (!(base instanceof Table table)
        || !TableFormat.of(table, path.settings()).mayBe(IcebergFormat.class)) {
      return null;
    }
    String columns = columns(last, table);
    if (columns == null) {
      return last.startsWith("branch_")
          ? table
          : table.withProperty(WriteCommands.READ_ONLY, "an earlier version");
    }
    if (table.isStandIn()) {
      throw Fault.unsupported(Feature.COLUMNS_FROM_SOURCE, origin).raise();
    }
    return new Table(
            table.name().newWith(last),
            new StructType(Signatures.columns(columns)),
            table.provider())
        .withUnknownRows()
        .withProperty(WriteCommands.READ_ONLY, "a table of metadata");
  }

  /** The columns of a table's changes. */
  static String changes(Table table) {
    return list(table.schema().fields())
        + ", _change_type STRING, _change_ordinal INT, _commit_snapshot_id BIGINT";
  }

  private static boolean isProvided(String name) {
    return name.matches(
        "(branch|tag|snapshot_id|at_timestamp)_.+|history|snapshots|refs|metadata_log_entries|partitions|position_deletes|changes|(all_)?(manifests|entries|(data_|delete_)?files)");
  }

  /** Null for a version of the table itself. */
  private static @Nullable String columns(String name, Table table) {
    StructType fields = PartitionFields.type(table);
    String partition = fields.fields().isEmpty() ? "" : "partition " + fields.sql() + ", ";
    String file =
        "content INT, file_path STRING, file_format STRING, spec_id INT, " + partition + OF_A_FILE;
    return switch (name) {
      case "history" ->
          "made_current_at TIMESTAMP, snapshot_id BIGINT, parent_id BIGINT, is_current_ancestor BOOLEAN";
      case "snapshots" ->
          "committed_at TIMESTAMP, snapshot_id BIGINT, parent_id BIGINT, operation STRING, manifest_list STRING, summary MAP<STRING, STRING>";
      case "refs" ->
          "name STRING, type STRING, snapshot_id BIGINT, max_reference_age_in_ms BIGINT, min_snapshots_to_keep INT, max_snapshot_age_in_ms BIGINT";
      case "metadata_log_entries" ->
          "timestamp TIMESTAMP, file STRING, latest_snapshot_id BIGINT, latest_schema_id INT, latest_sequence_number BIGINT";
      case "manifests" -> MANIFESTS;
      case "all_manifests" -> MANIFESTS + ", reference_snapshot_id BIGINT, key_metadata BINARY";
      case "files",
          "data_files",
          "delete_files",
          "all_files",
          "all_data_files",
          "all_delete_files" ->
          file + metrics(table);
      case "entries", "all_entries" ->
          "status INT, snapshot_id BIGINT, sequence_number BIGINT, file_sequence_number BIGINT, data_file STRUCT<"
              + file
              + ">"
              + metrics(table);
      case "partitions" ->
          (partition.isEmpty() ? "" : partition + "spec_id INT, ") + OF_A_PARTITION;
      case "position_deletes" ->
          "file_path STRING, pos BIGINT, row STRUCT<"
              + list(table.schema().fields())
              + ">, "
              + partition
              + "spec_id INT, delete_file_path STRING";
      case "changes" -> changes(table);
      default -> null;
    };
  }

  private static String metrics(Table table) {
    return table
        .schema()
        .fields()
        .select(field -> field.type().isAtomic())
        .toSortedListBy(StructField::name)
        .collect(
            field ->
                "%s STRUCT<column_size BIGINT, value_count BIGINT, null_value_count BIGINT, nan_value_count BIGINT, lower_bound %s, upper_bound %s>"
                    .formatted(
                        Identifiers.quote(field.name()), field.type().sql(), field.type().sql()))
        .makeString(", readable_metrics STRUCT<", ", ", ">");
  }

  private static String list(ImmutableList<StructField> fields) {
    return fields
        .collect(field -> Identifiers.quote(field.name()) + " " + field.type().sql())
        .makeString(", ");
  }
}
