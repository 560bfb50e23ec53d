package dev.touchstone.parse;

import org.eclipse.collections.api.factory.Sets;
import org.eclipse.collections.api.set.ImmutableSet;

/** Follows one statement's words, to tell whether a semicolon stands inside BEGIN … END. */
final class Blocks {
  /** In {@code label: BEGIN}, the third. */
  private static final int LAST_PLACE_OF_BEGIN = 3;

  private static final ImmutableSet<String> UNCOUNTED =
      Sets.immutable.of("IF", "WHILE", "LOOP", "REPEAT", "FOR");
  private static final ImmutableSet<String> TRANSACTIONS = Sets.immutable.of("TRANSACTION", "WORK");

  private long tokens;
  private boolean isBlock;
  private boolean isProcedure;
  private int depth;
  private String previous = "";

  /** Whether words matter any more, as they do not in most statements. */
  boolean isWatching() {
    return isBlock || isProcedure || tokens < LAST_PLACE_OF_BEGIN || previous.equals("REPLACE");
  }

  /** Other dialects begin a transaction with {@code BEGIN;}. */
  boolean semicolonEndsStatement() {
    return !isBlock || depth <= 0 || (tokens == 1 && previous.equals("BEGIN"));
  }

  void symbol(char c) {
    tokens++;
    previous = c == '.' ? "." : c == ':' ? ":" : "";
  }

  void word(String word) {
    if (!isBlock) {
      isProcedure |=
          word.equals("PROCEDURE") && (previous.equals("CREATE") || previous.equals("REPLACE"));
      isBlock =
          word.equals("BEGIN")
              && (isProcedure || tokens == 0 || (tokens == 2 && previous.equals(":")));
      depth = 1;
    } else if (tokens == 1 && TRANSACTIONS.contains(word)) {
      isBlock = false;
    } else if (!previous.equals(".")) {
      depth += change(word);
    }
    tokens++;
    previous = word;
  }

  /** END closes a BEGIN or a CASE, unless the next word shows that it closed something else. */
  private int change(String word) {
    if (previous.equals("END") && (word.equals("CASE") || UNCOUNTED.contains(word))) {
      return word.equals("CASE") ? 0 : 1;
    }
    return switch (word) {
      case "BEGIN", "CASE" -> 1;
      case "END" -> -1;
      default -> 0;
    };
  }
}
