package dev.touchstone.generate;

import dev.touchstone.generate.call.FormDraw;
import dev.touchstone.generate.call.TotalCalls;
import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.CteSpelling;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Mistake;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.generate.model.ValueType;
import dev.touchstone.generate.value.Domain;
import dev.touchstone.generate.value.Domains;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The state of one statement while it is written: its choices, its size and its mistake. */
final class Draft {
  private static final int FAVOURED_PERCENT = 70;
  private static final List<String> COLUMN_NAMES = List.of("a", "b", "c", "k", "v", "x", "y");

  private final Choices choices;
  private final Profile profile;
  private final CteSpelling spelling;
  private int nestedQueriesLeft;
  private int names;
  private @Nullable Mistake intended;
  private @Nullable Mistake planted;

  Draft(Choices choices, Profile profile, CteSpelling spelling) {
    this.choices = choices;
    this.profile = profile;
    this.spelling = spelling;
    this.nestedQueriesLeft = choices.between(1, 4) + profile.favoured().size();
  }

  Choices choices() {
    return choices;
  }

  Profile profile() {
    return profile;
  }

  /** A draft for another attempt, which goes on with the same choices. */
  Draft again() {
    return new Draft(choices, profile, spelling);
  }

  /** This draft, once its text has been thrown away with any mistake in it. */
  Draft afresh() {
    planted = null;
    return this;
  }

  CteSpelling spelling() {
    return spelling;
  }

  boolean allows(Feature feature) {
    return profile.allowed().contains(feature);
  }

  /** Whether to use the feature here. */
  boolean uses(Feature feature, int percent) {
    return allows(feature)
        && choices.chance(profile.favoured().contains(feature) ? FAVOURED_PERCENT : percent);
  }

  /** Whether to use a feature that holds another query, which counts against the size. */
  boolean nests(Feature feature, int percent) {
    return uses(feature, percent) && takeNestedQuery();
  }

  boolean takeNestedQuery() {
    return nestedQueriesLeft-- > 0;
  }

  /** Keeps the rest of the statement to this many nested queries. */
  Draft limitedTo(int nestedQueries) {
    nestedQueriesLeft = nestedQueries;
    return this;
  }

  FormDraw forms() {
    return new FormDraw(profile, choices::below);
  }

  ValueType type() {
    ValueType type = anyType();
    return profile.aim().admits(type.dataType()) ? type : ValueType.INT;
  }

  private ValueType anyType() {
    if (uses(Feature.ALL_TYPES, 6)) {
      return ValueType.of(
          choices.among(
              Domains.of(profile.version()).types().stream()
                  .map(Domain::type)
                  .filter(TotalCalls::isCertain)
                  .toList()));
    }
    if (uses(Feature.NESTED_TYPES, 8)) {
      return choices.among(List.of(ValueType.ARRAY, ValueType.STRUCT));
    }
    if (uses(Feature.MIXED_TYPES, 25)) {
      return choices.among(
          List.of(ValueType.DECIMAL, ValueType.DOUBLE, ValueType.BOOLEAN, ValueType.DATE));
    }
    return choices.among(
        List.of(ValueType.INT, ValueType.INT, ValueType.INT, ValueType.BIGINT, ValueType.STRING));
  }

  List<ValueType> types(int least, int most) {
    return choices.repeat(least, most, this::type);
  }

  /** A name that the statement has nowhere else. */
  String freshName(String prefix) {
    return prefix + ++names;
  }

  /** A name that is not taken, from the few that are used everywhere if names may collide. */
  String name(List<String> common, Collection<String> taken) {
    List<String> free = common.stream().filter(name -> !taken.contains(name)).toList();
    return free.isEmpty() || !allows(Feature.COLLIDING_NAMES)
        ? freshName(common.get(0))
        : choices.among(free);
  }

  String columnName(Collection<String> taken) {
    return name(COLUMN_NAMES, taken);
  }

  /** Columns of the types, with different names. */
  List<Column> columns(List<ValueType> types) {
    List<Column> columns = new ArrayList<>();
    for (ValueType type : types) {
      columns.add(new Column(columnName(columns.stream().map(Column::name).toList()), type));
    }
    return columns;
  }

  /** Now and then picks a mistake, to be planted if the query has a place for it. */
  void considerMistake() {
    if (uses(Feature.MISTAKES, 8)) {
      intended = choices.among(List.of(Mistake.values()));
    }
  }

  /** Whether the whole statement is to be this mistake, which only a feature brings. */
  boolean becomes(Mistake mistake, Feature feature) {
    if (!allows(Feature.MISTAKES)
        || !allows(feature)
        || !choices.chance(profile.favoured().contains(feature) ? 20 : 1)) {
      return false;
    }
    planted = mistake;
    return true;
  }

  /** Whether the caller must make this mistake here. */
  boolean plants(Mistake mistake) {
    if (intended != mistake || planted != null || !choices.chance(75)) {
      return false;
    }
    planted = mistake;
    return true;
  }

  Optional<Mistake> plantedMistake() {
    return Optional.ofNullable(planted);
  }
}
