/** Rules, batches and the executors that run them to a fixed point. */
@NullMarked
package dev.touchstone.rewrite;

import org.jspecify.annotations.NullMarked;
