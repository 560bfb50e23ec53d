/** Rules that bind the names of tables and views. */
@NullMarked
package dev.touchstone.rule.relation;

import org.jspecify.annotations.NullMarked;
