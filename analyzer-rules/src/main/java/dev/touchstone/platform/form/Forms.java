package dev.touchstone.platform.form;

import dev.touchstone.expression.Expression;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.Subject;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * The statements and clauses of a platform, and the words to write them with. They are declared
 * when first needed.
 */
public abstract class Forms implements Grammar {
  /** The form that fits; or, if none does, the one that came furthest, with its reader. */
  private record Found(Form form, Match match, @Nullable Reader failed) {}

  /** The label of a part that no statement of Spark's has. */
  private static final String DISTINCTIVE = "distinctive";

  private final List<Form> statements = new ArrayList<>();
  private final Map<String, List<Form>> byFirstWord = new HashMap<>();
  private final Map<Place, Form> clauses = new EnumMap<>(Place.class);
  private final Map<String, Form> parts = new HashMap<>();
  private final Map<String, Function<Cursor, @Nullable Object>> readers = new HashMap<>();
  private volatile boolean isDeclared;

  /** Writes the forms. Of two that fit, the first counts. */
  protected abstract void declare();

  protected final Form form(String pattern) {
    Form form = new Form(pattern);
    statements.add(form);
    return form;
  }

  /** Statements that need no more than the general checks, each ended by a semicolon. */
  protected final void forms(String patterns) {
    for (String pattern : patterns.split(";", -1)) {
      if (!pattern.isBlank()) {
        form(pattern);
      }
    }
  }

  /** Names a pattern, for use in others. */
  protected final void part(String name, String pattern) {
    parts.put(name, new Form(pattern));
  }

  /** Names what code reads. It gives null where the text does not fit. */
  protected final void slot(String name, Function<Cursor, @Nullable Object> reader) {
    readers.put(name, reader);
  }

  /** What may stand at a place in Spark's statements. */
  protected final void clause(Place place, String pattern) {
    clauses.put(place, new Form("{" + pattern + "}"));
  }

  @Override
  public final @Nullable Statement statement(Cursor in) {
    Found found = find(in);
    if (found != null && found.failed() != null) {
      throw found.failed().error();
    }
    return found == null ? null : found.form().meaning(found.match());
  }

  @Override
  public final @Nullable Subject subject(Cursor in) {
    Found found = find(in);
    if (found == null) {
      return null;
    }
    Subject subject = found.form().subject(found.match());
    // Up to its error, it may as well be a statement of Spark's.
    boolean isSure = found.failed() == null || found.match().has(DISTINCTIVE);
    return isSure ? subject : null;
  }

  @Override
  public final @Nullable ImmutableList<Expression> clause(Place place, Cursor in) {
    ensureDeclared();
    Form form = clauses.get(place);
    if (form == null) {
      return null;
    }
    Reader reader = new Reader(in, this);
    return form.syntax().read(reader) ? reader.take().expressions() : null;
  }

  final @Nullable Syntax part(String name) {
    Form form = parts.get(name);
    return form == null ? null : form.syntax();
  }

  final @Nullable Function<Cursor, @Nullable Object> reader(String name) {
    return readers.get(name);
  }

  private @Nullable Found find(Cursor in) {
    ensureDeclared();
    List<Form> candidates = byFirstWord.get(in.text().toUpperCase(Locale.ROOT));
    if (candidates == null) {
      return null;
    }
    int start = in.mark();
    Reader reader = new Reader(in, this);
    Form furthest = null;
    for (Form form : candidates) {
      int reached = reader.furthest();
      if (reader.whole(form.syntax())) {
        Match match = reader.take();
        if (form.admits(match)) {
          return new Found(form, match, null);
        }
        in.reset(start);
        // What failed on the way to a whole statement is no error.
        reader = new Reader(in, this);
        furthest = null;
        continue;
      }
      furthest = reader.furthest() > reached ? form : furthest;
    }
    return furthest == null ? null : new Found(furthest, reader.partial(), reader);
  }

  private void ensureDeclared() {
    if (!isDeclared) {
      synchronized (this) {
        if (!isDeclared) {
          declare();
          for (Form form : statements) {
            form.firstWords(this)
                .forEach(
                    word ->
                        byFirstWord.computeIfAbsent(word, unused -> new ArrayList<>()).add(form));
          }
          isDeclared = true;
        }
      }
    }
  }
}
