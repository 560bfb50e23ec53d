package dev.touchstone.parse.command;

import dev.touchstone.error.FaultException;
import dev.touchstone.parse.query.IdentifierParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.statement.Subject;
import dev.touchstone.statement.Subject.Kind;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Tells from a statement's first words what it may change, whether or not we can read the rest. */
public final class Subjects {
  private Subjects() {}

  /** Reads from the statement's first token. */
  public static Subject of(Cursor in) {
    try {
      int start = in.mark();
      for (Grammar grammar : Grammar.of(in)) {
        Subject subject = grammar.subject(in);
        if (subject != null) {
          return subject;
        }
        in.reset(start);
      }
      return read(in);
    } catch (FaultException unreadableName) {
      return Subject.EVERYTHING;
    }
  }

  private static Subject read(Cursor in) {
    if (Clauses.acceptAny(in, "CREATE", "REPLACE")) {
      return created(in);
    }
    if (in.accept("CACHE")) {
      in.accept("LAZY");
      return in.accept("TABLE") ? named(in, Kind.NEW_TEMPORARY_VIEW) : Subject.NOTHING;
    }
    if (Clauses.acceptAny(in, "ALTER", "DROP")) {
      return changed(in);
    }
    if (in.accept("DECLARE")) {
      in.accept("OR", "REPLACE");
      Clauses.acceptAny(in, "VARIABLE", "VAR");
      return new Subject(Kind.OTHER_NAME, in.list(() -> IdentifierParser.knownName(in).getLast()));
    }
    if (in.accept("SET")) {
      if (Clauses.acceptAny(in, "VARIABLE", "VAR") && !in.at(Token.EQUAL)) {
        return assigned(in);
      }
      return Clauses.acceptAny(in, "CATALOG", "PATH", "COLLATION", "TIME")
          ? Subject.EVERYTHING
          : Subject.NOTHING;
    }
    boolean runsAnything =
        Clauses.acceptAny(in, "USE", "EXECUTE", "BEGIN", "CALL")
            || (in.peek(1) == Token.COLON && in.at(2, "BEGIN"));
    return runsAnything ? Subject.EVERYTHING : written(in);
  }

  /** The table whose rows change. Its name may stand after a WITH or a FROM. */
  private static Subject written(Cursor in) {
    if (in.accept("UPDATE") || in.accept("DELETE", "FROM") || in.accept("TRUNCATE", "TABLE")) {
      return named(in, Kind.ROWS);
    }
    Subject subject = Subject.NOTHING;
    while (!in.atEnd()) {
      if ((in.accept("INTO") || in.accept("INSERT", "OVERWRITE")) && in.peek().isName()) {
        in.accept("TABLE");
        boolean another = subject.kind() != Kind.NOTHING;
        subject = another ? Subject.EVERYTHING : named(in, Kind.ROWS);
      } else {
        in.skip(1);
      }
    }
    return subject;
  }

  /** The variables in {@code (a, b) = …} or {@code a = …, b = …}. */
  private static Subject assigned(Cursor in) {
    if (in.at(Token.LEFT_PAREN)) {
      return new Subject(
          Kind.OTHER_NAME, in.parenthesizedList(() -> Names.multipart(in).getLast()));
    }
    return new Subject(
        Kind.OTHER_NAME,
        in.list(
            () -> {
              String name = Names.multipart(in).getLast();
              while (!in.atEnd() && !in.at(Token.COMMA)) {
                in.skip(in.afterGroup(0));
              }
              return name;
            }));
  }

  private static Subject created(Cursor in) {
    in.accept("OR", "REPLACE");
    boolean global = in.accept("GLOBAL");
    boolean temporary = Clauses.acceptTemporary(in);
    Clauses.acceptAny(in, "EXTERNAL", "STREAMING", "MATERIALIZED");
    boolean isTable = in.accept("TABLE");
    if (isTable || in.accept("VIEW")) {
      Kind permanent = isTable ? Kind.NEW_TABLE : Kind.NEW_VIEW;
      Kind lasting = global ? Kind.NEW_GLOBAL_VIEW : Kind.NEW_TEMPORARY_VIEW;
      return named(in, temporary ? lasting : permanent);
    }
    if (in.accept("FUNCTION")) {
      return named(in, Kind.FUNCTION);
    }
    return DatabaseParser.acceptKeyword(in) ? named(in, Kind.OTHER_NAME) : Subject.NOTHING;
  }

  /** Functions and variables that are dropped bear their mark already. */
  private static Subject changed(Cursor in) {
    if (DatabaseParser.acceptKeyword(in)) {
      return named(in, Kind.OTHER_NAME);
    }
    if (!Clauses.acceptAny(in, "TABLE", "VIEW")) {
      return Subject.NOTHING;
    }
    Subject subject = named(in, Kind.RELATION);
    if (in.accept("RENAME", "TO")) {
      return new Subject(
          Kind.OTHER_NAME,
          Lists.immutable.of(subject.name().getLast(), Names.multipart(in).getLast()));
    }
    boolean keepsColumns =
        in.at("PARTITION")
            || in.at(1, "PARTITION")
            || in.at(1, "PARTITIONS")
            || in.at(1, "IF")
            || in.at("RECOVER")
            || (in.at("SET") && !in.at(1, "TBLPROPERTIES"));
    return keepsColumns ? new Subject(Kind.ROWS, subject.name()) : subject;
  }

  private static Subject named(Cursor in, Kind kind) {
    if (!in.accept("IF", "NOT", "EXISTS")) {
      in.accept("IF", "EXISTS");
    }
    ImmutableList<String> name = IdentifierParser.knownName(in);
    return new Subject(
        kind,
        kind == Kind.FUNCTION || kind == Kind.OTHER_NAME
            ? Lists.immutable.of(name.getLast())
            : name);
  }
}
