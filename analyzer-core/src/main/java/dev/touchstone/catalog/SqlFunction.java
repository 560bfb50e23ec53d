package dev.touchstone.catalog;

import dev.touchstone.config.Settings;
import dev.touchstone.expression.Expression;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * A function written in SQL, with the namespace and the settings that it was made under.
 *
 * @param name the name as a plan shows it
 * @param result for a table function, the struct of its columns
 * @param body as it was parsed; for a table function, a lateral subquery
 * @param readsData whether it reads a table or a view, or says so
 */
public record SqlFunction(
    Location location,
    ImmutableList<String> name,
    ImmutableList<Parameter> parameters,
    DataType result,
    boolean isTable,
    Expression body,
    boolean readsData,
    ImmutableList<String> namespace,
    Settings settings)
    implements UserFunction {
  /** A parameter, with its default as it was parsed. */
  public record Parameter(String name, DataType type, Optional<Expression> fallback) {}

  @Override
  public String toString() {
    return name.makeString(".");
  }
}
