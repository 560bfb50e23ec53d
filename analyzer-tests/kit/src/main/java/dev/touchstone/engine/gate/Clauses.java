package dev.touchstone.engine.gate;

import dev.touchstone.engine.gate.Words.Word;
import dev.touchstone.parse.token.Token;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the clauses that lead out of an engine. It reads tokens, since a parsed statement keeps
 * only what bears on analysis, and since a statement that does not parse must be judged too.
 */
final class Clauses {
  private static final Set<String> LISTS =
      Set.of("OPTIONS", "TBLPROPERTIES", "DBPROPERTIES", "PROPERTIES", "SERDEPROPERTIES");
  private static final Set<String> BEFORE_CLASS = Set.of("SERDE", "INPUTFORMAT", "OUTPUTFORMAT");
  private static final Set<String> DEFINING = Set.of("CREATE", "REPLACE");
  private static final Set<String> MODIFIERS =
      Set.of("CREATE", "OR", "REPLACE", "GLOBAL", "TEMP", "TEMPORARY", "EXTERNAL");
  private static final Set<String> OUTGOING_FUNCTIONS =
      Set.of("reflect", "try_reflect", "java_method", "from_protobuf", "to_protobuf");

  private final Words words;
  private final Reading reading;

  /** Where the kind of thing that a CREATE makes stands. */
  private final int object;

  Clauses(Words words, Reading reading) {
    this.words = words;
    this.reading = reading;
    this.object = words.skipping(0, MODIFIERS);
  }

  /** What the first such clause holds, or null if there is none. */
  @Nullable String objection() {
    for (int index = 0; index < words.size(); index++) {
      String objection = objectionAt(index);
      if (objection != null) {
        return objection;
      }
    }
    return null;
  }

  private @Nullable String objectionAt(int index) {
    if (namesLocation(index)) {
      return "a location";
    }
    if (namesFiles(index)) {
      return "a table that is named by its path";
    }
    if (namesCode(index)) {
      return "a script, a class or a call into Java";
    }
    if (namesOtherSource(index)) {
      return "a data source other than a file format";
    }
    if (opensList(index) && !Properties.allows(words, index)) {
      return "an option or a property that may name a place";
    }
    if (words.at(index, "IDENTIFIER") && words.at(index + 1, Token.LEFT_PAREN)) {
      return "a name that is computed";
    }
    return mayBeReadOtherwise(index) ? "text that an engine may read in another way" : null;
  }

  private boolean namesLocation(int index) {
    Word word = words.get(index);
    return (words.at(index, "LOCATION") && words.get(index + 1).isString())
        || (words.at(index, "OVERWRITE")
            && words.at(words.at(index + 1, "LOCAL") ? index + 2 : index + 1, "DIRECTORY"))
        || (word.isQuoted() && !reading.isData(word) && Places.isPath(word.content()));
  }

  /** Spark's own tables have plain names, so any other after a dot is a path, or a column. */
  private boolean namesFiles(int index) {
    Word word = words.get(index);
    if (!word.isName() || reading.isColumn(word)) {
      return false;
    }
    if (words.at(index - 1, Token.DOT)) {
      return !word.content().matches("(?U)\\w+");
    }
    return words.at(index + 1, Token.DOT)
        && words.get(index + 2).isName()
        && (Places.isFormat(word.content()) || word.content().contains("."));
  }

  private boolean namesCode(int index) {
    Word next = words.get(index + 1);
    if (next.isString()) {
      return words.at(index, "USING")
          || words.at(index, BEFORE_CLASS)
          || (words.at(index, "BY") && words.at(index - 1, "STORED"))
          || (words.at(index, "AS") && words.at(object, "FUNCTION"));
    }
    return next.kind() == Token.LEFT_PAREN
        && OUTGOING_FUNCTIONS.contains(words.get(index).lowerCase());
  }

  private boolean namesOtherSource(int index) {
    return words.at(0, DEFINING)
        && words.at(index, "USING")
        && words.get(index + 1).isName()
        && (!Places.isFormat(words.get(index + 1).content()) || words.at(index + 2, Token.DOT));
  }

  /** A table may itself be named {@code properties}. WITH gives options to one use of a table. */
  private boolean opensList(int index) {
    boolean isNameOfTable =
        words.at(index - 1, Token.DOT)
            || (index == 2 && words.at(0, "INSERT"))
            || (words.at(0, DEFINING)
                && (index == object + 1
                    || (index == object + 4
                        && words.at(object + 1, "IF")
                        && words.at(object + 3, "EXISTS"))));
    return words.at(index + 1, Token.LEFT_PAREN)
        && (words.at(index, "WITH") || (words.at(index, LISTS) && !isNameOfTable));
  }

  /** A string in dollar signs, or a bare URL, may hold what we take for a quote or a comment. */
  private boolean mayBeReadOtherwise(int index) {
    boolean mayOpenString =
        words.get(index).text().equals("$") && !words.get(index + 1).text().equals("{");
    return (mayOpenString && reading.hasDollarAfter(words.get(index)))
        || (words.at(index, Token.COLON) && words.at(index + 1, Token.SLASH));
  }
}
