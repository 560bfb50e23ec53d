package dev.touchstone.generate;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.generate.call.LoadedCatalog;
import dev.touchstone.generate.model.CteSpelling;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.Mistake;
import dev.touchstone.type.StructType;
import dev.touchstone.version.SparkVersion;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A query on one line, without a semicolon. Its rows, in any order, depend on the data alone. */
public final class GeneratedQuery {
  private final Function<CteSpelling, Written> spellings;
  private final GeneratedCatalog catalog;
  private final Written original;

  private record Written(String sql, Optional<Mistake> mistake, SparkVersion version) {}

  /** The drafts must all make the same choices. */
  GeneratedQuery(GeneratedCatalog catalog, Function<CteSpelling, Draft> drafts) {
    this(spelling -> write(catalog, drafts.apply(spelling)), catalog);
  }

  private GeneratedQuery(Function<CteSpelling, Written> spellings, GeneratedCatalog catalog) {
    this.spellings = spellings;
    this.catalog = catalog;
    this.original = spellings.apply(CteSpelling.ORIGINAL);
  }

  private static Written write(GeneratedCatalog catalog, Draft first) {
    return Admission.first(
        first.profile(), catalog.setUp(), () -> attempt(catalog, first.again()), Written::sql);
  }

  private static Written attempt(GeneratedCatalog catalog, Draft draft) {
    draft.considerMistake();
    return new Written(
        Queries.statement(draft, catalog), draft.plantedMistake(), draft.profile().version());
  }

  /** What the reducer has made of this query. It has one spelling only. */
  GeneratedQuery reducedTo(GeneratedCatalog smaller, String text) {
    Written written = new Written(text, mistake(), version());
    return new GeneratedQuery(spelling -> written, smaller);
  }

  SparkVersion version() {
    return original.version();
  }

  public String sql() {
    return original.sql();
  }

  /** The same query with its CTEs written another way. */
  public String sql(CteSpelling spelling) {
    return spellings.apply(spelling).sql();
  }

  /** The catalog that it reads. */
  public GeneratedCatalog catalog() {
    return catalog;
  }

  /** What is wrong with it, if anything. */
  public Optional<Mistake> mistake() {
    return original.mistake();
  }

  /** The names, types and nullability that Spark gives its columns; empty if it is rejected. */
  public Optional<StructType> schema() {
    return LoadedCatalog.of(catalog.setUp(), version()).analyze(sql())
            instanceof Outcome.Resolved query
        ? Optional.of(query.schema())
        : Optional.empty();
  }

  /** The functions that it calls by name, in lower case and in order. */
  public Set<String> functions() {
    return Admission.functionsIn(sql());
  }

  /** A script that sets the catalog up and runs the query. */
  @Override
  public String toString() {
    return Stream.concat(catalog.setUp().stream(), Stream.of(sql()))
        .collect(Collectors.joining(";\n", "", ";"));
  }
}
