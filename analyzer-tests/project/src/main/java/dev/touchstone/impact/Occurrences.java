package dev.touchstone.impact;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.config.Settings;
import dev.touchstone.explain.Name;
import dev.touchstone.explain.Symbol;
import dev.touchstone.expression.Attribute;
import dev.touchstone.impact.Occurrence.Referent;
import dev.touchstone.parse.command.Subjects;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.StructField;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names of a statement: those that its queries bind, and those that a command is about.
 */
public final class Occurrences {
  /** A name in the text, in lower case, with the token before it. */
  private record Word(String name, Origin place, String previous) {}

  /** What stands before a column's name in a command. */
  private static final Set<String> BEFORE_COLUMNS =
      Set.of("(", ",", "column", "columns", "change", "to");

  private final ProjectStatement statement;
  private final Settings settings;
  private final MutableList<Word> words = Lists.mutable.empty();
  private final Set<Occurrence> found = new LinkedHashSet<>();

  private Occurrences(ProjectStatement statement) {
    this.statement = statement;
    this.settings = statement.session().settings();
    String previous = "";
    for (Cursor in = new Cursor(statement.rendering().sql(), settings); !in.atEnd(); in.skip(1)) {
      String text =
          (in.at(Token.QUOTED_NAME) ? Identifiers.unquote(in.text()) : in.text())
              .toLowerCase(Locale.ROOT);
      if (in.peek().isName()) {
        words.add(new Word(text, statement.rendering().placed(in.here()), previous));
      }
      previous = text;
    }
  }

  /** Uses come before declarations, where one place is both. */
  public static List<Occurrence> in(ProjectStatement statement) {
    Occurrences occurrences = new Occurrences(statement);
    Name.in(statement.statement(), statement.rendering(), statement.session())
        .forEach(occurrences::addUse);
    occurrences.addSubject(
        Subjects.of(new Cursor(statement.rendering().sql(), occurrences.settings)));
    return List.copyOf(occurrences.found);
  }

  private void addUse(Name name) {
    Symbol symbol = name.symbol();
    Referent referent = null;
    if (symbol != null) {
      referent = referentOf(symbol);
    } else if (name.definition().isKnown()) {
      Origin place = nameIn(name.definition(), name);
      referent =
          new Occurrence.Local(
              statement.statement().source(), statement.statement().positionOf(place.start()));
      add(place, referent, true, name.description(), name.type());
    }
    add(name.use(), referent, false, name.description(), name.type());
  }

  private Referent referentOf(Symbol symbol) {
    if (symbol.relation().isEmpty()) {
      return new Occurrence.OfFunction(symbol.name());
    }
    Dataset dataset = Dataset.of(symbol.relation(), statement);
    return symbol.name().isEmpty()
        ? new Occurrence.OfRelation(dataset)
        : new Occurrence.OfColumn(new Column(dataset, symbol.name()));
  }

  /** An alias has its name last, and a CTE first. */
  private Origin nameIn(Origin definition, Name name) {
    MutableList<Word> inside = wordsIn(definition);
    for (Word used : wordsIn(name.use()).toReversed()) {
      MutableList<Word> same = inside.select(word -> word.name().equals(used.name()));
      if (same.notEmpty()) {
        return (same.getLast() == inside.getLast() ? same.getLast() : same.getFirst()).place();
      }
    }
    return definition;
  }

  private MutableList<Word> wordsIn(Origin stretch) {
    int first =
        Collections.binarySearch(
            words,
            new Word("", stretch, ""),
            Comparator.comparingInt(word -> word.place().start()));
    return words
        .subList(first < 0 ? -first - 1 : first, words.size())
        .takeWhile(word -> word.place().end() <= stretch.end());
  }

  private void addSubject(Subject subject) {
    Word written =
        subject.name().isEmpty()
            ? null
            : words.drop(1).detect(word -> word.name().equalsIgnoreCase(subject.name().getLast()));
    if (written == null || subject.kind() == Subject.Kind.OTHER_NAME) {
      return;
    }
    boolean makes = !words.getFirst().name().equals("drop") && subject.kind() != Subject.Kind.ROWS;
    if (subject.kind() == Subject.Kind.FUNCTION) {
      add(
          written.place(),
          new Occurrence.OfFunction(written.name()),
          makes,
          "the declared function " + written.name(),
          null);
      return;
    }
    Catalog catalog = statement.outcome().next().catalog();
    Location location =
        statement.changes().stream()
            .findFirst()
            .orElseGet(() -> SearchPath.of(catalog, settings).locate(subject.name()));
    Dataset dataset = Dataset.of(location.qualified().castToList(), statement);
    add(
        written.place(),
        new Occurrence.OfRelation(dataset),
        makes && subject.kind() != Subject.Kind.RELATION,
        dataset.name(),
        null);
    ImmutableList<StructField> before =
        subject.kind() == Subject.Kind.RELATION
            ? Schemas.of(statement.session().catalog().entry(location))
            : Lists.immutable.empty();
    for (StructField field :
        Schemas.of(catalog.entry(location)).newWithAll(before).distinctBy(StructField::name)) {
      Origin place = placeOf(field.name(), written, subject.kind() != Subject.Kind.ROWS);
      if (place.isKnown()) {
        add(
            place,
            new Occurrence.OfColumn(new Column(dataset, field.name())),
            makes && before.noneSatisfy(old -> old.name().equals(field.name())),
            "the column " + Identifiers.quoteIfNeeded(field.name()) + " of " + dataset.name(),
            field.type().sql() + (field.nullable() ? "" : " NOT NULL"));
      }
    }
  }

  /** In the command's own list of columns, or else where its query gives the column. */
  private Origin placeOf(String column, Word table, boolean takesQuerysNames) {
    Word listed =
        words
            .drop(words.indexOf(table) + 1)
            .takeWhile(word -> !Set.of("select", "values", "using", "with").contains(word.name()))
            .detect(
                word ->
                    word.name().equalsIgnoreCase(column)
                        && BEFORE_COLUMNS.contains(word.previous()));
    if (listed != null
        || !takesQuerysNames
        || statement.plans().isEmpty()
        || !statement.plans().get(0).isResolved()) {
      return listed == null ? Origin.NONE : listed.place();
    }
    Attribute given =
        statement.plans().get(0).output().detect(each -> each.name().equalsIgnoreCase(column));
    Origin item = given == null ? Origin.NONE : statement.rendering().placed(given.origin());
    Word named =
        statement.statement().contains(item)
            ? wordsIn(item).toReversed().detect(word -> word.name().equalsIgnoreCase(column))
            : null;
    return named == null ? Origin.NONE : named.place();
  }

  private void add(
      Origin place,
      @Nullable Referent referent,
      boolean declares,
      String description,
      @Nullable String type) {
    found.add(new Occurrence(statement.statement(), place, referent, declares, description, type));
  }
}
