package dev.touchstone.engine.gate;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells the texts that lead an engine to a place, or to code, from those that do not. */
final class Places {
  /** The formats whose tables, given no location, lie in the engine's own warehouse. */
  private static final Set<String> FORMATS =
      Set.of(
          "parquet", "orc", "json", "csv", "text", "xml", "avro", "hive", "delta", "iceberg",
          "hudi");

  private static final Pattern PATH =
      Pattern.compile("^(?:[/\\\\]{1,2}[\\w.*{]|(?:\\.\\.?|~)[/\\\\]|[\\w+.-]+:[/\\\\])");

  private static final Pattern KEY_OF_PLACE =
      Pattern.compile(
          "(?i)path|location|dir(?!ect(?!or))|folder|url|uri(?![a-z])|class|impl(?!icit)|jar"
              + "|provider|factory|extension|handler|driver|exec(?:utable)?$|command|file(?:name)?$"
              + "|(?:^|\\.)d?fs\\.");

  private Places() {}

  static boolean isFormat(String name) {
    return FORMATS.contains(name.toLowerCase(Locale.ROOT));
  }

  /** Whether the text begins as an absolute path, a URL or a way out of a folder does. */
  static boolean isPath(String text) {
    return PATH.matcher(text).find();
  }

  /** Whether even a bare word may be a folder or a program under this key. */
  static boolean isKeyOfPlace(String key) {
    return KEY_OF_PLACE.matcher(key).find();
  }
}
