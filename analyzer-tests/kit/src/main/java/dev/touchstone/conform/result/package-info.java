/** What a conformance run found, as it is stored, merged and compared with an earlier one. */
@NullMarked
package dev.touchstone.conform.result;

import org.jspecify.annotations.NullMarked;
