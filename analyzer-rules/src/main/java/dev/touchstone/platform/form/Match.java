package dev.touchstone.platform.form;

import dev.touchstone.expression.Expression;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.tree.Origin;
import java.util.Optional;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;
import org.jspecify.annotations.Nullable;

/** What a pattern read, in order. */
public record Match(ImmutableList<Item> items) {
  /** How many items a statement's name stands within. */
  static final int HEAD = 20;

  /** A keyword under its own text, or a slot or a part under its label. */
  public record Item(String label, @Nullable Slot slot, Object value, Origin origin) {}

  public boolean has(String label) {
    return items.anySatisfy(item -> item.label().equals(label));
  }

  public ImmutableList<Item> labelled(String label) {
    return items.select(item -> item.label().equals(label));
  }

  public <T> ImmutableList<T> all(String label, Class<T> type) {
    return labelled(label).collect(item -> type.cast(item.value()));
  }

  public <T> Optional<T> first(String label, Class<T> type) {
    return all(label, type).getFirstOptional();
  }

  /** The first under a label that the pattern cannot do without. */
  public <T> T get(String label, Class<T> type) {
    return first(label, type).orElseThrow();
  }

  public QualifiedName name(String label) {
    return get(label, QualifiedName.class);
  }

  public String text(String label) {
    return get(label, String.class);
  }

  public Origin origin(String label) {
    return labelled(label).getFirst().origin();
  }

  /** Every list of properties, as one. */
  @SuppressWarnings("unchecked") // That is what the slot reads.
  public ImmutableMap<String, String> properties() {
    return items
        .select(item -> item.slot() == Slot.PROPERTIES)
        .injectInto(
            Maps.immutable.empty(),
            (all, item) -> all.newWithMapIterable((ImmutableMap<String, String>) item.value()));
  }

  public ImmutableList<Expression> expressions() {
    return items.collect(Item::value).selectInstancesOf(Expression.class);
  }
}
