package dev.touchstone.parse.routine;

import static dev.touchstone.error.Condition.END_LABEL_WITHOUT_BEGIN_LABEL;
import static dev.touchstone.error.Condition.INVALID_LABEL_USAGE__DOES_NOT_EXIST;
import static dev.touchstone.error.Condition.INVALID_LABEL_USAGE__ITERATE_IN_COMPOUND;
import static dev.touchstone.error.Condition.LABELS_MISMATCH;
import static dev.touchstone.error.Condition.LABEL_OR_FOR_VARIABLE_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.LABEL_OR_FOR_VARIABLE_NAME_FORBIDDEN;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__SQL_SCRIPTING;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.Script;
import dev.touchstone.statement.Script.Step;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Reads the control flow of a script, and finds where its statements and conditions end. */
public final class ScriptParser {
  /** A label around the cursor. */
  private record Label(String name, boolean isLoop) {}

  private final Cursor in;
  private final MutableList<Label> labels = Lists.mutable.empty();

  private ScriptParser(Cursor in) {
    this.in = in;
  }

  /** The script that begins here, or null if the statement is of another kind. */
  public static @Nullable Statement parse(Cursor in) {
    boolean beginsTransaction =
        in.at(1, "TRANSACTION") && in.peek(2) == Token.END_OF_INPUT && !Grammar.of(in).isEmpty();
    if (!in.at("BEGIN") || beginsTransaction || !in.settings().has(Capability.SQL_SCRIPTS)) {
      return null;
    }
    if (!in.settings().get(SqlConf.SCRIPTING)) {
      in.report(UNSUPPORTED_FEATURE__SQL_SCRIPTING, Origin.NONE);
    }
    ScriptParser parser = new ScriptParser(in);
    return new Script(parser.block(parser.unlabelled()));
  }

  /** Reads a part of a script, from a text of its own. */
  public static Statement part(
      Cursor in, Script.Syntax syntax, Function<Cursor, Statement> statement) {
    return switch (syntax) {
      case EXPRESSION -> Query.of(ExpressionParser.expression(in));
      case QUERY -> new Query(QueryParser.query(in));
      case STATEMENT -> {
        if (in.at("RESET")) {
          in.skip(1);
          throw in.syntaxError("a statement that a script can hold");
        }
        yield in.accept("SET") ? VariableParser.assignment(in) : statement.apply(in);
      }
    };
  }

  /** No statement can write it, and no two that enclose each other are alike. */
  private String unlabelled() {
    return "#" + labels.size();
  }

  private Script.Block block(String label) {
    in.enter();
    in.expect("BEGIN");
    if (!in.accept("NOT", "ATOMIC")) {
      Grammar.accept(Grammar.Place.AFTER_BEGIN, in);
    }
    labels.add(new Label(label, false));
    BlockDeclarations declarations = new BlockDeclarations(in);
    MutableList<Step> steps = Lists.mutable.empty();
    while (!in.at(Token.END)) {
      if (!declarations.accept(this::action)) {
        steps.add(step());
      }
      in.expect(Token.SEMICOLON);
    }
    labels.remove(labels.size() - 1);
    in.expect(Token.END);
    in.leave();
    return new Script.Block(label, declarations.handlers(), steps.toImmutable());
  }

  /** What a handler does. The labels around it are out of its reach. */
  private Step action() {
    ImmutableList<Label> around = labels.toImmutable();
    labels.replaceAll(label -> new Label("#" + label.name(), false));
    Step action = step();
    labels.clear();
    labels.addAllIterable(around);
    return action;
  }

  /** One or more, up to the word that goes on with the branch or the loop. */
  private ImmutableList<Step> steps() {
    in.enter();
    MutableList<Step> steps = Lists.mutable.empty();
    do {
      BlockDeclarations.refuse(in);
      steps.add(step());
      in.expect(Token.SEMICOLON);
    } while (!in.at(Token.END)
        && !in.at(Token.ELSE)
        && !in.at(Token.WHEN)
        && !in.at("ELSEIF")
        && !in.at("UNTIL"));
    in.leave();
    return steps.toImmutable();
  }

  private Step step() {
    if (in.peek().isName() && in.peek(1) == Token.COLON) {
      String label = newLabel();
      in.skip(1);
      return labelled(label, true);
    }
    if (in.accept("IF")) {
      return choice(Optional.empty(), "ELSEIF", "IF");
    }
    if (in.accept(Token.CASE)) {
      Optional<Origin> subject =
          in.at(Token.WHEN) ? Optional.empty() : Optional.of(textBefore("WHEN"));
      in.expect(Token.WHEN);
      return choice(subject, "WHEN", "CASE");
    }
    if (in.at("LEAVE") || in.at("ITERATE")) {
      return jump();
    }
    if (in.text().matches("(?i)begin|while|repeat|loop|for")) {
      return labelled(unlabelled(), false);
    }
    if (in.at(Token.END)) {
      throw in.syntaxError("a statement");
    }
    return new Script.Simple(textBefore(";"));
  }

  private Step labelled(String label, boolean isWritten) {
    Step step;
    if (in.at("BEGIN")) {
      step = block(label);
    } else {
      labels.add(new Label(label, true));
      step = loop(label);
      labels.remove(labels.size() - 1);
    }
    if (in.peek().isName()) {
      Origin place = in.here();
      String end = Names.word(in).toLowerCase(Locale.ROOT);
      if (!isWritten) {
        in.report(END_LABEL_WITHOUT_BEGIN_LABEL, place, Quote.id(end));
      } else if (!end.equals(label)) {
        in.report(LABELS_MISMATCH, place, Quote.id(label), Quote.id(end));
      }
    }
    return step;
  }

  private Step loop(String label) {
    if (in.accept(Token.FOR)) {
      return overRows(label);
    }
    String kind = in.at("WHILE") ? "WHILE" : in.at("REPEAT") ? "REPEAT" : "LOOP";
    in.expect(kind);
    Optional<Origin> whilst = Optional.empty();
    if (kind.equals("WHILE")) {
      whilst = Optional.of(textBefore("DO"));
      in.expect("DO");
    }
    ImmutableList<Step> steps = steps();
    Optional<Origin> until = Optional.empty();
    if (kind.equals("REPEAT")) {
      in.expect("UNTIL");
      until = Optional.of(textBefore("END"));
    }
    in.expect("END", kind);
    return new Script.Loop(label, whilst, steps, until);
  }

  private Step overRows(String label) {
    String row = unlabelled();
    if (in.peek(1) == Token.AS) {
      row = newLabel();
      in.skip(1);
    }
    Origin query = textBefore("DO");
    in.expect("DO");
    labels.add(new Label(row, false));
    ImmutableList<Step> steps = steps();
    labels.remove(labels.size() - 1);
    in.expect("END", "FOR");
    return new Script.For(label, row, query, steps);
  }

  private Step choice(Optional<Origin> subject, String next, String last) {
    MutableList<Script.Branch> branches = Lists.mutable.empty();
    do {
      Origin test = textBefore("THEN");
      in.expect(Token.THEN);
      branches.add(new Script.Branch(test, steps()));
    } while (in.accept(next));
    ImmutableList<Step> otherwise = in.accept(Token.ELSE) ? steps() : Lists.immutable.empty();
    in.expect("END", last);
    return new Script.Choice(subject, branches.toImmutable(), otherwise);
  }

  private Step jump() {
    boolean leaves = in.at("LEAVE");
    in.skip(1);
    Origin place = in.here();
    String name = Names.word(in).toLowerCase(Locale.ROOT);
    Label label = labels.detect(each -> each.name().equals(name));
    if (label == null) {
      in.report(
          INVALID_LABEL_USAGE__DOES_NOT_EXIST,
          place,
          name.toUpperCase(Locale.ROOT),
          leaves ? "LEAVE" : "ITERATE");
    } else if (!leaves && !label.isLoop()) {
      in.report(INVALID_LABEL_USAGE__ITERATE_IN_COMPOUND, place, name.toUpperCase(Locale.ROOT));
    }
    return new Script.Jump(name, leaves);
  }

  private String newLabel() {
    Origin place = in.here();
    String name = Names.word(in).toLowerCase(Locale.ROOT);
    if (name.matches("builtin|session|sys.*")) {
      in.report(LABEL_OR_FOR_VARIABLE_NAME_FORBIDDEN, place, Quote.id(name));
    } else if (labels.anySatisfy(label -> label.name().equals(name))) {
      in.report(LABEL_OR_FOR_VARIABLE_ALREADY_EXISTS, place, Quote.id(name));
    }
    return name;
  }

  /** Moves up to a semicolon, or to a word outside parentheses and outside CASE … END. */
  private Origin textBefore(String word) {
    int start = in.start();
    int first = in.mark();
    int cases = 0;
    for (;
        !in.at(Token.SEMICOLON) && !in.at(Token.END_OF_INPUT);
        in.skip(word.equals(";") ? 1 : in.afterGroup(0))) {
      boolean isField = in.peek(-1) == Token.DOT;
      if (cases == 0 && !isField && in.at(word)) {
        break;
      }
      cases += isField ? 0 : in.at(Token.CASE) ? 1 : in.at(Token.END) && cases > 0 ? -1 : 0;
    }
    if (in.mark() == first) {
      throw in.syntaxError(word.equals(";") ? "a statement" : "a value before " + word);
    }
    return in.from(start);
  }
}
