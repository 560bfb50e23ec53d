package dev.touchstone.engine.gate;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.engine.gate.Words.Word;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.Parser;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.FunctionStatement;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.statement.SettingStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableChange;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.statement.ViewStatement;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Node;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the parser can vouch for in a text: which names are columns, and which strings are data. In
 * a text that it rejects or declines, it vouches for nothing.
 */
final class Reading {
  /** Any other table function might read the files that its argument names. */
  private static final Set<String> GENERATORS =
      Set.of(
          "range explode explode_outer posexplode posexplode_outer inline inline_outer stack json_tuple"
              .split(" "));

  /** A kind that the parser learns later is treated as unread until it is judged and listed. */
  private static final List<Class<? extends Statement>> KNOWN =
      List.of(
          Query.class,
          TableStatement.class,
          ColumnStatement.class,
          TableChange.class,
          ViewStatement.class,
          DatabaseStatement.class,
          RowStatement.class,
          SettingStatement.class,
          Inspection.class,
          FunctionStatement.class);

  private final int lastDollar;
  private final @Nullable Statement statement;
  private final BitSet columns = new BitSet();
  private final boolean stringsAreData;

  Reading(String sql) {
    lastDollar = sql.lastIndexOf('$');
    statement = parse(sql);
    boolean mayReadFiles = !isKnown();
    for (Node node : nodesOf(statement)) {
      if (node instanceof UnresolvedAttribute && node.origin().isKnown()) {
        columns.set(node.origin().start(), node.origin().end());
      } else if (node instanceof UnresolvedTableValuedFunction call) {
        mayReadFiles |=
            !GENERATORS.contains(call.nameParts().makeString(".").toLowerCase(Locale.ROOT));
      }
    }
    stringsAreData = !mayReadFiles;
  }

  private static @Nullable Statement parse(String sql) {
    try {
      return Parser.parse(sql, Settings.of(Dialect.LATEST));
    } catch (FaultException e) {
      return null;
    }
  }

  private static Iterable<Node> nodesOf(@Nullable Statement statement) {
    return statement == null ? List.of() : statement.queries().flatCollect(QueryTree::nodesOf);
  }

  @Nullable Statement statement() {
    return statement;
  }

  boolean isKnown() {
    return KNOWN.stream().anyMatch(kind -> kind.isInstance(statement));
  }

  boolean isColumn(Word word) {
    return word.start() >= 0 && columns.get(word.start());
  }

  boolean isData(Word word) {
    return word.isString() && stringsAreData;
  }

  boolean hasDollarAfter(Word word) {
    return lastDollar > word.start();
  }
}
