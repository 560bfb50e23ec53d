package dev.touchstone.parse.token;

import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__OBJECT_LEVEL_COLLATIONS;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__SCHEMA_LEVEL_COLLATIONS;

import dev.touchstone.config.ConfigEntry;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.CharType;
import dev.touchstone.type.Collation;
import dev.touchstone.type.Collations;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StringType;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads the clauses that name a collation. */
public final class CollationNames {
  private CollationNames() {}

  /** Whether COLLATE and a name stand here. */
  public static boolean atCollate(Cursor in) {
    return in.at(Token.COLLATE) && in.peek(1).isName() && in.settings().has(Capability.COLLATIONS);
  }

  /** A string's type, with the collation that may follow it. */
  static DataType collated(Cursor in, DataType type) {
    boolean takesOne =
        type.isString()
            || (type instanceof CharType && in.settings().has(Capability.COLLATED_CHARS));
    if (!takesOne || !atCollate(in)) {
      return type;
    }
    in.skip(1);
    int start = in.start();
    DataType string = StringType.named(named(in, Names.multipart(in), start), in.settings());
    return type instanceof CharType chars
        ? new CharType(chars.length(), chars.varying(), string)
        : string;
  }

  /** The DEFAULT COLLATION of a table or a view, if it stands here. */
  public static Optional<Collation> ofObject(Cursor in) {
    return byDefault(
        in,
        Capability.COLLATIONS,
        SqlConf.OBJECT_LEVEL_COLLATIONS,
        UNSUPPORTED_FEATURE__OBJECT_LEVEL_COLLATIONS);
  }

  /** The DEFAULT COLLATION of a database, if it stands here. */
  public static Optional<Collation> ofDatabase(Cursor in) {
    return byDefault(
        in,
        Capability.DATABASE_COLLATIONS,
        SqlConf.SCHEMA_LEVEL_COLLATIONS,
        UNSUPPORTED_FEATURE__SCHEMA_LEVEL_COLLATIONS);
  }

  private static Optional<Collation> byDefault(
      Cursor in, Capability grammar, ConfigEntry<Boolean> enabled, Condition disabled) {
    Origin clause = in.here();
    if (!in.settings().has(grammar) || !in.accept("DEFAULT", "COLLATION")) {
      return Optional.empty();
    }
    if (!in.settings().get(enabled)) {
      in.report(disabled, clause);
    }
    int start = in.start();
    return Optional.of(named(in, Lists.immutable.of(Names.identifier(in)), start));
  }

  private static Collation named(Cursor in, ImmutableList<String> name, int start) {
    try {
      return Collations.named(name.castToList(), in.settings(), in.from(start));
    } catch (FaultException e) {
      in.report(e.fault().in(Fault.Stage.PARSE));
      return Collation.BINARY;
    }
  }
}
