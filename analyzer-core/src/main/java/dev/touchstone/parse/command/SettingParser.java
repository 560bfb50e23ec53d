package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.INVALID_INTERVAL_FORMAT__TIMEZONE_INTERVAL_OUT_OF_RANGE;
import static dev.touchstone.error.Condition.INVALID_RESET_COMMAND_FORMAT;
import static dev.touchstone.error.Condition.INVALID_SET_SYNTAX;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0045;

import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Literal;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.SettingStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.value.DateTimes;
import java.time.ZoneOffset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads SET and RESET. Spark takes their keys and values from the raw text, not from tokens. */
final class SettingParser {
  private static final long MOST_OFFSET_MICROS = 18 * DateTimes.MICROS_PER_HOUR;

  private SettingParser() {}

  static Statement set(Cursor in) {
    if (in.accept("SET", "TIME", "ZONE")) {
      return new SettingStatement.Assign(SqlConf.TIME_ZONE.key(), zone(in));
    }
    String rest = rest(in);
    int equals = rest.indexOf('=', rest.startsWith("`") ? Math.max(0, rest.indexOf('`', 1)) : 0);
    if (equals < 0 && (rest.isEmpty() || rest.equals("-v") || key(rest) != null)) {
      return new Inspection.Unconditional();
    }
    String key = equals < 0 ? null : key(rest.substring(0, equals).strip());
    String value = rest.substring(equals + 1).strip();
    if (key == null || (value.contains(";") && !isQuoted(value))) {
      throw Fault.parse(INVALID_SET_SYNTAX, Clauses.statement(in)).raise();
    }
    return new SettingStatement.Assign(key, isQuoted(value) ? Identifiers.unquote(value) : value);
  }

  static Statement reset(Cursor in) {
    String rest = rest(in);
    String key = key(rest);
    if (key == null && !rest.isEmpty()) {
      throw Fault.parse(INVALID_RESET_COMMAND_FORMAT, Clauses.statement(in)).raise();
    }
    return new SettingStatement.Reset(Optional.ofNullable(key));
  }

  /** The text after the first word, without final semicolons. */
  private static String rest(Cursor in) {
    int start = in.here().end();
    Clauses.skipToEnd(in);
    return in.sql().substring(start, in.start()).strip();
  }

  private static @Nullable String key(String text) {
    if (isQuoted(text)) {
      return Identifiers.unquote(text);
    }
    boolean plain =
        text.chars()
            .allMatch(c -> c < 0x80 && (Character.isLetterOrDigit(c) || "_.:\\".indexOf(c) >= 0));
    return plain && !text.isEmpty() ? text : null;
  }

  private static boolean isQuoted(String text) {
    return text.length() > 1
        && text.startsWith("`")
        && text.endsWith("`")
        && !text.substring(1, text.length() - 1).replace("``", "").contains("`");
  }

  private static String zone(Cursor in) {
    if (in.at(Token.STRING)) {
      return Strings.read(in);
    }
    if (in.at("LOCAL")) {
      throw in.unsupported(Feature.LOCAL_TIME_ZONE);
    }
    Origin origin = in.here();
    if (!in.at(Token.INTERVAL) || !(ExpressionParser.expression(in) instanceof Literal literal)) {
      throw Fault.parse(_LEGACY_ERROR_TEMP_0045, Clauses.statement(in)).raise();
    }
    if (literal.value() instanceof Long micros
        && Math.abs(micros) <= MOST_OFFSET_MICROS
        && micros % DateTimes.MICROS_PER_SECOND == 0) {
      return ZoneOffset.ofTotalSeconds((int) (micros / DateTimes.MICROS_PER_SECOND)).toString();
    }
    throw Fault.parse(
            INVALID_INTERVAL_FORMAT__TIMEZONE_INTERVAL_OUT_OF_RANGE, origin, literal.prettyName())
        .raise();
  }
}
