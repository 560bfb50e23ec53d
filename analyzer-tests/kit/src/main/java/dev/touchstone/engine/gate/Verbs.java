package dev.touchstone.engine.gate;

import dev.touchstone.engine.gate.Words.Word;
import dev.touchstone.parse.token.Token;
import java.util.Set;

/** The kinds of statement that may be sent, by their first words. */
final class Verbs {
  /** These touch the catalog and its tables only, unless a clause says otherwise. */
  private static final Set<String> CONFINED =
      Set.of(
          """
          SELECT WITH FROM VALUES TABLE CREATE REPLACE ALTER DROP INSERT UPDATE DELETE MERGE TRUNCATE
          USE SET RESET DECLARE SHOW DESCRIBE DESC CACHE UNCACHE CLEAR ANALYZE COMMENT MSCK REPAIR"""
              .split("\\s+"));

  /** These take a path or a program without quotes, or run statements that the text hides. */
  private static final Set<String> UNCONFINED =
      Set.of("ADD LIST LOAD DFS REFRESH EXECUTE BEGIN CALL OPEN IMPORT EXPORT".split(" "));

  private static final Set<String> DEFINING = Set.of("CREATE", "REPLACE", "ALTER", "DROP");
  private static final Set<String> MODIFIERS =
      Set.of("OR", "REPLACE", "GLOBAL", "TEMP", "TEMPORARY", "EXTERNAL");
  private static final Set<String> OBJECTS =
      Set.of("TABLE", "VIEW", "DATABASE", "SCHEMA", "NAMESPACE", "FUNCTION", "VARIABLE", "VAR");
  private static final Set<String> OF_THE_CATALOG = Set.of("TABLE", "FUNCTION");
  private static final Set<String> EXPLAINING =
      Set.of("EXPLAIN", "LOGICAL", "FORMATTED", "EXTENDED", "CODEGEN", "COST");
  private static final Set<Token> HARMLESS =
      Set.of(
          Token.INTEGER,
          Token.COMMA,
          Token.LEFT_PAREN,
          Token.RIGHT_PAREN,
          Token.ASTERISK,
          Token.EQUAL);

  private Verbs() {}

  /** The statement itself, if it stands after EXPLAIN. */
  static Words explained(Words words) {
    return words.at(0, "EXPLAIN") ? words.from(words.skipping(0, EXPLAINING)) : words;
  }

  /** What begins no statement of Spark's is allowed too, if it is too bare to spell a path. */
  static boolean allows(Words words) {
    if (words.at(0, DEFINING)) {
      int object = words.skipping(1, MODIFIERS);
      return words.at(object, OBJECTS) || object >= words.size() - 1;
    }
    if (beginsAsConfined(words)) {
      return true;
    }
    if (words.at(0, UNCONFINED)) {
      return words.at(0, "REFRESH") && words.at(1, OF_THE_CATALOG) && words.get(2).isName();
    }
    return words.all().stream()
        .allMatch(word -> word.kind().isWord() || HARMLESS.contains(word.kind()));
  }

  private static boolean beginsAsConfined(Words words) {
    return words.at(0, CONFINED) || words.at(0, Token.LEFT_PAREN);
  }

  /**
   * Whether no dialect could find a place in it. That may be any quoted text, or a bare word after
   * a verb that we do not know, as in {@code COPY t TO data}.
   */
  static boolean isInert(Words words) {
    return beginsAsConfined(words)
        ? words.all().stream().noneMatch(Word::isQuoted)
        : words.all().stream().skip(1).noneMatch(word -> word.kind().isWord());
  }
}
