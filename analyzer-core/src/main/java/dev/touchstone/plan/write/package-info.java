/** INSERT, UPDATE, DELETE and MERGE, and their parts. */
@NullMarked
package dev.touchstone.plan.write;

import org.jspecify.annotations.NullMarked;
