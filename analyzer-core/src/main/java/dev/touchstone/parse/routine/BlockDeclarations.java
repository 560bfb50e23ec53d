package dev.touchstone.parse.routine;

import static dev.touchstone.error.Condition.DUPLICATE_CONDITION_IN_SCOPE;
import static dev.touchstone.error.Condition.DUPLICATE_EXCEPTION_HANDLER__CONDITION;
import static dev.touchstone.error.Condition.DUPLICATE_EXCEPTION_HANDLER__SQLSTATE;
import static dev.touchstone.error.Condition.INVALID_CURSOR_DECLARATION;
import static dev.touchstone.error.Condition.INVALID_ERROR_CONDITION_DECLARATION__NOT_AT_START_OF_COMPOUND_STATEMENT;
import static dev.touchstone.error.Condition.INVALID_ERROR_CONDITION_DECLARATION__SPECIAL_CHARACTER_FOUND;
import static dev.touchstone.error.Condition.INVALID_HANDLER_DECLARATION__DUPLICATE_CONDITION_IN_HANDLER_DECLARATION;
import static dev.touchstone.error.Condition.INVALID_HANDLER_DECLARATION__DUPLICATE_SQLSTATE_IN_HANDLER_DECLARATION;
import static dev.touchstone.error.Condition.INVALID_HANDLER_DECLARATION__INVALID_CONDITION_COMBINATION;
import static dev.touchstone.error.Condition.INVALID_HANDLER_DECLARATION__WRONG_PLACE_OF_DECLARATION;
import static dev.touchstone.error.Condition.INVALID_SQLSTATE;
import static dev.touchstone.error.Condition.INVALID_VARIABLE_DECLARATION__NOT_ALLOWED_IN_SCOPE;
import static dev.touchstone.error.Condition.INVALID_VARIABLE_DECLARATION__ONLY_AT_BEGINNING;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__CONTINUE_EXCEPTION_HANDLER;

import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Quote;
import dev.touchstone.parse.command.Clauses;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.statement.Script;
import dev.touchstone.tree.Origin;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * Reads the conditions and the handlers of one block, and holds that all its declarations are in
 * order.
 */
final class BlockDeclarations {
  /** What a block holds, in the order in which it must. */
  private enum Section {
    VARIABLES,
    CURSORS,
    HANDLERS,
    STATEMENTS
  }

  private final Cursor in;
  private final MutableList<Script.Handler> handlers = Lists.mutable.empty();
  private final Set<String> conditions = new HashSet<>();
  private Section section = Section.VARIABLES;

  BlockDeclarations(Cursor in) {
    this.in = in;
  }

  /** Reports a declaration in a branch or a loop. */
  static void refuse(Cursor in) {
    if (in.at("DECLARE") && !CursorParser.atDeclaration(in)) {
      misplaced(in, INVALID_VARIABLE_DECLARATION__NOT_ALLOWED_IN_SCOPE);
    }
  }

  ImmutableList<Script.Handler> handlers() {
    return handlers.toImmutable();
  }

  /**
   * Reads a condition or a handler, if the block's next item is one. A variable is left to the
   * caller.
   */
  boolean accept(Supplier<Script.Step> action) {
    if (!in.at("DECLARE")) {
      section = Section.STATEMENTS;
      return false;
    }
    if (CursorParser.atDeclaration(in)) {
      if (section.compareTo(Section.CURSORS) > 0) {
        in.report(INVALID_CURSOR_DECLARATION, in.here());
      }
      section = Section.CURSORS;
      return false;
    }
    if (section == Section.STATEMENTS || (section != Section.VARIABLES && !atHandler(in))) {
      misplaced(in, INVALID_VARIABLE_DECLARATION__ONLY_AT_BEGINNING);
    }
    if (atHandler(in)) {
      section = Section.HANDLERS;
      handler(action);
    } else if (in.at(2, "CONDITION")) {
      condition();
    } else {
      return false;
    }
    return true;
  }

  private static boolean atHandler(Cursor in) {
    return in.at(2, "HANDLER") && in.peek(3) == Token.FOR;
  }

  private static void misplaced(Cursor in, Condition ofVariable) {
    int mark = in.mark();
    Origin place = in.here();
    if (atHandler(in)) {
      in.report(INVALID_HANDLER_DECLARATION__WRONG_PLACE_OF_DECLARATION, place);
      return;
    }
    boolean isCondition = in.at(2, "CONDITION");
    in.skip(1);
    in.accept("OR", "REPLACE");
    if (in.peek(1).isName() && !isCondition) {
      Clauses.acceptAny(in, "VARIABLE", "VAR");
    }
    String name = Names.word(in);
    in.report(
        isCondition
            ? INVALID_ERROR_CONDITION_DECLARATION__NOT_AT_START_OF_COMPOUND_STATEMENT
            : ofVariable,
        place,
        Quote.id(isCondition ? name.toUpperCase(Locale.ROOT) : name));
    in.reset(mark);
  }

  private void condition() {
    in.expect("DECLARE");
    Origin place = in.here();
    String name = Names.word(in);
    in.expect("CONDITION");
    if (in.accept(Token.FOR)) {
      in.expect("SQLSTATE");
      sqlState();
    }
    if (!name.matches("\\w+")) {
      in.report(
          INVALID_ERROR_CONDITION_DECLARATION__SPECIAL_CHARACTER_FOUND, place, Quote.id(name));
    } else if (!conditions.add(name.toUpperCase(Locale.ROOT))) {
      in.report(DUPLICATE_CONDITION_IN_SCOPE, place, Quote.id(name.toUpperCase(Locale.ROOT)));
    }
  }

  private void handler(Supplier<Script.Step> action) {
    Origin place = in.here();
    in.expect("DECLARE");
    boolean exits = !in.accept("CONTINUE");
    if (exits) {
      in.expect("EXIT");
    } else if (!in.settings().get(SqlConf.CONTINUE_HANDLERS)) {
      in.report(UNSUPPORTED_FEATURE__CONTINUE_EXCEPTION_HANDLER, place);
    }
    in.expect("HANDLER", "FOR");
    MutableList<String> names = Lists.mutable.empty();
    MutableList<String> states = Lists.mutable.empty();
    do {
      if (in.accept("SQLSTATE")) {
        add(
            sqlState(),
            states,
            Script.Handler::sqlStates,
            INVALID_HANDLER_DECLARATION__DUPLICATE_SQLSTATE_IN_HANDLER_DECLARATION,
            DUPLICATE_EXCEPTION_HANDLER__SQLSTATE);
      } else {
        String name =
            in.accept("NOT", "FOUND")
                ? Script.Handler.NOT_FOUND
                : Names.multipart(in).makeString(".").toUpperCase(Locale.ROOT);
        add(
            name,
            names,
            Script.Handler::conditions,
            INVALID_HANDLER_DECLARATION__DUPLICATE_CONDITION_IN_HANDLER_DECLARATION,
            DUPLICATE_EXCEPTION_HANDLER__CONDITION);
      }
    } while (in.accept(Token.COMMA));
    int general =
        names.count(
            name -> name.equals(Script.Handler.ANY) || name.equals(Script.Handler.NOT_FOUND));
    if (general > 0 && general < names.size() + states.size()) {
      in.report(INVALID_HANDLER_DECLARATION__INVALID_CONDITION_COMBINATION, place);
    }
    // A condition that the script declares is never raised.
    handlers.add(
        new Script.Handler(
            names.reject(conditions::contains).toImmutable(),
            states.toImmutable(),
            exits,
            action.get(),
            place));
  }

  private void add(
      String value,
      MutableList<String> own,
      Function<Script.Handler, ImmutableList<String>> ofOther,
      Condition inHandler,
      Condition inBlock) {
    if (own.contains(value) || handlers.anySatisfy(other -> ofOther.apply(other).contains(value))) {
      in.report(own.contains(value) ? inHandler : inBlock, in.here(), value);
    }
    own.add(value);
  }

  private String sqlState() {
    in.accept("VALUE");
    Origin place = in.here();
    String state = Strings.read(in).toUpperCase(Locale.ROOT);
    if (!state.matches("(?!00|01|XX)[A-Z0-9]{5}")) {
      in.report(INVALID_SQLSTATE, place, state);
    }
    return state;
  }
}
