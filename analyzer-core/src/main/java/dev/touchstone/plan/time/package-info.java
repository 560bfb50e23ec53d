/** The operators that go by the time in a row: watermarks and BIN BY. */
@NullMarked
package dev.touchstone.plan.time;

import org.jspecify.annotations.NullMarked;
