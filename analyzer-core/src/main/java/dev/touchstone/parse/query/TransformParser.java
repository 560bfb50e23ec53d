package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__TRANSFORM_DISTINCT_ALL;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__TRANSFORM_NON_HIVE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0048;

import dev.touchstone.catalog.TableFormat;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.KeyValues;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.ScriptTransformation;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Reads {@code SELECT TRANSFORM(a) USING 'script'}, and its short forms MAP and REDUCE. */
final class TransformParser {
  /** The values that the script is given, and what puts the script above their query. */
  record Transform(ImmutableList<Expression> items, UnaryOperator<Plan> script) {}

  private TransformParser() {}

  static boolean isHere(Cursor in) {
    return isBare(in, 0)
        || (in.at(Token.SELECT)
            && in.at(1, "TRANSFORM")
            && in.peek(2) == Token.LEFT_PAREN
            && startsScript(in, in.afterGroup(2)));
  }

  /** Whether MAP or REDUCE stands some tokens ahead, with values and then a script. */
  static boolean isBare(Cursor in, int start) {
    if (in.peek(start) != Token.MAP && !in.at(start, "REDUCE")) {
      return false;
    }
    for (int ahead = start + 1; ; ahead = in.afterGroup(ahead)) {
      switch (in.peek(ahead)) {
        case END_OF_INPUT, RIGHT_PAREN, SEMICOLON, FROM, SELECT, JOIN, MAP -> {
          return false;
        }
        default -> {
          if (startsScript(in, ahead)) {
            return ahead > start + 1;
          }
        }
      }
    }
  }

  private static boolean startsScript(Cursor in, int ahead) {
    return (in.at(ahead, "USING") && in.peek(ahead + 1) == Token.STRING)
        || in.at(ahead, "RECORDWRITER")
        || (in.at(ahead, "ROW") && in.at(ahead + 1, "FORMAT"));
  }

  static Transform read(Cursor in) {
    int start = in.start();
    boolean isSelect = in.accept(Token.SELECT);
    in.skip(1);
    if (isSelect) {
      in.open();
    }
    if (in.at(Token.DISTINCT) || in.at(Token.ALL)) {
      in.report(UNSUPPORTED_FEATURE__TRANSFORM_DISTINCT_ALL, in.here());
      in.skip(1);
    }
    ImmutableList<Expression> items =
        in.list(() -> ExpressionParser.expression(in))
            .collect(item -> item instanceof UnresolvedStar ? item : UnresolvedAlias.unnamed(item));
    if (isSelect) {
      in.close();
    }
    String input = format(in, start, "RECORDWRITER");
    in.expect(Token.USING);
    String script = Strings.read(in);
    boolean isNamed = in.accept(Token.AS);
    StructType schema =
        new StructType(isNamed ? columns(in) : Lists.immutable.of(text("key"), text("value")));
    String output = format(in, start, "RECORDREADER");
    String formats =
        "ScriptInputOutputSchema(%s,%s,None,None,List(),List(),None,None,%s)"
            .formatted(input, output, !isNamed);
    return new Transform(
        items,
        child ->
            ScriptTransformation.of(
                script, formats, schema, Lists.immutable.empty(), child, in.from(start)));
  }

  private static StructField text(String name) {
    return new StructField(name, AtomicType.STRING, true);
  }

  private static ImmutableList<StructField> columns(Cursor in) {
    return in.at(Token.LEFT_PAREN)
        ? in.parenthesizedList(() -> column(in))
        : in.list(() -> column(in));
  }

  private static StructField column(Cursor in) {
    boolean isTyped =
        in.peek(1).isName()
            && in.peek(1).isTableAlias()
            && !Lookahead.startsClause(in, 1)
            && !startsScript(in, 1)
            && !in.at(1, "RECORDREADER");
    return isTyped ? TypeParser.field(in) : text(Names.identifier(in));
  }

  private static String format(Cursor in, int start, String handler) {
    MutableList<String> delimiters = Lists.mutable.empty();
    if (in.accept("ROW", "FORMAT", "SERDE")) {
      Strings.read(in);
      if (in.accept("WITH", "SERDEPROPERTIES")) {
        KeyValues.entries(in);
      }
      needsHive(in, Fault.parse(UNSUPPORTED_FEATURE__TRANSFORM_NON_HIVE, in.from(start)));
    } else if (in.accept("ROW", "FORMAT", "DELIMITED")) {
      delimiter(in, delimiters, "FIELD", "FIELDS", "TERMINATED", "BY");
      delimiter(in, Lists.mutable.empty(), "", "ESCAPED", "BY");
      delimiter(in, delimiters, "COLLITEMS", "COLLECTION", "ITEMS", "TERMINATED", "BY");
      delimiter(in, delimiters, "MAPKEYS", "MAP", "KEYS", "TERMINATED", "BY");
      MutableList<String> lines = Lists.mutable.empty();
      delimiter(in, lines, "LINES", "LINES", "TERMINATED", "BY");
      delimiter(in, delimiters, "NULL", "NULL", "DEFINED", "AS");
      delimiters.addAll(lines);
    }
    if (in.accept(handler)) {
      Strings.read(in);
      in.report(_LEGACY_ERROR_TEMP_0048, Origin.NONE);
    }
    return delimiters.makeString("List(", ", ", ")");
  }

  /** A platform may bring Hive. A SerDe then changes no column. */
  private static void needsHive(Cursor in, Fault fault) {
    if (in.settings().dialect().platforms(TableFormat.Source.class).isEmpty()) {
      throw fault.raise();
    }
  }

  private static void delimiter(
      Cursor in, MutableList<String> found, String name, String... words) {
    if (IntStream.range(0, words.length).allMatch(i -> in.at(i, words[i]))) {
      in.skip(words.length);
      found.add("(TOK_TABLEROWFORMAT" + name + "," + Strings.read(in) + ")");
    }
  }
}
