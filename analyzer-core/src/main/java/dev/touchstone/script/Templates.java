package dev.touchstone.script;

import dev.touchstone.config.Holes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the variables of a statement, in Spark's spelling and in those of other tools. */
final class Templates {
  /** A variable's place. The name is empty for a template's comment. */
  record Use(int start, int end, String name) {}

  private static final Pattern BARE = Pattern.compile("\\$([A-Za-z_]\\w*+)");

  /** The tags that give no text, and open no block. */
  private static final Pattern SILENT = Pattern.compile("do\\s|set\\s[\\w\\s,]++=");

  private final String sql;
  private final List<Use> uses = new ArrayList<>();

  /** After one search to the end of the text there is no other. */
  private boolean hasUnclosedTag;

  private Templates(String sql) {
    this.sql = sql;
  }

  /** Each {@code ${a}} and Jinja tag, and each {@code $a} outside strings and comments. */
  static List<Use> usesIn(String sql) {
    return sql.indexOf('$') < 0 && sql.indexOf('{') < 0
        ? List.of()
        : withOneBranch(new Templates(sql).scan());
  }

  /**
   * Where the only blocks are those of one condition, they stand for their first branches. That is
   * one way in which the template is rendered, and so must be right.
   */
  private static List<Use> withOneBranch(List<Use> uses) {
    List<Use> kept = new ArrayList<>();
    Set<String> conditions = new HashSet<>();
    boolean isInside = false;
    int dropFrom = -1;
    for (Use use : uses) {
      String word =
          use.name().startsWith(Holes.BLOCK)
              ? use.name().substring(1).replaceFirst("(?s)\\W.*", "")
              : "";
      if (word.equals("if") && !isInside) {
        conditions.add(use.name());
        isInside = true;
        kept.add(new Use(use.start(), use.end(), ""));
      } else if ((word.equals("else") || word.equals("elif")) && isInside) {
        dropFrom = dropFrom < 0 ? use.start() : dropFrom;
      } else if (word.equals("endif") && isInside) {
        kept.add(new Use(dropFrom < 0 ? use.start() : dropFrom, use.end(), ""));
        isInside = false;
        dropFrom = -1;
      } else if (!word.isEmpty()) {
        return uses;
      } else if (dropFrom < 0) {
        kept.add(use);
      }
    }
    return isInside || conditions.size() > 1 ? uses : kept;
  }

  private List<Use> scan() {
    String closer = "";
    int at = 0;
    while (at < sql.length()) {
      Use use = useAt(at, closer.isEmpty());
      if (use != null) {
        if (!closer.equals("\n") && !closer.equals("*/")) {
          uses.add(use);
        }
        at = use.end();
      } else if (closer.isEmpty()) {
        closer = closerOf(at);
        at++;
      } else if (sql.startsWith(closer, at)) {
        at += closer.length();
        closer = "";
      } else {
        at += sql.charAt(at) == '\\' && "'\"".contains(closer) ? 2 : 1;
      }
    }
    return uses;
  }

  private String closerOf(int at) {
    if ("'\"`".indexOf(sql.charAt(at)) >= 0) {
      return sql.substring(at, at + 1);
    }
    if (sql.startsWith("--", at)) {
      return "\n";
    }
    return sql.startsWith("/*", at) && !sql.startsWith("/*+", at) ? "*/" : "";
  }

  private @Nullable Use useAt(int at, boolean isCode) {
    int end = Holes.end(sql, at);
    if (end > at) {
      return new Use(at, end, sql.substring(at + 2, end - 1));
    }
    if (sql.startsWith("{{", at)
        || (isCode && (sql.startsWith("{%", at) || sql.startsWith("{#", at)))) {
      return tagAt(at, isCode);
    }
    if (isCode && sql.charAt(at) == '$' && !sql.startsWith("$$", at - 1)) {
      Matcher bare = BARE.matcher(sql).region(at, sql.length());
      return bare.lookingAt() ? new Use(at, bare.end(), bare.group(1)) : null;
    }
    return null;
  }

  /** The strings and dictionaries in a tag may hold what would close it. */
  private int closeOf(String closer, int from, boolean nests) {
    int depth = 0;
    for (int at = from; nests && at >= 0 && at < sql.length(); at++) {
      char c = sql.charAt(at);
      if (depth <= 0 && sql.startsWith(closer, at)) {
        return at;
      }
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      if (c == '"' || c == '\'') {
        at = sql.indexOf(c, at + 1) < 0 ? sql.length() : sql.indexOf(c, at + 1);
      }
    }
    return nests ? -1 : sql.indexOf(closer, from);
  }

  private @Nullable Use tagAt(int at, boolean isCode) {
    char kind = sql.charAt(at + 1);
    int close =
        hasUnclosedTag
            ? -1
            : closeOf(kind == '{' ? "}}" : kind + "}", at + 2, isCode && kind != '#');
    if (close < 0) {
      hasUnclosedTag = true;
      return null;
    }
    String inside = sql.substring(at + 2, close).replaceAll("^-|-$", "").strip();
    if (kind == '#'
        || inside.startsWith("config(")
        || (kind == '%' && SILENT.matcher(inside).lookingAt())) {
      return new Use(at, close + 2, "");
    }
    // In a string, braces also stand in JSON and in patterns.
    boolean isTag =
        !inside.isEmpty()
            && (isCode || (Character.isLetter(inside.charAt(0)) && inside.indexOf('\n') < 0));
    return isTag ? new Use(at, close + 2, kind == '%' ? Holes.BLOCK + inside : inside) : null;
  }
}
