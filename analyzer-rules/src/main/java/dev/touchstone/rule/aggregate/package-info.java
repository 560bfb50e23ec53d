/** GROUP BY, HAVING, and aggregate functions in ORDER BY. */
@NullMarked
package dev.touchstone.rule.aggregate;

import org.jspecify.annotations.NullMarked;
