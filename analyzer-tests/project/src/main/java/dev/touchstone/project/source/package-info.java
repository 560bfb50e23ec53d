/** Finds the SQL of a project: in scripts, schemas, notebooks, Python and dbt. */
@NullMarked
package dev.touchstone.project.source;

import org.jspecify.annotations.NullMarked;
