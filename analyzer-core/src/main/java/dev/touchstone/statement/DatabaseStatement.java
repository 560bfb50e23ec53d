package dev.touchstone.statement;

import dev.touchstone.type.Collation;
import java.util.Optional;

/** A command about a database. */
public sealed interface DatabaseStatement extends Statement {
  QualifiedName name();

  /** CREATE DATABASE. */
  record Create(QualifiedName name, boolean ifNotExists, Optional<Collation> collation)
      implements DatabaseStatement {}

  /** ALTER DATABASE with DEFAULT COLLATION. */
  record SetDefaultCollation(QualifiedName name, Collation collation)
      implements DatabaseStatement {}

  /** DROP DATABASE. */
  record Drop(QualifiedName name, boolean ifExists, boolean cascade) implements DatabaseStatement {}

  /** USE. */
  record Use(QualifiedName name) implements DatabaseStatement {}

  /** SET CATALOG. */
  record UseCatalog(QualifiedName name) implements DatabaseStatement {}

  /**
   * A command that needs the database to exist, and changes nothing that a query can see.
   *
   * @param listsViews it is SHOW TABLES or SHOW VIEWS, for which {@code global_temp} exists
   */
  record Inspect(QualifiedName name, boolean listsViews) implements DatabaseStatement {}
}
