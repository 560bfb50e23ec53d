package dev.touchstone.platform;

import static dev.touchstone.error.Condition.FAILED_TO_LOAD_ROUTINE;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Context;
import dev.touchstone.command.table.Formats;
import dev.touchstone.command.table.TableRules;
import dev.touchstone.config.dialect.Platform;
import dev.touchstone.error.Fault;
import dev.touchstone.function.Family;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.platform.form.Forms;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.statement.TableLayout;
import java.util.List;
import java.util.Set;

/**
 * Is asked last, and so answers for what none of the session's platforms has. It takes files,
 * classes and Spark's optional modules to be there.
 */
final class Fallback extends Forms implements TableFormat.Source, FunctionTable.Extension {
  static final Platform INSTANCE = new Fallback();

  private static final Set<String> OF_PLATFORMS = Set.of("hive", "delta", "iceberg", "hudi");

  /** A table that a catalog brings along can still be used. */
  private static final class Missing extends TableFormat implements TableRules {
    Missing() {
      super(TableFormat.UNKNOWN);
    }

    @Override
    public Table created(Table table, TableLayout layout, Context context) {
      throw Formats.notInstalled(table.provider());
    }
  }

  private static final class ModuleFunctions extends Signatures {
    @Override
    protected void declare() {
      scalars(
"""
java_method reflect try_reflect | string string any?* | string
from_avro from_protobuf | any any any?* | unknown
to_avro to_protobuf | any any?* | binary
schema_of_avro | string any? | string
""");
    }
  }

  private Fallback() {}

  @Override
  public TableFormat format(String catalog, String provider) {
    if (OF_PLATFORMS.contains(provider)) {
      return new Missing();
    }
    return catalog.equals(Catalog.SESSION_CATALOG) ? TableFormat.FILES : TableFormat.UNKNOWN;
  }

  @Override
  public List<Family> families() {
    return List.of(new ModuleFunctions());
  }

  @Override
  protected void declare() {
    form("SHOW {DATABASES | SCHEMAS | NAMESPACES} {FROM | IN} name [[LIKE] string]");
    form("SHOW {COLLATIONS [[LIKE] string] | CACHED TABLES}");
    form("{ADD | LIST} {JAR | JARS | FILE | FILES | ARCHIVE | ARCHIVES} [rest]");
    form("{DESCRIBE | DESC} [TABLE] {EXTENDED | FORMATTED} relation [PARTITION group] AS JSON");
    form("CALL name group")
        .then(
            (match, context) -> {
              throw Fault.resolution(
                      FAILED_TO_LOAD_ROUTINE, match.origin("name"), match.name("name"))
                  .raise();
            });
  }
}
