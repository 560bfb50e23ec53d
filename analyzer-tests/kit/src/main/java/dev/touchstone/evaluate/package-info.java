/** The reference evaluator: the rows of an analyzed plan, computed in the plainest way. */
@NullMarked
package dev.touchstone.evaluate;

import org.jspecify.annotations.NullMarked;
