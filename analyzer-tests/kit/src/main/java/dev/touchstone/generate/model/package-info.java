/** What to generate, and the catalogs that come of it. */
@NullMarked
package dev.touchstone.generate.model;

import org.jspecify.annotations.NullMarked;
