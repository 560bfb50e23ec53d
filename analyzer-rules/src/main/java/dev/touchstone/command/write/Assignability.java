package dev.touchstone.command.write;

import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_FIND_DATA;
import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_SAFELY_CAST;
import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__EXTRA_STRUCT_FIELDS;
import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__STRUCT_MISSING_FIELDS;

import dev.touchstone.command.Refusals;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Whether a value of one type may be stored in a column of another, under Spark's ANSI store
 * assignment.
 */
record Assignability(ImmutableList<String> table, Settings settings, Fields matching) {
  /** How the fields of structs are paired. */
  enum Fields {
    BY_POSITION,
    BY_NAME,
    /** As under a column list. */
    BY_POSITION_IF_AS_MANY
  }

  /** Throws unless it may. The path names the column or its field. */
  void check(DataType from, DataType to, String path) {
    if (from instanceof StructType source && to instanceof StructType target) {
      checkFields(source.fields(), target.fields(), path);
    } else if (from instanceof ArrayType source && to instanceof ArrayType target) {
      check(source.element(), target.element(), path + ".element");
    } else if (from instanceof MapType source && to instanceof MapType target) {
      check(source.key(), target.key(), path + ".key");
      check(source.value(), target.value(), path + ".value");
    } else if (!from.equals(to)
        && !from.isVoid()
        && (!from.isAtomic() || !Castability.canStoreAssign(from, to))) {
      throw Refusals.failure(
          INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_SAFELY_CAST,
          Quote.id(table),
          Quote.path(path),
          from,
          to);
    }
  }

  private void checkFields(
      ImmutableList<StructField> source, ImmutableList<StructField> target, String path) {
    if (matching == Fields.BY_NAME
        || (matching == Fields.BY_POSITION_IF_AS_MANY && source.size() != target.size())) {
      checkNames(source, target, path);
    }
    if (source.size() != target.size()) {
      throw source.size() > target.size()
          ? Refusals.failure(
              INCOMPATIBLE_DATA_FOR_TABLE__EXTRA_STRUCT_FIELDS,
              Quote.id(table),
              Quote.ids(source.drop(target.size()).collect(StructField::name)),
              Quote.path(path),
              target.size(),
              source.size())
          : Refusals.failure(
              INCOMPATIBLE_DATA_FOR_TABLE__STRUCT_MISSING_FIELDS,
              Quote.id(table),
              Quote.path(path),
              Quote.ids(target.drop(source.size()).collect(StructField::name)),
              target.size(),
              source.size());
    }
    target.forEachWithIndex(
        (field, i) -> check(source.get(i).type(), field.type(), path + "." + field.name()));
  }

  private void checkNames(
      ImmutableList<StructField> source, ImmutableList<StructField> target, String path) {
    for (StructField field : target) {
      if (source.noneSatisfy(given -> settings.sameName(given.name(), field.name()))) {
        throw Refusals.failure(
            INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_FIND_DATA,
            Quote.id(table),
            Quote.path(path + "." + field.name()));
      }
    }
    if (source.size() == target.size()
        && !source.corresponds(target, (a, b) -> settings.sameName(a.name(), b.name()))) {
      throw Fault.unsupported(Feature.REORDERED_STRUCT, Origin.NONE).raise();
    }
  }
}
