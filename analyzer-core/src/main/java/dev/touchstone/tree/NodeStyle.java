package dev.touchstone.tree;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/** The one Immutables style of all nodes: a factory, no builder, a lazy hash, a hidden class. */
@Target(ElementType.PACKAGE)
@Retention(RetentionPolicy.CLASS)
@Value.Style(
    allParameters = true,
    of = "create",
    visibility = Value.Style.ImplementationVisibility.PACKAGE,
    jdkOnly = true,
    // An Optional stays the instance it was, so that != still means changed.
    builtinContainerAttributes = false,
    allowedClasspathAnnotations = Override.class,
    defaults = @Value.Immutable(builder = false, copy = false, lazyhash = true))
public @interface NodeStyle {}
