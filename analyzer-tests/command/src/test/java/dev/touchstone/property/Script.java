package dev.touchstone.property;

import dev.touchstone.cases.RecordedSql;
import dev.touchstone.generate.GeneratedQuery;
import dev.touchstone.generate.ScriptGenerator;
import dev.touchstone.generate.model.Profile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Statements that share a session. */
record Script(String name, List<String> statements) {
  private static final int GENERATED = Integer.getInteger("scripts", 6);

  /** Every file of recorded cases, and {@code -Dscripts=N} scripts of generated queries. */
  static List<Script> recordedAndGenerated() throws IOException {
    List<Script> scripts = new ArrayList<>();
    RecordedSql.byFile().forEach((name, statements) -> scripts.add(new Script(name, statements)));
    ScriptGenerator generator = new ScriptGenerator(41, Profile.SPARK);
    for (int i = 0; i < GENERATED; i++) {
      List<String> statements = new ArrayList<>(generator.catalog(i).setUp());
      generator.queries(i).stream().map(GeneratedQuery::sql).forEach(statements::add);
      scripts.add(new Script("generated " + i, statements));
    }
    return scripts;
  }

  @Override
  public String toString() {
    return name;
  }
}
