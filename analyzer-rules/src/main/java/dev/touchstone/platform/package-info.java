/** What Hive, Delta, Iceberg, Hudi and Databricks add to Spark, each in a package of its own. */
@NullMarked
package dev.touchstone.platform;

import org.jspecify.annotations.NullMarked;
