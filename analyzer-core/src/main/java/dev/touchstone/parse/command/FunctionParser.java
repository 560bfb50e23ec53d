package dev.touchstone.parse.command;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.statement.FunctionDeclaration;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads the signature in CREATE FUNCTION, and declines what has none that we can use. */
final class FunctionParser {
  private final Cursor in;
  private int defaults;

  private FunctionParser(Cursor in) {
    this.in = in;
  }

  /**
   * After FUNCTION. Spark has checks of its own here, so what we cannot read is no syntax error.
   */
  static Statement parse(Cursor in) {
    try {
      return new FunctionParser(in).declaration();
    } catch (FaultException unread) {
      throw Fault.unsupported(Feature.CREATE_FUNCTION, unread.fault().origin()).raise();
    }
  }

  private Statement declaration() {
    in.accept("IF", "NOT", "EXISTS");
    QualifiedName name = Clauses.name(in);
    ImmutableList<DataType> parameters = Lists.immutable.empty();
    Optional<DataType> result = Optional.empty();
    if (!in.at(Token.AS)) {
      parameters = in.arguments(this::parameter);
      in.expect("RETURNS");
      if (in.at(Token.TABLE)) {
        throw in.unsupported(Feature.CREATE_FUNCTION);
      }
      result = Optional.of(TypeParser.dataType(in).withoutCharTypes());
    }
    Clauses.skipToEnd(in);
    return new FunctionDeclaration(name, parameters, parameters.size() - defaults, result);
  }

  /** {@code [name] type [DEFAULT value] [COMMENT 'text']}. */
  private DataType parameter() {
    if (in.peek(1).isName() && !in.at(Token.INTERVAL) && !in.at(1, "DEFAULT")) {
      Names.declared(in);
    }
    DataType type = TypeParser.dataType(in);
    if (in.accept("DEFAULT")) {
      ColumnParser.defaultValue(in);
      defaults++;
    }
    Strings.acceptAfter(in, "COMMENT");
    return type.withoutCharTypes();
  }
}
