package dev.touchstone.tree;

import org.eclipse.collections.api.list.ImmutableList;

/** Writes names so that SQL reads them back. */
public final class Identifiers {
  private Identifiers() {}

  public static String quote(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  public static String quoteIfNeeded(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
      if (!letter && (i == 0 || c < '0' || c > '9')) {
        return quote(name);
      }
    }
    return name.isEmpty() ? quote(name) : name;
  }

  /** A number on which names agree if they are equal in any case. It reads only their ends. */
  public static int fingerprint(String name) {
    int print = name.length();
    for (int i = Math.max(0, name.length() - 2); i < name.length(); i++) {
      print = print * 127 + Character.toLowerCase(Character.toUpperCase(name.charAt(i)));
    }
    return print;
  }

  /** Writes {@code a.`b c`}. */
  public static String dotted(ImmutableList<String> parts) {
    return parts.collect(Identifiers::quoteIfNeeded).makeString(".");
  }

  /** Writes {@code `a`.`b c`}. */
  public static String quoted(ImmutableList<String> parts) {
    return parts.collect(Identifiers::quote).makeString(".");
  }
}
