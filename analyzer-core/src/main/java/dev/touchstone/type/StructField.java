package dev.touchstone.type;

/** A field of a struct, or a column of a schema. */
public record StructField(String name, DataType type, boolean nullable) {}
