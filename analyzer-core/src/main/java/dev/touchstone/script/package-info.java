/** SQL files as people save them, read one statement at a time. */
@NullMarked
package dev.touchstone.script;

import org.jspecify.annotations.NullMarked;
