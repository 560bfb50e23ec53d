package dev.touchstone.project;

import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.Settings;
import dev.touchstone.parse.Parser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.Subject;
import dev.touchstone.statement.TableStatement;
import java.util.regex.Pattern;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Tells from a statement's first words which tables and views it creates, alters or drops. */
final class Changes {
  private static final Pattern OF_ROWS =
      Pattern.compile(
          "(?i)\\(|(SELECT|WITH|INSERT(?!\\s+WITH)|UPDATE|DELETE|FROM|TABLE|VALUES|MERGE\\s+INTO)\\b");

  private static final Pattern WRITES = Pattern.compile("(?i)INSERT|MERGE");

  private static final Pattern OF_PIPELINE =
      Pattern.compile(
          "(?i)APPLY\\s|CREATE\\s++(?:OR\\s++REFRESH|(?:\\w++\\s++){0,3}?(?:LIVE|STREAMING|MATERIALIZED|FLOW)\\s)");

  private Changes() {}

  /** Whether it is a part of a pipeline, whose statements may stand in any order. */
  static boolean isOfPipeline(String sql) {
    return OF_PIPELINE.matcher(sql).lookingAt();
  }

  /** Whether it only reads or writes rows. This must be cheap, as most statements do. */
  static boolean areNone(String sql, Settings settings) {
    return OF_ROWS.matcher(sql).lookingAt()
        && !(WRITES.matcher(sql).lookingAt() && TableFormat.UNKNOWN.evolves(settings));
  }

  /** Fills in the step's changes, and gives the statement's subject. */
  static Subject note(Step step, String sql, Session session) {
    Settings settings = session.settings();
    SearchPath path = SearchPath.of(session.catalog(), settings);
    Cursor in = new Cursor(sql, settings);
    Subject subject = session.subjectOf(sql);
    Statement parsed = in.at("ALTER") || in.at("CACHE") ? parse(sql, settings) : null;
    if (parsed instanceof TableStatement.Rename rename) {
      Location from = existing(step, rename.name().parts(), path);
      step.changes.put(from, Step.Change.DROP);
      step.changes.put(
          new Location(from.namespace(), settings.nameKey(rename.newName().parts().getLast())),
          Step.Change.CREATE);
    } else if (subject.kind() == Subject.Kind.RELATION
        || (subject.kind() == Subject.Kind.ROWS && (in.at("MERGE") || in.at("INSERT")))) {
      step.changes.put(
          existing(step, subject.name(), path),
          in.at("DROP") ? Step.Change.DROP : Step.Change.ALTER);
    } else if (!(parsed instanceof Inspection)) {
      noteCreation(step, subject, path);
      step.ifExists = ifExists(in);
    }
    return subject;
  }

  static void noteCreation(Step step, Subject subject, SearchPath path) {
    switch (subject.kind()) {
      case NEW_TABLE, NEW_VIEW ->
          step.changes.put(path.persistent(subject.name()), Step.Change.CREATE);
      case NEW_TEMPORARY_VIEW ->
          step.changes.put(path.temporary(subject.name()), Step.Change.CREATE);
      case NEW_GLOBAL_VIEW ->
          step.changes.put(path.globalTemporary(subject.name()), Step.Change.CREATE);
      default -> {}
    }
  }

  /** For a script, whose first words do not tell what it creates. */
  static void noteNewNames(Step step, Catalog before, Catalog after) {
    if (before == after || !before.currentNamespace().equals(after.currentNamespace())) {
      return;
    }
    after
        .namespaces()
        .flatCollect(
            namespace -> after.namesIn(namespace).collect(name -> new Location(namespace, name)))
        .select(location -> before.entry(location) == null)
        .each(location -> step.changes.put(location, Step.Change.CREATE));
  }

  /** Read from its first words, since the rest may have a mistake or be unsupported. */
  private static Step.IfExists ifExists(Cursor in) {
    if (!in.accept("CREATE") || in.at("OR")) {
      return Step.IfExists.REPLACE;
    }
    if ((in.at("TEMPORARY") || in.at("TEMP")) && (in.at(1, "TABLE") || in.at(1, "EXTERNAL"))) {
      // It is its own file's, whatever others have made.
      return Step.IfExists.REPLACE;
    }
    while (!in.atEnd() && !in.accept("TABLE") && !in.accept("VIEW")) {
      in.skip(1);
    }
    return in.accept("IF", "NOT", "EXISTS") ? Step.IfExists.KEEP : Step.IfExists.FAIL;
  }

  private static Location existing(Step step, ImmutableList<String> name, SearchPath path) {
    Location temporary = path.temporary(name);
    Step last =
        SearchPath.mayBeTemporary(name) ? step.outline.changeBefore(step.moment, temporary) : null;
    return last != null && !last.drops(temporary) ? temporary : path.persistent(name);
  }

  /** Null if it does not parse, which the analysis will report. */
  private static @Nullable Statement parse(String sql, Settings settings) {
    try {
      return Parser.tolerant(sql, settings, MarkerValues.NONE, null).result();
    } catch (RuntimeException reportedLater) {
      return null;
    }
  }
}
