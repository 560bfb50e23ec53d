/** Apache Iceberg with its SQL extensions, as version 1.12 answers. */
@NullMarked
package dev.touchstone.platform.iceberg;

import org.jspecify.annotations.NullMarked;
