package dev.touchstone.project.settings;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The settings that may differ by folder. A later layer overrides an earlier one.
 *
 * @param folder the folder or the file that it is for; null for all
 * @param database the one in which each file starts
 * @param conf Spark's settings
 */
public record Layer(
    @Nullable Path folder,
    @Nullable Charset encoding,
    @Nullable String database,
    Map<String, String> variables,
    Map<String, String> conf) {}
