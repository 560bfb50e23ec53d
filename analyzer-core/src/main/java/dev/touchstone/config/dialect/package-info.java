/** What differs between Sparks. Each version is one file that says how it differs from the next. */
@NullMarked
package dev.touchstone.config.dialect;

import org.jspecify.annotations.NullMarked;
