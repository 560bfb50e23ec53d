package dev.touchstone.lineage;

import dev.touchstone.analyzer.Outcome;
import java.util.List;

/**
 * Where a result comes from. Views and CTEs are looked through, so every source is a table's. A
 * change to a column that is listed nowhere changes no value and no row of the result.
 *
 * @param target the table or view that is written; empty for a query
 * @param columns the result's columns, in order; of an UPDATE or a MERGE, those that it assigns
 * @param rowSources what decides which rows there are, and so bears on every column
 * @param tables every table that is read, even if only its rows are counted
 */
public record Lineage(
    List<String> target,
    List<Column> columns,
    List<SourceColumn> rowSources,
    List<List<String>> tables) {
  /** A column of the result, with what bears on it alone. */
  public record Column(String name, List<SourceColumn> sources) {}

  /**
   * One lineage for a query, one for each table, view or directory that a command writes, and else
   * none.
   *
   * @throws dev.touchstone.error.FaultException with an unsupported fault, if the plan has an
   *     operator that lineage does not know
   */
  public static List<Lineage> of(Outcome outcome) {
    return new Lineages(true).of(outcome);
  }
}
