/** Variables, and the names that IDENTIFIER computes. */
@NullMarked
package dev.touchstone.rule.variable;

import org.jspecify.annotations.NullMarked;
