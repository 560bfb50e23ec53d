/** The rules that a tolerant session adds, to go on past what is mistaken or not known. */
@NullMarked
package dev.touchstone.rule.unknown;

import org.jspecify.annotations.NullMarked;
