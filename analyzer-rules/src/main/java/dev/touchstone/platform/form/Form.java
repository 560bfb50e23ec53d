package dev.touchstone.platform.form;

import dev.touchstone.catalog.Table;
import dev.touchstone.command.Applied;
import dev.touchstone.command.Command;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.plan.Plan;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Origin;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * One statement of a platform: its {@link Syntax}, and what it means. Unless it says more, it is
 * {@linkplain Checks checked} and changes nothing.
 */
public final class Form {
  /** Goes on where the general checks end. */
  @FunctionalInterface
  public interface Action {
    Applied apply(Match match, Context context);
  }

  /**
   * As {@link Action}, with the statement's table. It is not called for a view, nor for a table
   * that is not known.
   */
  @FunctionalInterface
  public interface TableAction {
    /** The table as it is afterwards. */
    Table apply(Table table, Match match, Context context);
  }

  /** A statement that was read. */
  private record Parsed(Form form, Match match) implements Command {
    @Override
    public Applied apply(Context context) {
      Table table = new Checks(context).check(match);
      if (table != null && !table.isStandIn() && form.onTable != null) {
        Table after = form.onTable.apply(table, match, context);
        if (after != table) {
          return context.with(
              Effect.NONE,
              context
                  .catalog()
                  .with(context.place(new QualifiedName(table.name(), Origin.NONE)), after));
        }
      }
      return form.action.apply(match, context);
    }

    @Override
    public ImmutableList<Plan> queries() {
      return match.items().collect(Match.Item::value).selectInstancesOf(Plan.class);
    }
  }

  private final String pattern;
  private volatile @Nullable Syntax syntax;

  private Predicate<Match> guard = match -> true;
  private Function<Match, Statement> meaning = match -> new Parsed(this, match);
  private Function<Match, Subject> subject = match -> Subject.NOTHING;
  private Action action = (match, context) -> Applied.withoutEffect(context.state());
  private @Nullable TableAction onTable;

  Form(String pattern) {
    this.pattern = pattern.strip();
  }

  /** Only some of the texts that fit are this statement. */
  public Form when(Predicate<Match> guard) {
    this.guard = guard;
    return this;
  }

  /** It is another way to write a statement of Spark's. */
  public Form means(Function<Match, Statement> meaning) {
    this.meaning = meaning;
    return this;
  }

  public Form then(Action action) {
    this.action = action;
    return this;
  }

  public Form onTable(TableAction onTable) {
    this.onTable = onTable;
    return this;
  }

  /** It makes, changes or removes what the name under the label stands for. */
  public Form changes(Subject.Kind kind, String label) {
    return changes(
        match ->
            match
                .first(label, QualifiedName.class)
                .map(name -> new Subject(kind, name.parts()))
                .orElse(Subject.NOTHING));
  }

  public Form changes(Function<Match, Subject> subject) {
    this.subject = subject;
    return this;
  }

  /** The words with which it may begin. Most patterns need not be read for that. */
  Set<String> firstWords(Forms forms) {
    if (Character.isUpperCase(pattern.charAt(0))) {
      return Set.of(pattern.substring(0, (pattern + " ").indexOf(' ')));
    }
    Set<String> words = new HashSet<>();
    syntax().addFirstWords(words, forms);
    return words;
  }

  Syntax syntax() {
    Syntax known = syntax;
    if (known == null) {
      known = Syntax.of(pattern);
      syntax = known;
    }
    return known;
  }

  boolean admits(Match match) {
    return guard.test(match);
  }

  Statement meaning(Match match) {
    return meaning.apply(match);
  }

  Subject subject(Match match) {
    return subject.apply(match);
  }
}
