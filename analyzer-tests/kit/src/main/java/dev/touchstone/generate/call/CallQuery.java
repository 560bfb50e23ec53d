package dev.touchstone.generate.call;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.evaluate.Result;
import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.GeneratedRelation;
import dev.touchstone.generate.value.Domain;
import dev.touchstone.generate.value.Form;
import dev.touchstone.type.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Writes a query of one call, with others nested in it, over the table of edge values or over a
 * user's own. It keeps to the rows on which no call fails, or else to one row on which only the
 * outermost does, so that every engine must give the same answer.
 */
public final class CallQuery {
  private static final int MOST_ATTEMPTS = 12;
  private static final int MOST_SUBJECTS = 40;
  private final FormDraw draw;
  private final GeneratedRelation table;
  private final List<String> nested = new ArrayList<>();

  private CallQuery(FormDraw draw, GeneratedRelation table) {
    this.draw = draw;
    this.table = table;
  }

  /** Empty if no call suits the catalog's columns. */
  public static Optional<String> write(FormDraw draw, GeneratedCatalog catalog) {
    LoadedCatalog loaded = LoadedCatalog.of(catalog.setUp(), draw.profile().version());
    Optional<GeneratedRelation> edges =
        catalog.relations().stream().filter(EdgeTable::is).findFirst();
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      Optional<String> query =
          new CallQuery(draw, edges.orElseGet(() -> draw.among(catalog.relations())))
              .attempt(loaded);
      if (query.isPresent()) {
        return query;
      }
    }
    return Optional.empty();
  }

  private Optional<String> attempt(LoadedCatalog loaded) {
    Form form = draw.form(MOST_SUBJECTS, this::hasColumn).orElse(null);
    if (form == null) {
      return Optional.empty();
    }
    String call = fill(form, 2).replaceFirst("^SELECT id, (.*) FROM t$", "$1");
    String select = "SELECT " + call + " FROM " + table.name();
    if (!EdgeTable.is(table)) {
      return Optional.of(select)
          .filter(query -> nested.isEmpty() && loaded.analyze(query) instanceof Outcome.Resolved);
    }
    boolean isGrouped = form.kind() == Form.Kind.AGGREGATE || form.kind() == Form.Kind.WINDOW;
    String unit = isGrouped ? "g" : "id";
    String grouping = form.kind() == Form.Kind.AGGREGATE ? " GROUP BY g" : "";
    List<String> sound = new ArrayList<>();
    List<String> failing = new ArrayList<>();
    for (int i = 0; i < (isGrouped ? EdgeTable.ROWS / 3 : EdgeTable.ROWS); i++) {
      String where = " WHERE " + unit + " = " + i;
      if (nested.isEmpty()
          || loaded
                  .run("SELECT " + String.join(", ", nested) + " FROM " + table.name() + where)
                  .orElse(null)
              instanceof Result.Rows) {
        Result result = loaded.run(select + where + grouping).orElse(null);
        if (result instanceof Result.Rows) {
          sound.add(String.valueOf(i));
        } else if (result instanceof Result.Stopped stopped
            && !stopped.fault().isUnsupported()
            && !isGrouped) {
          failing.add(String.valueOf(i));
        }
      }
    }
    if (sound.isEmpty()) {
      return Optional.empty();
    }
    List<String> units =
        !failing.isEmpty() && draw.chance(30) ? List.of(draw.among(failing)) : sound;
    return Optional.of(
        select + " WHERE " + unit + " IN (" + String.join(", ", units) + ")" + grouping);
  }

  /** The copies in a large table would tie in a window. */
  private boolean hasColumn(Form form) {
    return (form.kind() != Form.Kind.WINDOW || table.setUp().size() <= 2)
        && form.arguments().stream()
            .anyMatch(
                argument -> !argument.mustBeConstant() && !columnsOf(argument.domain()).isEmpty());
  }

  private List<String> columnsOf(Domain domain) {
    return table.columns().stream()
        .skip(EdgeTable.is(table) ? 2 : 0)
        .filter(
            column ->
                domain.isForm()
                    ? column.name().equals(EdgeTable.columnOf(domain))
                    : column.type().dataType().equals(domain.type()))
        .map(Column::name)
        .toList();
  }

  /**
   * The first argument that can be a column is one, since Spark folds a call of constants before an
   * engine sees it.
   */
  private String fill(Form form, int depth) {
    List<String> filling = new ArrayList<>();
    boolean readsRow = false;
    for (Form.Argument argument : form.arguments()) {
      List<String> columns = argument.mustBeConstant() ? List.of() : columnsOf(argument.domain());
      Optional<String> call =
          argument.mustBeConstant() || depth == 0 || !draw.chance(25)
              ? Optional.empty()
              : call(argument.domain(), depth - 1);
      boolean isColumn = call.isEmpty() && !columns.isEmpty() && (!readsRow || draw.chance(60));
      readsRow |= isColumn || call.isPresent();
      filling.add(
          call.orElseGet(() -> isColumn ? draw.among(columns) : draw.constant(argument.domain())));
    }
    return form.text(filling);
  }

  /** A floating-point result may be off in its last place, which the next call could magnify. */
  private Optional<String> call(Domain wanted, int depth) {
    if (wanted.isForm() || wanted.type().contains(DataType::isFloatingPoint)) {
      return Optional.empty();
    }
    Optional<String> call =
        draw.unaimed()
            .form(
                MOST_SUBJECTS,
                form ->
                    form.kind() == Form.Kind.SCALAR
                        && form.result().asNullable().equals(wanted.type())
                        && hasColumn(form))
            .map(form -> fill(form, depth));
    call.ifPresent(nested::add);
    return call;
  }
}
