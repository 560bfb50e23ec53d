package dev.touchstone.catalog;

/** What the name of a relation can stand for. */
public sealed interface CatalogEntry permits Table, ViewDefinition, UnknownRelation {}
