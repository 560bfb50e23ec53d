/** The rules for streams, watermarks and BIN BY. */
@NullMarked
package dev.touchstone.rule.time;

import org.jspecify.annotations.NullMarked;
