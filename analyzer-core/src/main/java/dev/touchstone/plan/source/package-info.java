/** Where rows come from: tables, views and constants. */
@NullMarked
package dev.touchstone.plan.source;

import org.jspecify.annotations.NullMarked;
