package dev.touchstone.command.session;

import dev.touchstone.config.Setting;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.PersistentMap;
import java.util.Locale;
import java.util.Optional;

/**
 * What declined commands may have changed, beside tables and views, whose marks are in the catalog.
 * A statement that may depend on a mark is declined too.
 *
 * @param everything the feature after which nothing is known
 * @param words the names of functions, variables and databases, in lower case, each with the
 *     feature that marked it
 */
public record Marks(Optional<Fault> everything, Optional<PersistentMap<String, Fault>> words) {

  static final Marks NONE = new Marks(Optional.empty(), Optional.empty());

  /** Stands after a function's name among the words, where it marks calls alone. */
  private static final String CALL = "(";

  Marks onEverything(Fault feature) {
    return new Marks(Optional.of(everything.orElse(feature)), words);
  }

  Marks onFunction(String name, Fault feature) {
    return onName(name + CALL, feature);
  }

  Marks onName(String name, Fault feature) {
    PersistentMap<String, Fault> marked = words.orElse(PersistentMap.empty());
    String word = name.toLowerCase(Locale.ROOT);
    return marked.get(word) != null
        ? this
        : new Marks(everything, Optional.of(marked.with(word, feature)));
  }

  /** Throws if the statement may depend on a mark, or on a setting whose effect is not known. */
  public void check(String sql, Settings current) {
    if (everything.isEmpty() && current.doubtful().isEmpty() && words.isEmpty()) {
      return;
    }
    Cursor in = new Cursor(sql, current);
    if (everything.isPresent()) {
      throw Fault.unsupported(
              Feature.AFTER_DECLINED_STATEMENT, in.here(), everything.get().message())
          .raise();
    }
    if (!in.at("SET") && !in.at("RESET") && !in.at("USE")) {
      current
          .doubtful()
          .select(setting -> setting.treatment() == Setting.Treatment.ANALYSIS)
          .each(setting -> checkReach(in, setting));
    }
    words.ifPresent(marked -> checkWords(in, marked));
  }

  private static void checkReach(Cursor in, Setting setting) {
    for (; !in.atEnd(); in.skip(1)) {
      if (setting.reaches(in.at(Token.QUOTED_NAME) ? Identifiers.unquote(in.text()) : in.text())) {
        throw in.unsupported(Feature.SETTING, setting.key());
      }
    }
    in.reset(0);
  }

  private static void checkWords(Cursor in, PersistentMap<String, Fault> marked) {
    for (; !in.atEnd(); in.skip(1)) {
      if (in.peek().isName()) {
        String text = in.text();
        String name = in.at(Token.QUOTED_NAME) ? Identifiers.unquote(text) : text;
        String word = name.toLowerCase(Locale.ROOT);
        Fault feature = marked.get(word);
        if (feature == null && in.peek(1) == Token.LEFT_PAREN) {
          feature = marked.get(word + CALL);
        }
        if (feature != null) {
          throw feature.neededBy(name).at(in.here()).raise();
        }
      }
    }
  }
}
