package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.List;

/** A select list while it is written. It names the items, and offers them as lateral aliases. */
final class SelectList {
  private final Draft draft;
  private final From from;
  private final boolean named;
  private final List<String> items = new ArrayList<>();
  private final List<Column> columns = new ArrayList<>();
  private final List<String> aliases = new ArrayList<>();
  private final List<Operand> lateralAliases = new ArrayList<>();

  /** With {@code named}, each column gets a name, and no two the same. */
  SelectList(Draft draft, From from, boolean named) {
    this.draft = draft;
    this.from = from;
    this.named = named || !draft.allows(Feature.COLLIDING_NAMES);
  }

  void add(Operand operand, ValueType type) {
    String written = operand.write(draft);
    if (operand.name().isEmpty()
        || names().contains(operand.name())
        || draft.choices().chance(20)) {
      add(written, type);
    } else {
      addColumns(written, List.of(new Column(operand.name(), type)));
    }
  }

  void add(String expression, ValueType type) {
    // Spark names a column or a field after itself, whatever casts or parentheses are around it.
    boolean namesItself = expression.matches("(CAST\\()?[\\w.]+( AS .*)?|.*\\.\\w+");
    if (!named && !namesItself && draft.choices().chance(30)) {
      addColumns(Expressions.bare(expression), List.of(new Column("", type)));
      return;
    }
    String alias = draft.columnName(names());
    addColumns(Expressions.bare(expression) + " AS " + alias, List.of(new Column(alias, type)));
    aliases.add(alias);
    if (!from.names().contains(alias)) {
      lateralAliases.add(Operand.named(alias, type));
    }
  }

  /** Adds an item as it stands, such as a star. */
  void addColumns(String item, List<Column> produced) {
    items.add(item);
    columns.addAll(produced);
  }

  /** By chance adds an item over the aliases before it, and says whether it did. */
  boolean addsLateral(Context context, ValueType type) {
    List<Operand> fitting = Operand.fitting(lateralAliases, type);
    if (fitting.isEmpty() || !draft.uses(Feature.LATERAL_ALIASES, 40)) {
      return false;
    }
    add(Expressions.any(Site.of(context, fitting), type, 1), type);
    return true;
  }

  List<Column> columns() {
    return List.copyOf(columns);
  }

  List<String> names() {
    return columns.stream().map(Column::name).toList();
  }

  /** The names that AS gave, which may hide the input's. */
  List<String> aliases() {
    return List.copyOf(aliases);
  }

  String sql() {
    return String.join(", ", items);
  }
}
