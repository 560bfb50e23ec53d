package dev.touchstone.generate;

import dev.touchstone.generate.model.CteSpelling;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.Mistake;
import java.util.Optional;
import java.util.function.Function;

/** A query on one line, without a semicolon. Its rows, in any order, depend on the data alone. */
public final class GeneratedQuery {
  private final Function<CteSpelling, Draft> drafts;
  private final GeneratedCatalog catalog;
  private final String sql;
  private final Optional<Mistake> mistake;

  /** The drafts must all make the same choices. */
  GeneratedQuery(GeneratedCatalog catalog, Function<CteSpelling, Draft> drafts) {
    this.drafts = drafts;
    this.catalog = catalog;
    Written original = write(catalog, drafts.apply(CteSpelling.ORIGINAL));
    this.sql = original.sql();
    this.mistake = original.mistake();
  }

  private record Written(String sql, Optional<Mistake> mistake) {}

  private static Written write(GeneratedCatalog catalog, Draft first) {
    return VersionGate.first(
        first.profile().version(), () -> attempt(catalog, first.again()), Written::sql);
  }

  private static Written attempt(GeneratedCatalog catalog, Draft draft) {
    draft.considerMistake();
    return new Written(
        Queries.statement(Context.of(draft, catalog.relations())), draft.plantedMistake());
  }

  public String sql() {
    return sql;
  }

  /** The same query with its CTEs written another way. */
  public String sql(CteSpelling spelling) {
    return write(catalog, drafts.apply(spelling)).sql();
  }

  /** The catalog that it reads. */
  public GeneratedCatalog catalog() {
    return catalog;
  }

  /** What is wrong with it, if anything. */
  public Optional<Mistake> mistake() {
    return mistake;
  }

  /** A script that sets the catalog up and runs the query. */
  @Override
  public String toString() {
    return String.join(";\n", catalog.setUp()) + ";\n" + sql() + ";";
  }
}
