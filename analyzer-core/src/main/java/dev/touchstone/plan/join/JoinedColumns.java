package dev.touchstone.plan.join;

import dev.touchstone.expression.Attribute;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.PersistentMap;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a chain of joins, as the last input's and a link to those before. Each join then
 * costs as much as its right side, where a list of its own would cost as much as all that it has
 * joined.
 */
public final class JoinedColumns {
  /**
   * Neighbouring columns of one table, the position of the first, and earlier runs with the same
   * hash.
   */
  private record Run(int position, ImmutableList<Attribute> columns, @Nullable Run earlier) {}

  private final @Nullable JoinedColumns earlier;
  private final ImmutableList<Attribute> last;
  private final int size;

  /** How many of the first columns an outer join has made nullable. */
  private final int padded;

  private @Nullable PersistentMap<Integer, Run> byTable;

  private JoinedColumns(
      @Nullable JoinedColumns earlier, ImmutableList<Attribute> last, int padded) {
    this.earlier = earlier;
    this.last = last;
    this.size = (earlier == null ? 0 : earlier.size) + last.size();
    this.padded = padded;
  }

  /** The start of a chain. */
  public static JoinedColumns of(ImmutableList<Attribute> columns) {
    return new JoinedColumns(null, columns, 0);
  }

  /** These columns and then the others, as a join of the type gives them. */
  public JoinedColumns join(JoinType type, ImmutableList<Attribute> right) {
    return type.keepsOnlyLeft()
        ? this
        : new JoinedColumns(
            this, type.output(Lists.immutable.empty(), right), type.padsLeft() ? size : padded);
  }

  public int size() {
    return size;
  }

  public ImmutableList<Attribute> all() {
    if (earlier == null) {
      return last;
    }
    Attribute[] all = new Attribute[size];
    for (JoinedColumns link = this; link != null; link = link.earlier) {
      for (int i = 0, at = link.size - link.last.size(); at < link.size; i++, at++) {
        all[at] = asSeen(link.last.get(i), at);
      }
    }
    return Lists.immutable.of(all);
  }

  /** In order, the columns whose qualifier ends in the name in any case, and perhaps a few more. */
  public ImmutableList<Attribute> ofTable(String name) {
    Run run = byTable().get(Identifiers.hashInAnyCase(name));
    if (run != null && run.earlier() == null && run.position() >= padded) {
      return run.columns();
    }
    MutableList<Attribute> found = Lists.mutable.empty();
    for (; run != null; run = run.earlier()) {
      for (int i = run.columns().size() - 1; i >= 0; i--) {
        found.add(asSeen(run.columns().get(i), run.position()));
      }
    }
    return found.reverseThis().toImmutable();
  }

  private Attribute asSeen(Attribute column, int position) {
    return position < padded ? column.withNullable(true) : column;
  }

  private PersistentMap<Integer, Run> byTable() {
    PersistentMap<Integer, Run> tables = byTable;
    if (tables != null) {
      return tables;
    }
    tables = earlier == null ? PersistentMap.empty() : earlier.byTable();
    int end;
    for (int start = 0; start < last.size(); start = end) {
      ImmutableList<String> qualifier = last.get(start).qualifier();
      end = start + 1;
      while (end < last.size() && last.get(end).qualifier() == qualifier) {
        end++;
      }
      if (qualifier.notEmpty()) {
        int table = Identifiers.hashInAnyCase(qualifier.getLast());
        ImmutableList<Attribute> columns =
            end - start == last.size() ? last : last.subList(start, end);
        tables =
            tables.with(table, new Run(size - last.size() + start, columns, tables.get(table)));
      }
    }
    byTable = tables;
    return tables;
  }
}
