package dev.touchstone.engine.gate;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.parse.Parser;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Node;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.eclipse.collections.api.list.ImmutableList;

/** Tells whether a statement might reach anything in a database but the script's own tables. */
public final class Reach {
  /** Dialects differ on where such a string, name or comment ends, or run what a comment holds. */
  private static final Pattern READ_OTHERWISE = Pattern.compile(";|\\\\['\"]|/\\*M?!");

  private static final Pattern NAME = Pattern.compile("`[^`]*+`");
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/");
  private static final Pattern OPENS_TEXT = Pattern.compile("['\"]|--|/\\*");

  /** The tree holds no expression of a column's definition. */
  private static final Pattern CALL_IN_DEFINITION =
      Pattern.compile("(?is)\\b(?:DEFAULT|CHECK|GENERATED)\\b.*\\(|\\bREFERENCES\\b");

  private Reach() {}

  /**
   * What does not parse might do anything, and so might a function that Spark lacks. Every name in
   * a FROM counts, even a CTE's: another dialect may scope those differently.
   */
  public static boolean mightEscape(String sql, Predicate<String> isForeignTable) {
    try {
      return Parser.parse(sql, Settings.of(Dialect.LATEST))
          .queries()
          .flatCollect(QueryTree::nodesOf)
          .anySatisfy(node -> leadsOut(node, isForeignTable));
    } catch (FaultException e) {
      return true;
    }
  }

  /** Whether what follows the name in a CREATE TABLE might call a function or bind a table. */
  static boolean mightEscapeInDefinition(String columns) {
    return CALL_IN_DEFINITION.matcher(columns).find();
  }

  /** Whether a dialect that is not Spark's may find other statements in the text. */
  public static boolean mayBeReadOtherwise(String sql) {
    return READ_OTHERWISE.matcher(sql).find()
        || NAME.matcher(sql).results().anyMatch(name -> OPENS_TEXT.matcher(name.group()).find())
        || COMMENT.matcher(sql).results().anyMatch(text -> text.group().indexOf("/*", 1) > 0);
  }

  private static boolean leadsOut(Node node, Predicate<String> isForeignTable) {
    if (node instanceof UnresolvedRelation table) {
      return isQualifiedOr(table.nameParts(), isForeignTable);
    }
    if (node instanceof UnresolvedTableValuedFunction call) {
      return isQualifiedOr(call.nameParts(), name -> !name.equals("range") && isNotSparks(name));
    }
    return node instanceof UnresolvedFunction call
        && isQualifiedOr(call.nameParts(), Reach::isNotSparks);
  }

  private static boolean isNotSparks(String function) {
    return FunctionTable.of(Dialect.LATEST).overloads(function).isEmpty();
  }

  private static boolean isQualifiedOr(ImmutableList<String> name, Predicate<String> test) {
    return name.size() > 1 || test.test(name.getOnly().toLowerCase(Locale.ROOT));
  }
}
