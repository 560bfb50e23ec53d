package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.INTERNAL_ERROR;
import static dev.touchstone.error.Condition.INVALID_CDC_OPTION__INVALID_DEDUPLICATION_MODE;
import static dev.touchstone.error.Condition.INVALID_CDC_OPTION__INVALID_TIMESTAMP_EXPR;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_3206;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.command.Clauses;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.KeyValues;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.RelationChanges;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;

/** Reads {@code CHANGES FROM … TO …} after the name of a table, with its options. */
final class ChangesParser {
  private ChangesParser() {}

  /** A stream's clause needs no FROM. */
  static boolean isHere(Cursor in, boolean isStream) {
    return in.at("CHANGES")
        && (isStream || in.at(1, "FROM"))
        && in.settings().has(Capability.NAMED_STREAMS);
  }

  static Plan read(Cursor in, Plan table, boolean isStream) {
    if (!(table instanceof UnresolvedRelation relation)) {
      throw in.unsupported(Feature.CHANGES);
    }
    in.skip(1);
    MutableList<Expression> times = Lists.mutable.empty();
    if (in.accept("FROM")) {
      boolean isVersion = Clauses.acceptAny(in, "VERSION", "SYSTEM_VERSION");
      if (!isVersion) {
        expectKind(in, "TIMESTAMP", "SYSTEM_TIME");
      }
      bound(in, isVersion).ifPresent(times::add);
      if (!isStream && in.accept("TO")) {
        expectKind(
            in, isVersion ? "VERSION" : "TIMESTAMP", isVersion ? "SYSTEM_VERSION" : "SYSTEM_TIME");
        bound(in, isVersion).ifPresent(times::add);
      }
    }
    if (RelationParser.startsOptions(in)) {
      Origin clause = in.here();
      in.skip(1);
      KeyValues.entries(in).forEachKeyValue((key, value) -> checkOption(in, clause, key, value));
    }
    return RelationChanges.of(relation.nameParts(), times.toImmutable(), table.origin());
  }

  private static void expectKind(Cursor in, String word, String synonym) {
    if (!in.accept(synonym)) {
      in.expect(word);
    }
  }

  private static Optional<Expression> bound(Cursor in, boolean isVersion) {
    Optional<Expression> time = TimeTravelParser.point(in, isVersion);
    time.ifPresent(value -> checkTime(in, value));
    Clauses.acceptAny(in, "INCLUSIVE", "EXCLUSIVE");
    return time;
  }

  /** Spark computes the time as it parses. */
  private static void checkTime(Cursor in, Expression time) {
    if (time.has(Trait.SUBQUERY)) {
      in.report(INVALID_CDC_OPTION__INVALID_TIMESTAMP_EXPR, time.origin());
    } else if (!Constants.isConstant(time)) {
      in.report(INTERNAL_ERROR, time.origin(), "A time of CHANGES can call no function.");
    }
  }

  private static void checkOption(Cursor in, Origin clause, String key, String value) {
    if (key.equalsIgnoreCase("deduplicationMode")
        && !value.matches("(?i)none|dropCarryovers|netChanges")) {
      in.report(INVALID_CDC_OPTION__INVALID_DEDUPLICATION_MODE, clause, value);
    } else if (key.equalsIgnoreCase("computeUpdates") && !value.matches("(?i)true|false")) {
      in.report(_LEGACY_ERROR_TEMP_3206, clause, value);
    }
  }
}
