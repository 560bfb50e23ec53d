/** Apache Hudi, as the documentation of version 1.0 describes it. */
@NullMarked
package dev.touchstone.platform.hudi;

import org.jspecify.annotations.NullMarked;
