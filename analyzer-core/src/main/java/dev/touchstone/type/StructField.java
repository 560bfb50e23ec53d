package dev.touchstone.type;

/** A field of a struct, or a column of a schema. */
public record StructField(String name, DataType type, boolean nullable) {
  /** The field as Spark's class prints itself. */
  public String className() {
    return "StructField(" + name + "," + type.className() + "," + nullable + ")";
  }
}
