package dev.touchstone.parse.query;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedBinBy;
import dev.touchstone.tree.Nodes;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads {@code BIN BY (RANGE a TO b BIN WIDTH w DISTRIBUTE UNIFORM (v))}. */
final class BinByParser {
  private BinByParser() {}

  static boolean isHere(Cursor in) {
    return in.peek(1) == Token.BY && in.at("BIN") && in.settings().has(Capability.BIN_BY);
  }

  static Plan after(Plan input, Cursor in) {
    int start = in.start();
    in.expect("BIN", "BY");
    in.open();
    in.expect("RANGE");
    Expression from = PivotParser.column(in);
    in.expect("TO");
    Expression to = PivotParser.column(in);
    in.expect("BIN", "WIDTH");
    Expression width = ExpressionParser.expression(in);
    Optional<Expression> alignment =
        in.accept("ALIGN", "TO") ? Optional.of(ExpressionParser.expression(in)) : Optional.empty();
    in.expect("DISTRIBUTE", "UNIFORM");
    ImmutableList<Expression> columns =
        Nodes.concat(
            Lists.immutable.of(from, to), in.parenthesizedList(() -> PivotParser.column(in)));
    ImmutableList<String> names =
        UnresolvedBinBy.ADDED.collect(
            word -> in.accept(word, "AS") ? Names.declared(in) : word.toLowerCase(Locale.ROOT));
    in.close();
    return PivotParser.aliased(
        UnresolvedBinBy.of(columns, width, alignment, names, input, in.from(start)), in, start);
  }
}
