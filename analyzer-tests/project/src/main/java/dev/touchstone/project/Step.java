package dev.touchstone.project;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.error.Fault;
import dev.touchstone.report.Problem;
import dev.touchstone.script.Rendering;
import dev.touchstone.script.SourceStatement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One statement of a project: what it names, and then what came of it. */
final class Step {
  /** What a statement does with an earlier definition of its name. */
  enum IfExists {
    FAIL,
    KEEP,
    REPLACE
  }

  /** What a statement does to the name of a table or a view. */
  enum Change {
    CREATE,
    ALTER,
    DROP
  }

  /**
   * A name as a statement wrote it, which means a temporary view if there is one.
   *
   * @param temporary null if the name has a database
   */
  record Name(@Nullable Location temporary, Location persistent) {}

  final Script script;
  final int index;
  final SourceStatement statement;
  final Rendering rendering;

  /**
   * With the settings and the current database of its place in the file, and none of the project's
   * tables.
   */
  final Session session;

  final List<Name> needs = new ArrayList<>();
  final Map<Location, Change> changes = new LinkedHashMap<>();
  boolean definesView;

  IfExists ifExists = IfExists.REPLACE;

  /** For each name that it may look up, the step whose result stands there; null for nothing. */
  final Map<Location, @Nullable Step> inputs = new HashMap<>();

  /** What it leaves under each name that it changes; null for nothing. */
  final Map<Location, @Nullable CatalogEntry> results = new HashMap<>();

  /** Set at once for a statement that only concerns its file's session. */
  @Nullable Outcome outcome;

  /** It is rejected, or reads what comes from a statement that is. */
  boolean restsOnMistake;

  /** It got no verdict. */
  boolean isDeclined;

  /** The cycle of definitions that it closes. */
  @Nullable Fault cycle;

  /** What is wrong with it or unsupported, by place. */
  List<Problem> problems = List.of();

  Step(Script script, int index, SourceStatement statement, Rendering rendering, Session session) {
    this.script = script;
    this.index = index;
    this.statement = statement;
    this.rendering = rendering;
    this.session = session;
  }
}
