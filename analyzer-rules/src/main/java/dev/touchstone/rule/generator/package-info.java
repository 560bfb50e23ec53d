/** Turns generators and table functions into operators. */
@NullMarked
package dev.touchstone.rule.generator;

import org.jspecify.annotations.NullMarked;
