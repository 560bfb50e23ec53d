package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A FROM clause, without the keyword, and the columns that it offers. */
record From(String sql, List<Entry> entries) {
  /**
   * One column.
   *
   * @param qualifier empty if it has none
   * @param hidden whether only a qualified name reaches it, as a key of USING
   */
  record Entry(String qualifier, Column column, boolean hidden) {
    String qualifiedName() {
      return qualifier + "." + column.name();
    }
  }

  static From of(String sql, String qualifier, List<Column> columns) {
    return new From(sql, columns.stream().map(c -> new Entry(qualifier, c, false)).toList());
  }

  /** This clause and another, joined by the given text, and followed by a condition. */
  From joined(String join, From right, String condition) {
    List<Entry> both = new ArrayList<>(entries);
    both.addAll(right.entries);
    return new From(sql + join + right.sql + condition, both);
  }

  /** The columns of {@code *}. */
  List<Column> star() {
    return entries.stream().filter(entry -> !entry.hidden()).map(Entry::column).toList();
  }

  List<String> qualifiers() {
    return entries.stream().map(Entry::qualifier).filter(q -> !q.isEmpty()).distinct().toList();
  }

  /** Every name, plain or qualified, that means something here, if only an ambiguity. */
  List<String> names() {
    List<String> names = new ArrayList<>();
    for (Entry entry : entries) {
      names.add(entry.column().name());
      names.add(entry.qualifiedName());
    }
    return names;
  }

  /** How many columns a plain name matches. */
  long matches(String name) {
    return star().stream().filter(column -> column.name().equals(name)).count();
  }

  /** The columns that some name reaches without ambiguity. */
  List<Operand> operands(Draft draft) {
    List<String> names = names();
    List<Operand> operands = new ArrayList<>();
    for (Entry entry : entries) {
      String name = entry.column().name();
      List<String> spellings = new ArrayList<>();
      if (!entry.hidden() && matches(name) == 1 && draft.allows(Feature.COLLIDING_NAMES)) {
        spellings.add(name);
      }
      if (!entry.qualifier().isEmpty()
          && Collections.frequency(names, entry.qualifiedName()) == 1) {
        spellings.add(entry.qualifiedName());
      }
      // Any operand may be compared, sorted or grouped by.
      if (!name.isEmpty()
          && !spellings.isEmpty()
          && entry.column().type().dataType().isOrderable()) {
        operands.add(new Operand(name, entry.column().type(), spellings));
      }
    }
    return operands;
  }
}
