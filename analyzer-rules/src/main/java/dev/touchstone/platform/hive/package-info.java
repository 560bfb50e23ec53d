/** The tables of Hive, as Spark 4.3 with Hive support answers for them. */
@NullMarked
package dev.touchstone.platform.hive;

import org.jspecify.annotations.NullMarked;
