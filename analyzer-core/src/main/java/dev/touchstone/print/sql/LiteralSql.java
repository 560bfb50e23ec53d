package dev.touchstone.print.sql;

import dev.touchstone.expression.Literal;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.math.BigDecimal;
import java.util.Locale;

/** Writes constants so that they are read back with the same type. */
final class LiteralSql {
  private LiteralSql() {}

  static String of(Literal literal) {
    Object value = literal.value();
    DataType type = literal.dataType();
    if (value == null) {
      return type.isVoid() ? "NULL" : "CAST(NULL AS " + type.sql() + ")";
    }
    if (value instanceof BigDecimal decimal) {
      return decimal.toPlainString() + (decimal.scale() > 0 ? "" : "BD");
    }
    if (type.isString()) {
      return string(value.toString());
    }
    if (!(type instanceof AtomicType atomic)) {
      return literal.prettyName();
    }
    return switch (atomic) {
      case BYTE -> value + "Y";
      case SHORT -> value + "S";
      case LONG -> value + "L";
      // The usual digits of the largest float are rounded up, and so out of range.
      case FLOAT -> value.toString().replace("3.4028235E38", "3.4028234E38") + "F";
      case DOUBLE -> value.toString().contains("E") ? value.toString() : value + "E0";
      default -> literal.prettyName();
    };
  }

  private static String string(String value) {
    StringBuilder sql = new StringBuilder("'");
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == '\'' || c == '\\') {
        sql.append(c).append(c);
      } else if (Character.isISOControl(c) || (c == '$' && value.startsWith("{", i + 1))) {
        // A plain ${name} would be replaced before the statement is parsed.
        sql.append(String.format(Locale.ROOT, "\\u%04X", (int) c));
      } else {
        sql.append(c);
      }
    }
    return sql.append('\'').toString();
  }
}
