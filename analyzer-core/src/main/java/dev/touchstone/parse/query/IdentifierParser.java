package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.IDENTIFIER_TOO_MANY_NAME_PARTS;

import dev.touchstone.config.Holes;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.config.dialect.Platform;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.IdentifierClause;
import dev.touchstone.expression.unresolved.ParameterMarker;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.NameFolder;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads {@code IDENTIFIER(expression)}, which stands for a whole name. */
public final class IdentifierParser {
  private IdentifierParser() {}

  /** The name of a table, a view, a database, a function or a variable. */
  public static ImmutableList<String> name(Cursor in) {
    if (!isComputed(in)) {
      return Names.multipart(in);
    }
    int start = in.start();
    Expression text = argument(in);
    return reporting(in, text, in.from(start));
  }

  /** As {@link #name}, but it throws at once if the name cannot be computed. */
  public static ImmutableList<String> knownName(Cursor in) {
    return isComputed(in) ? fold(in, argument(in)) : Names.multipart(in);
  }

  /** A relation by its name. If the name cannot be computed, the rest is still analyzed. */
  static Plan relation(Cursor in) {
    int start = in.start();
    if (!isComputed(in)) {
      return UnresolvedRelation.of(Names.multipart(in), in.from(start));
    }
    Expression text = argument(in);
    Origin origin = in.from(start);
    try {
      return UnresolvedRelation.computed(fold(in, text), origin);
    } catch (FaultException e) {
      return InvalidPlan.of(
          e.fault(), UnresolvedRelation.of(Lists.immutable.of(origin.written()), origin));
    }
  }

  /** A column, or the call of a function. */
  static Expression expression(Cursor in) {
    int start = in.start();
    Expression text = argument(in);
    if (!in.at(Token.LEFT_PAREN)) {
      return IdentifierClause.of(text, in.from(start));
    }
    ImmutableList<String> name = reporting(in, text, in.from(start));
    if (name.size() > 2 && hasShortFunctionNames(in)) {
      in.report(
          Fault.resolution(IDENTIFIER_TOO_MANY_NAME_PARTS, in.from(start), Quote.id(name), 2));
    }
    return CallParser.function(in, start, name);
  }

  /** Whether this is an older Spark, with no platform that may have a lookup of its own. */
  static boolean hasShortFunctionNames(Cursor in) {
    return !in.settings().has(Capability.ONE_FUNCTION_LOOKUP)
        && in.settings().dialect().platforms(Platform.class).isEmpty();
  }

  /** Whether the clause stands here. With another number of arguments it is a plain call. */
  static boolean atClause(Cursor in) {
    if (!in.at(Token.IDENTIFIER)
        || in.peek(1) != Token.LEFT_PAREN
        || in.peek(2) == Token.RIGHT_PAREN) {
      return false;
    }
    for (int ahead = 2, end = in.afterGroup(1); ahead < end; ahead = in.afterGroup(ahead)) {
      if (in.peek(ahead) == Token.COMMA) {
        return false;
      }
    }
    return true;
  }

  private static boolean isComputed(Cursor in) {
    return atClause(in) && !Names.atLiteralClause(in);
  }

  private static Expression argument(Cursor in) {
    in.skip(1);
    in.open();
    Expression text = ExpressionParser.expression(in);
    in.close();
    return text;
  }

  private static ImmutableList<String> reporting(Cursor in, Expression text, Origin origin) {
    try {
      return fold(in, text);
    } catch (FaultException e) {
      in.report(e.fault());
      return Lists.immutable.of(origin.written());
    }
  }

  /** The name that a constant spells. */
  public static ImmutableList<String> fold(Cursor in, Expression text) {
    if (Constants.concatenated(text) instanceof Literal literal
        && literal.value() instanceof String value) {
      return Names.spelt(value, in.settings());
    }
    NameFolder folder = in.folder();
    if (folder == null) {
      throw Fault.unsupported(Feature.IDENTIFIER_CLAUSE, text.origin()).raise();
    }
    try {
      return Names.spelt(folder.fold(text), in.settings());
    } catch (FaultException e) {
      if (!e.fault().isUnsupported() || !in.settings().dialect().keepsHoles()) {
        throw e;
      }
      return Names.spelt(withHoles(text, folder), in.settings());
    }
  }

  /** Each operand that is not known is a hole, so {@code :db || '.t'} is {@code ${db}.t}. */
  private static String withHoles(Expression text, NameFolder folder) {
    if ((text instanceof UnresolvedOperator operator && operator.operator() == Operator.CONCAT)
        || (text instanceof UnresolvedFunction call
            && call.nameParts().getLast().equalsIgnoreCase("concat"))) {
      return text.children().collect(operand -> withHoles(operand, folder)).makeString("");
    }
    if (text instanceof UnknownValue value) {
      return value.name();
    }
    try {
      return folder.fold(UnresolvedCast.of(text, AtomicType.STRING, false, text.origin()));
    } catch (FaultException unknown) {
      return Holes.named(
          text instanceof ParameterMarker marker ? marker.name() : text.origin().written());
    }
  }
}
