/** Mistakes in SQL files, reported as a compiler would: as text, JSON or SARIF. */
@NullMarked
package dev.touchstone.report;

import org.jspecify.annotations.NullMarked;
