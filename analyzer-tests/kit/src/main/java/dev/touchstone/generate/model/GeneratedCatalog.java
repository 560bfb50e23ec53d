package dev.touchstone.generate.model;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.parse.Parser;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.statement.ViewStatement;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A few small tables, and views over them, in the order in which they are made.
 *
 * @param preamble the commands that come before the relations' own, such as settings
 * @param routines the variables and functions, which are defined after the relations
 */
public record GeneratedCatalog(
    List<String> preamble, List<GeneratedRelation> relations, List<GeneratedRoutine> routines) {
  public GeneratedCatalog(List<String> preamble, List<GeneratedRelation> relations) {
    this(preamble, relations, List.of());
  }

  public GeneratedCatalog(List<GeneratedRelation> relations) {
    this(List.of(), relations);
  }

  /**
   * The tables and views that some commands leave, with the columns that Touchstone finds. Those
   * commands are its preamble.
   */
  public static GeneratedCatalog of(List<String> commands, SparkVersion version) {
    Session session = Session.empty(version);
    Map<String, GeneratedRelation.Kind> made = new LinkedHashMap<>();
    for (String command : commands) {
      Outcome outcome = session.analyze(command);
      Statement statement =
          outcome instanceof Outcome.Accepted ? Parser.parse(command, session.settings()) : null;
      if (statement instanceof TableStatement.Create table) {
        made.put(table.name().toString(), GeneratedRelation.Kind.TABLE);
      } else if (statement instanceof ViewStatement.Create view) {
        made.put(
            view.name().toString(),
            view.lifetime() == ViewStatement.Lifetime.PERMANENT
                ? GeneratedRelation.Kind.VIEW
                : GeneratedRelation.Kind.TEMPORARY_VIEW);
      }
      session = outcome.next();
    }
    List<GeneratedRelation> relations = new ArrayList<>();
    for (Map.Entry<String, GeneratedRelation.Kind> name : made.entrySet()) {
      if (session.analyze("SELECT * FROM " + name.getKey()) instanceof Outcome.Resolved query) {
        List<Column> columns =
            query
                .schema()
                .fields()
                .collect(field -> new Column(Identifiers.quoteIfNeeded(field.name()), field.type()))
                .castToList();
        relations.add(new GeneratedRelation(name.getKey(), name.getValue(), columns, List.of()));
      }
    }
    return new GeneratedCatalog(commands, relations);
  }

  public GeneratedCatalog {
    preamble = List.copyOf(preamble);
    relations = List.copyOf(relations);
    routines = List.copyOf(routines);
  }

  /** The statements that make it in an empty database, without semicolons. */
  public List<String> setUp() {
    List<String> statements = new ArrayList<>(preamble);
    relations.forEach(relation -> statements.addAll(relation.setUp()));
    routines.forEach(routine -> statements.addAll(routine.setUp()));
    return List.copyOf(statements);
  }

  /** The statements that leave the database empty again. */
  public List<String> tearDown() {
    List<String> statements = new ArrayList<>();
    for (GeneratedRelation relation : relations) {
      String kind = relation.kind() == GeneratedRelation.Kind.TABLE ? "TABLE" : "VIEW";
      statements.add(0, "DROP " + kind + " " + relation.name());
    }
    routines.forEach(routine -> statements.add(0, routine.tearDown()));
    preamble.stream()
        .filter(command -> command.startsWith("SET spark."))
        .forEach(command -> statements.add("RE" + command.replaceFirst("=.*", "")));
    return statements;
  }
}
