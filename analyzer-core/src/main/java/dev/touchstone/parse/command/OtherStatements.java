package dev.touchstone.parse.command;

import dev.touchstone.config.dialect.Platform;
import dev.touchstone.error.Feature;
import dev.touchstone.parse.token.Cursor;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** The statements that Spark reads and we do not, by their first words. */
final class OtherStatements {
  /** Hive's statements, which Spark reads only to refuse them. */
  private static final String REFUSED =
      """
      CREATE ROLE, DROP ROLE, GRANT, REVOKE, SHOW GRANT, SHOW ROLE GRANT, SHOW PRINCIPALS, SHOW ROLES,
      SHOW CURRENT ROLES, EXPORT TABLE, IMPORT TABLE, SHOW COMPACTIONS, SHOW TRANSACTIONS, SHOW INDEXES,
      SHOW LOCKS, ALTER INDEX, LOCK TABLE, LOCK DATABASE, UNLOCK TABLE, UNLOCK DATABASE,
      CREATE TEMPORARY MACRO, DROP TEMPORARY MACRO, START TRANSACTION, COMMIT, ROLLBACK, DFS, SET ROLE""";

  /**
   * Plain Spark rejects these, and a platform may not. After CREATE and DROP, the words OR REPLACE
   * and TEMPORARY are left out.
   */
  private static final String OF_PLATFORMS =
      """
      CREATE INDEX, DROP INDEX, CREATE MATERIALIZED VIEW, CREATE STREAMING TABLE, SET PATH, SET COLLATION,
      CALL, DESCRIBE PROCEDURE, DESC PROCEDURE, SHOW PROCEDURES, SHOW CACHED TABLES""";

  private static final ImmutableList<String[]> DECLINED_WORDS = split("CREATE FLOW, ADD, LIST");

  private static final ImmutableList<String[]> REFUSED_WORDS = split(REFUSED);
  private static final ImmutableList<String[]> PLATFORM_WORDS =
      DECLINED_WORDS.newWithAll(split(OF_PLATFORMS));

  private OtherStatements() {}

  /** Throws if one of these statements begins here. */
  static void refuse(Cursor in) {
    for (String[] words : REFUSED_WORDS) {
      if (begins(in, words, 0)) {
        throw Clauses.invalidStatement(in, String.join(" ", words), in.start());
      }
    }
    int modifiers = modifiers(in);
    for (String[] words :
        in.settings().dialect().platforms(Platform.class).isEmpty()
            ? DECLINED_WORDS
            : PLATFORM_WORDS) {
      if (begins(in, words, modifiers)) {
        throw in.unsupported(Feature.STATEMENT, String.join(" ", words));
      }
    }
  }

  private static int modifiers(Cursor in) {
    if (!in.at("CREATE") && !in.at("DROP")) {
      return 0;
    }
    int count = in.at(1, "OR") && in.at(2, "REPLACE") ? 2 : 0;
    return in.at(count + 1, "TEMP") || in.at(count + 1, "TEMPORARY") ? count + 1 : count;
  }

  private static boolean begins(Cursor in, String[] words, int skippedAfterFirst) {
    for (int i = 0; i < words.length; i++) {
      if (!in.at(i == 0 ? 0 : i + skippedAfterFirst, words[i])) {
        return false;
      }
    }
    return true;
  }

  private static ImmutableList<String[]> split(String list) {
    return Lists.immutable.of(list.split(",", -1)).collect(phrase -> phrase.strip().split(" ", -1));
  }
}
