/** The functions that read and write JSON, CSV and XML text. */
@NullMarked
package dev.touchstone.function.format;

import org.jspecify.annotations.NullMarked;
