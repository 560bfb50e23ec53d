/** Goes through every function, cast, operator and relational feature, with few queries. */
@NullMarked
package dev.touchstone.conform;

import org.jspecify.annotations.NullMarked;
