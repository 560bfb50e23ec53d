package dev.touchstone.property;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.evaluate.Result;
import dev.touchstone.generate.GeneratedQuery;
import dev.touchstone.generate.SqlArbitraries;
import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.GeneratedRelation;
import dev.touchstone.lineage.Lineage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PropagationMode;

/** Ties lineage to the evaluator. */
@AddLifecycleHook(value = FewDiscards.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class LineageProperties {
  /** Every column that is listed neither for one result column nor for the rows is overwritten. */
  @Property(seed = "11", tries = 300)
  void changingUnlistedColumnsKeepsAColumnsValues(
      @ForAll("queries") GeneratedQuery query, @ForAll @IntRange(max = 59) int choice) {
    Workbench original = new Workbench(query.catalog());
    Result.Rows before = original.premise(query.sql());
    Lineage lineage = Lineage.of(original.session().analyze(query.sql())).get(0);
    int place = choice % lineage.columns().size();
    Set<String> listed =
        Stream.concat(
                lineage.columns().get(place).sources().stream(), lineage.rowSources().stream())
            .map(source -> key(source.table().get(2), source.column()))
            .collect(Collectors.toSet());
    GeneratedCatalog changed =
        new GeneratedCatalog(
            List.of(),
            query.catalog().relations().stream()
                .map(relation -> overwrite(relation, listed, choice))
                .toList(),
            query.catalog().routines());

    // An overwritten value may make another column fail; that trial does not count.
    Result.Rows after = new Workbench(changed).premise(query.sql());

    assertThat(values(after, place)).containsExactlyInAnyOrderElementsOf(values(before, place));
  }

  @Provide
  Arbitrary<GeneratedQuery> queries() {
    return SqlArbitraries.queries(Focus.VALID.without(Feature.WRITES));
  }

  private static GeneratedRelation overwrite(
      GeneratedRelation relation, Set<String> listed, int choice) {
    StringJoiner items = new StringJoiner(", ", " SELECT ", " FROM VALUES ");
    for (int i = 0; i < relation.columns().size(); i++) {
      Column column = relation.columns().get(i);
      List<String> literals = column.type().literals();
      boolean isListed = listed.contains(key(relation.name(), column.name()));
      items.add(isListed ? "col" + (i + 1) : literals.get(choice % literals.size()));
    }
    String insert = "INSERT INTO " + relation.name();
    List<String> setUp =
        relation.setUp().stream()
            .map(sql -> sql.replace(insert + " VALUES ", insert + items))
            .toList();
    return new GeneratedRelation(relation.name(), relation.kind(), relation.columns(), setUp);
  }

  private static String key(String table, String column) {
    return (table + "." + column).toLowerCase(Locale.ROOT);
  }

  private static List<Optional<String>> values(Result.Rows rows, int place) {
    return rows.text().stream().map(row -> Optional.ofNullable(row.get(place))).toList();
  }
}
