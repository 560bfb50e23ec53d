package dev.touchstone.platform.databricks;

import dev.touchstone.catalog.Variable;
import dev.touchstone.catalog.VariableScopes;
import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.command.PartlyDone;
import dev.touchstone.command.script.Scripts;
import dev.touchstone.expression.Literal;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.routine.ScriptParser;
import dev.touchstone.platform.form.Forms;
import dev.touchstone.platform.form.Match;
import dev.touchstone.statement.Script;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * CREATE PROCEDURE. Its body is checked where it is defined, as a script whose parameters are
 * variables.
 */
final class Procedures extends Forms {
  @Override
  protected void declare() {
    slot("script", ScriptParser::parse);
    slot("fallback", in -> ExpressionParser.expression(in).origin());
    part(
        "parameter",
        "[IN | OUT | INOUT] identifier type [{DEFAULT | =} fallback] [COMMENT string]");
    part(
        "characteristic",
        "LANGUAGE SQL | SQL SECURITY {INVOKER | DEFINER} | NOT DETERMINISTIC | COMMENT string | DEFAULT COLLATION collation:name | MODIFIES SQL DATA");
    form("CREATE [OR REPLACE] PROCEDURE [IF NOT EXISTS] name ( [parameter,...] ) [characteristic]... [AS] script")
        .then(Procedures::check);
  }

  private static Applied check(Match match, Context context) {
    if (context.analyzer().isTolerant()) {
      VariableScopes scope =
          context.catalog().variables().enter(match.name("name").parts().getLast());
      ImmutableList<String> names = match.all("identifier", String.class);
      ImmutableList<DataType> types = match.all("type", DataType.class);
      for (int i = 0; i < names.size(); i++) {
        DataType type = types.get(i);
        scope =
            scope.with(
                new Variable(
                    scope.qualify(names.get(i), context.settings()),
                    type,
                    Literal.of(null, type.withoutCharTypes()),
                    Optional.empty()));
      }
      try {
        Scripts.apply(
            match.get("script", Script.class),
            new Context(context.state().with(scope), context.analyzer()));
      } catch (PartlyDone mistaken) {
        throw new PartlyDone(mistaken.faults(), context.state());
      }
    }
    return Applied.withoutEffect(context.state());
  }
}
