package dev.touchstone.generate;

import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.Profile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The endless series of scripts that a seed stands for. Any catalog or query is computed from its
 * number alone, so threads and shards agree without talking.
 *
 * @param own a catalog to query in place of random ones. Its empty tables get random rows.
 */
public record ScriptGenerator(long seed, Profile profile, @Nullable GeneratedCatalog own) {
  public ScriptGenerator(long seed, Profile profile) {
    this(seed, profile, null);
  }

  /** Query {@code n} belongs to script {@code n / QUERIES_PER_SCRIPT}. */
  public static final int QUERIES_PER_SCRIPT = 100;

  /** The catalog of a script, counting from 0. */
  public GeneratedCatalog catalog(long script) {
    Choices choices = Choices.seeded(seed, script);
    return own == null
        ? Catalogs.catalog(choices, profile)
        : Catalogs.filled(choices, own, profile.version());
  }

  /** The queries of a script. */
  public List<GeneratedQuery> queries(long script) {
    GeneratedCatalog catalog = catalog(script);
    List<GeneratedQuery> queries = new ArrayList<>();
    for (int i = 0; i < QUERIES_PER_SCRIPT; i++) {
      queries.add(query(catalog, script * QUERIES_PER_SCRIPT + i));
    }
    return queries;
  }

  /** A query by its number in the whole series, counting from 0. */
  public GeneratedQuery query(long number) {
    return query(catalog(number / QUERIES_PER_SCRIPT), number);
  }

  private GeneratedQuery query(GeneratedCatalog catalog, long number) {
    // No statement may change the rows of a user's own table.
    Profile allowed = own == null ? profile : profile.without(Feature.WRITES);
    return new GeneratedQuery(
        catalog, spelling -> new Draft(Choices.seeded(seed, -1, number), allowed, spelling));
  }
}
