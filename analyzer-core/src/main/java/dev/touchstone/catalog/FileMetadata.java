package dev.touchstone.catalog;

import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** The hidden column {@code _metadata} of a table of files. */
public final class FileMetadata {
  public static final String NAME = "_metadata";

  private static final ImmutableList<StructField> FIELDS =
      Lists.immutable.of(
          field("file_path", AtomicType.STRING),
          field("file_name", AtomicType.STRING),
          field("file_size", AtomicType.LONG),
          field("file_block_start", AtomicType.LONG),
          field("file_block_length", AtomicType.LONG),
          field("file_modification_time", AtomicType.TIMESTAMP));
  private static final ImmutableList<StructField> PLAIN = column(FIELDS);
  private static final ImmutableList<StructField> OF_PARQUET =
      column(FIELDS.newWith(field("row_index", AtomicType.LONG)));

  private FileMetadata() {}

  /** The one column, for a format. */
  public static ImmutableList<StructField> of(String provider) {
    return provider.equals("parquet") ? OF_PARQUET : PLAIN;
  }

  private static ImmutableList<StructField> column(ImmutableList<StructField> fields) {
    return Lists.immutable.of(field(NAME, new StructType(fields)));
  }

  private static StructField field(String name, DataType type) {
    return new StructField(name, type, false);
  }
}
