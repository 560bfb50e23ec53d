package dev.touchstone.property;

import dev.touchstone.generate.GeneratedQuery;
import dev.touchstone.generate.SqlArbitraries;
import dev.touchstone.generate.model.CteSpelling;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.GeneratedRelation;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PropagationMode;

/** What a CTE is called, and whether it is written out, is no part of a query's meaning. */
@AddLifecycleHook(value = FewDiscards.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class CteProperties {
  @Property(seed = "1", tries = 120)
  void renamingEveryCteKeepsTheRows(@ForAll("nestedCtes") GeneratedQuery query) {
    assertSameResult(query, CteSpelling.RENAMED);
  }

  @Property(seed = "2", tries = 120)
  void inliningEveryCteKeepsTheRows(@ForAll("nestedCtes") GeneratedQuery query) {
    assertSameResult(query, CteSpelling.INLINED);
  }

  @Property(seed = "3", tries = 120)
  void addingUnusedCtesKeepsTheRows(@ForAll("nestedCtes") GeneratedQuery query) {
    assertSameResult(query, CteSpelling.PADDED);
  }

  @Property(seed = "4", tries = 100)
  void aCteCapturesNoNameInsideAView(@ForAll("catalogs") GeneratedCatalog catalog) {
    List<GeneratedRelation> relations = catalog.relations();
    GeneratedRelation view = relations.get(relations.size() - 1);
    List<String> decoys =
        relations.subList(0, relations.size() - 1).stream()
            .map(relation -> relation.name() + " AS (SELECT 99 AS decoy)")
            .toList();
    String query = "SELECT * FROM " + view.name();

    new Workbench(catalog)
        .assertSameResult(query, "WITH " + String.join(", ", decoys) + " " + query);
  }

  private static void assertSameResult(GeneratedQuery query, CteSpelling spelling) {
    new Workbench(query.catalog()).assertSameResult(query.sql(), query.sql(spelling));
  }

  @Provide
  Arbitrary<GeneratedQuery> nestedCtes() {
    return Focus.nestedCtes();
  }

  @Provide
  Arbitrary<GeneratedCatalog> catalogs() {
    return SqlArbitraries.catalogs(Focus.VALID)
        .filter(
            catalog ->
                catalog.relations().get(catalog.relations().size() - 1).kind()
                    != GeneratedRelation.Kind.TABLE);
  }
}
