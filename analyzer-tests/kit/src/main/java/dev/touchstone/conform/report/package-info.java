/** Writes the results of a conformance run as a page, as JSON and as JUnit XML. */
@NullMarked
package dev.touchstone.conform.report;

import org.jspecify.annotations.NullMarked;
