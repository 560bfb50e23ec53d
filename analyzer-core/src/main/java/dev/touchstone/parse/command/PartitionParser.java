package dev.touchstone.parse.command;

import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.PartitionStatement;
import dev.touchstone.statement.PartitionStatement.Kind;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.statement.Statement;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Reads the commands about a table's partitions and files. */
final class PartitionParser {
  private PartitionParser() {}

  /** After ALTER TABLE, the name and any partition; null if another form follows. */
  static @Nullable Statement alter(
      Cursor in, QualifiedName table, ImmutableList<PartitionValue> partition) {
    if (in.accept("SET", "SERDEPROPERTIES")) {
      return PartitionStatement.of(Kind.SET_SERDE_PROPERTIES, table, partition)
          .with(PropertyParser.entries(in));
    }
    if (in.accept("SET")) {
      return PartitionStatement.of(setting(in), table, partition);
    }
    if (partition.notEmpty()) {
      return in.accept("RENAME", "TO")
          ? new PartitionStatement(
              Kind.RENAME,
              table,
              Lists.immutable.of(partition, required(in)),
              Maps.immutable.empty())
          : null;
    }
    if (Clauses.acceptPhrase(in, "RECOVER", "PARTITIONS")) {
      return new Inspection.OfRelation(table, Inspection.Needs.REPAIRABLE, Lists.immutable.empty());
    }
    return (in.at("ADD") || in.at("DROP")) && (in.at(1, "IF") || in.at(1, "PARTITION"))
        ? partitions(in, table)
        : null;
  }

  static Statement load(Cursor in) {
    in.expect("LOAD", "DATA");
    in.accept("LOCAL");
    in.expect("INPATH");
    Strings.read(in);
    in.accept("OVERWRITE");
    in.expect("INTO", "TABLE");
    return PartitionStatement.of(Kind.LOAD_DATA, Clauses.name(in), Clauses.staticPartition(in));
  }

  private static Kind setting(Cursor in) {
    if (Strings.acceptAfter(in, "LOCATION")) {
      return Kind.SET_LOCATION;
    }
    if (!Strings.acceptAfter(in, "SERDE")) {
      throw in.syntaxError("TBLPROPERTIES, LOCATION, SERDE or SERDEPROPERTIES");
    }
    if (Clauses.acceptPhrase(in, "WITH", "SERDEPROPERTIES")) {
      PropertyParser.properties(in);
    }
    return Kind.SET_SERDE;
  }

  private static ImmutableList<PartitionValue> required(Cursor in) {
    ImmutableList<PartitionValue> partition = Clauses.staticPartition(in);
    if (partition.isEmpty()) {
      throw in.syntaxError("PARTITION (column = value)");
    }
    return partition;
  }

  private static Statement partitions(Cursor in, QualifiedName table) {
    boolean adds = in.at("ADD");
    in.skip(1);
    boolean guarded = adds ? Clauses.acceptIfNotExists(in) : in.accept("IF", "EXISTS");
    MutableList<ImmutableList<PartitionValue>> partitions = Lists.mutable.empty();
    boolean hasLocation = false;
    do {
      partitions.add(required(in));
      hasLocation |= adds && Strings.acceptAfter(in, "LOCATION");
    } while (adds ? in.at("PARTITION") : in.accept(Token.COMMA));
    if (!adds) {
      in.accept("PURGE");
    }
    return new RowStatement.AlterPartitions(
        table, adds, guarded, hasLocation, partitions.toImmutable());
  }
}
