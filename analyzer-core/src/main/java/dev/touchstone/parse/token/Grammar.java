package dev.touchstone.parse.token;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.config.dialect.Platform;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.Subject;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** A platform that adds syntax: statements of its own, and clauses at a few places in Spark's. */
public interface Grammar extends Platform {
  /** Where Spark's parser lets the platforms read on. */
  enum Place {
    /** Before a relation in FROM. */
    BEFORE_RELATION,
    /** After a table's name, in a Spark that lacks {@code t@v1}. It stands for the sign. */
    VERSION_SUFFIX,
    /** In the place of the options after a table's name. */
    TABLE_OPTIONS,
    /** Before a number that a unit of time follows. It stands for the word INTERVAL. */
    BARE_INTERVAL,
    /** Before and after the alias of a relation. */
    AROUND_ALIAS,
    /** Among the options of a column in its definition. */
    COLUMN_OPTION,
    /** After the BEGIN of a block. */
    AFTER_BEGIN,
    /** After a constraint. */
    CONSTRAINT_OPTION,
    /** Among the clauses of CREATE TABLE. */
    TABLE_CLAUSE,
    /**
     * After clauses in which ROW FORMAT does not go with STORED AS. It stands for leave to pass
     * over that.
     */
    UNFIT_ROW_FORMAT,
    /** Among the clauses of CREATE DATABASE. */
    DATABASE_CLAUSE,
    /** After a star in MERGE. The clause's columns are left out. */
    AFTER_MERGE_STAR,
    /** Before the query of an INSERT. */
    BEFORE_INSERTED_ROWS,
    /** Between the brackets of a step in a path after a colon. */
    PATH_STEP,
    /** As an argument of a function in FROM. */
    TABLE_ARGUMENT,
    /** After an operand. It stands for {@code ::}, as a cast that gives NULL where it fails. */
    TRY_CAST
  }

  /**
   * Reads a whole statement of the platform's; null if none begins here.
   *
   * @throws dev.touchstone.error.FaultException a syntax error, at the furthest token that any of
   *     its statements reached
   */
  @Nullable Statement statement(Cursor in);

  /** What the statement here changes, if it is the platform's, even one with a syntax error. */
  @Nullable Subject subject(Cursor in);

  /** Reads one clause, and gives the columns and conditions in it; null if none stands here. */
  default @Nullable ImmutableList<Expression> clause(Place place, Cursor in) {
    return null;
  }

  /** Reads a command that stands where a query would, for its rows; null if none begins here. */
  default @Nullable Plan rows(Cursor in) {
    return null;
  }

  /** As {@link #rows}, of any platform. */
  static @Nullable Plan rowsAt(Cursor in) {
    for (Grammar grammar : of(in)) {
      Plan rows = grammar.rows(in);
      if (rows != null) {
        return rows;
      }
    }
    return null;
  }

  /** Whether a clause of DDL is read. Platforms had such clauses before Spark did. */
  static boolean allows(Capability clause, Cursor in) {
    return in.settings().has(clause) || !of(in).isEmpty();
  }

  static List<Grammar> of(Cursor in) {
    return in.settings().dialect().platforms(Grammar.class);
  }

  /** As {@link #clause}, of any platform. */
  static @Nullable ImmutableList<Expression> clauseAt(Place place, Cursor in) {
    for (Grammar grammar : of(in)) {
      ImmutableList<Expression> found = grammar.clause(place, in);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  static boolean accept(Place place, Cursor in) {
    return clauseAt(place, in) != null;
  }
}
