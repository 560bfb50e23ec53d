/** Writes column lineage as text, JSON, OpenLineage's facet or a graph. */
@NullMarked
package dev.touchstone.report.lineage;

import org.jspecify.annotations.NullMarked;
