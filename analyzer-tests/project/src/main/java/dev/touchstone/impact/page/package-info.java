/** The page that draws the lineage of a project. */
@NullMarked
package dev.touchstone.impact.page;

import org.jspecify.annotations.NullMarked;
