package dev.touchstone.scope;

import static dev.touchstone.error.Condition.AMBIGUOUS_REFERENCE;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.tree.Identifiers;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Columns that are looked up together, and among which a name must be unambiguous. */
public final class ColumnList {
  /** A scan beats building an index until a list has been searched this often. */
  private static final int SCANS_BEFORE_INDEX = 24;

  private final ImmutableList<Attribute> columns;
  private final Settings settings;
  private int scans;
  private Object @Nullable [] scanned;
  private @Nullable Map<String, MutableList<Attribute>> index;

  public ColumnList(ImmutableList<Attribute> columns, Settings settings) {
    this.columns = columns;
    this.settings = settings;
  }

  public ImmutableList<Attribute> all() {
    return columns;
  }

  /**
   * The column, or the field of one, that the name stands for. The longest qualifier that fits
   * wins, and the parts after the column's name are fields.
   */
  public @Nullable Expression resolve(UnresolvedAttribute name) {
    return resolve(name, 0, column -> column);
  }

  /** As {@link #resolve}, but a name that is ambiguous or has a wrong field is just not found. */
  @Nullable Expression resolveQuietly(
      UnresolvedAttribute name, int leastQualifier, Function<Attribute, Expression> wrap) {
    try {
      return resolve(name, leastQualifier, wrap);
    } catch (FaultException e) {
      return null;
    }
  }

  @Nullable Expression resolve(
      UnresolvedAttribute name, int leastQualifier, Function<Attribute, Expression> wrap) {
    ImmutableList<String> parts = name.nameParts();
    for (int at = parts.size() - 1; at >= leastQualifier; at--) {
      Attribute column = only(name, at);
      if (column != null) {
        return Fields.path(
            wrap.apply(column.writtenAs(parts.get(at), name.origin())), name, at + 1, settings);
      }
    }
    return null;
  }

  /** Every column that the name, or a prefix of it, fits. */
  MutableList<Attribute> candidates(ImmutableList<String> parts) {
    MutableList<Attribute> found = Lists.mutable.empty();
    for (int at = parts.size() - 1; at >= 0; at--) {
      for (Attribute column : columns) {
        if (settings.sameName(column.name(), parts.get(at))
            && isQualifiedBy(column, parts, at, settings)) {
          found.add(column);
        }
      }
    }
    return found;
  }

  /** Whether the first {@code length} parts are the end of the column's qualifier. */
  static boolean isQualifiedBy(
      Attribute column, ImmutableList<String> parts, int length, Settings settings) {
    ImmutableList<String> qualifier = column.qualifier();
    int skipped = qualifier.size() - length;
    for (int i = 0; skipped >= 0 && i < length; i++) {
      if (!settings.sameName(qualifier.get(skipped + i), parts.get(i))) {
        return false;
      }
    }
    return skipped >= 0;
  }

  private @Nullable Attribute only(UnresolvedAttribute name, int at) {
    ImmutableList<String> parts = name.nameParts();
    String wanted = parts.get(at);

    int table = at == 0 ? 0 : Identifiers.fingerprint(parts.get(at - 1));
    Attribute found = null;
    for (Object candidate : mayBeNamed(wanted)) {
      Attribute column = (Attribute) candidate;
      if ((at == 0 || column.tableFingerprint() == table)
          && settings.sameName(column.name(), wanted)
          && isQualifiedBy(column, parts, at, settings)) {
        if (found == null || (found.metadata().isDuplicate() && !column.metadata().isDuplicate())) {
          found = column;
        } else if (found.id() != column.id() && !column.metadata().isDuplicate()) {
          throw ambiguous(name, found, column).raise();
        }
      }
    }
    return found;
  }

  /** An array, since a call of get for each column of a long join would cost more than the test. */
  private Object[] mayBeNamed(String name) {
    if (index == null && ++scans > SCANS_BEFORE_INDEX) {
      index = new HashMap<>(2 * columns.size());
      for (Attribute column : columns) {
        index
            .computeIfAbsent(
                settings.nameKey(column.name()), key -> Lists.mutable.withInitialCapacity(1))
            .add(column);
      }
    }
    if (index == null) {
      if (scanned == null) {
        scanned = columns.toArray();
      }
      return scanned;
    }
    MutableList<Attribute> named = index.get(settings.nameKey(name));
    return named == null ? new Object[0] : named.toArray();
  }

  private static Fault ambiguous(UnresolvedAttribute name, Attribute one, Attribute other) {
    return Fault.resolution(
        AMBIGUOUS_REFERENCE,
        name.origin(),
        Quote.id(name.nameParts()),
        Quote.bracketed(
            Lists.immutable
                .of(one, other)
                .collect(column -> Identifiers.quoted(column.qualifier().newWith(column.name())))
                .toSortedList()),
        Identifiers.quoted(one.qualifier().newWith(one.name())),
        Identifiers.quoted(other.qualifier().newWith(other.name())));
  }
}
