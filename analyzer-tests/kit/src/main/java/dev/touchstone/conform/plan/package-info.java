/** What a conformance run asks: tables of edge values, and the calls on each. */
@NullMarked
package dev.touchstone.conform.plan;

import org.jspecify.annotations.NullMarked;
