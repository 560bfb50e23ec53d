package dev.touchstone.command.view;

import static dev.touchstone.error.Condition.EXPECT_VIEW_NOT_TABLE__NO_ALTERNATIVE;
import static dev.touchstone.error.Condition.TEMP_TABLE_OR_VIEW_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__TEMPORARY_VIEW_WITH_SCHEMA_BINDING_MODE;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.UnknownRelation;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.catalog.ViewDefinition.SchemaMode;
import dev.touchstone.check.WatermarkChecks;
import dev.touchstone.command.Applied;
import dev.touchstone.command.CollationDefaults;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.Faults;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.StoredCollations;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.command.table.TableBuilder;
import dev.touchstone.command.write.TrialWrites;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.FaultException;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.ParsedQuery;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.ViewStatement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Collation;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** CREATE VIEW and ALTER VIEW. */
public record ViewCommands(Context context) {

  public Applied apply(ViewStatement statement) {
    if (statement instanceof ViewStatement.Create create) {
      return create(create);
    }
    if (statement instanceof ViewStatement.CreateOfFiles ofFiles) {
      return createOfFiles(ofFiles);
    }
    return statement instanceof ViewStatement.Redefine redefine
        ? redefine(redefine)
        : setSchemaMode((ViewStatement.SetSchemaMode) statement);
  }

  private Applied redefine(ViewStatement.Redefine redefine) {
    Faults faults = new Faults();
    ViewDefinition found = faults.attempt(() -> context.view(redefine.name()));
    CollationDefaults collation =
        new CollationDefaults(
            found == null ? Collation.BINARY : ((ParsedQuery) found.body()).defaultCollation(),
            context.settings());
    Plan resolved = faults.attempt(() -> context.resolve(collation.in(redefine.inPlace())));
    faults.byStage().raise();
    ViewDefinition old = Objects.requireNonNull(found);
    Location location = context.locate(redefine.name());
    Plan query = Objects.requireNonNull(resolved);
    WatermarkChecks.checkDefinition(query);
    ViewChecks.checkQuery(location, query, context.settings());
    ImmutableList<String> name =
        location.isTemporary() ? writtenName(location, redefine.name()) : old.name();
    return define(
        location, name, collation.in(redefine.query()), query, Lists.immutable.empty(), old.mode());
  }

  private Applied setSchemaMode(ViewStatement.SetSchemaMode set) {
    ViewDefinition view = context.view(set.name());
    Location location = context.locate(set.name());
    if (location.isTemporary()) {
      throw Refusals.failure(UNSUPPORTED_FEATURE__TEMPORARY_VIEW_WITH_SCHEMA_BINDING_MODE);
    }
    return context.with(Effect.NONE, context.catalog().with(location, view.withMode(set.mode())));
  }

  private Applied create(ViewStatement.Create create) {
    boolean permanent = create.lifetime() == ViewStatement.Lifetime.PERMANENT;
    Location location = locate(create.name(), create.lifetime());
    CatalogEntry old = context.catalog().entry(location);
    SessionState state =
        old == null ? LargeViews.asTables(create.query(), context.state()) : context.state();
    CollationDefaults collation = context.collationAt(location, create.collation());
    Plan query = context.analyzer().resolve(collation.in(create.inPlace()), state);
    WatermarkChecks.checkDefinition(query);
    ViewChecks.checkArity(location, create.columns(), query);
    if (permanent) {
      if (location.isTemporary()) {
        throw Refusals.noSuchDatabase(location.namespace());
      }
      ViewChecks.checkQuery(location, query, context.settings());
    }
    if (old != null && keepsExisting(create, location, old)) {
      return Applied.withoutEffect(context.state());
    }
    if (create.isComputed()) {
      new TrialWrites(context).checkCached(create.inPlace());
    }
    ImmutableList<String> name =
        permanent ? location.qualified() : writtenName(location, create.name());
    SchemaMode mode =
        create
            .mode()
            .orElse(
                permanent && compensatesByDefault() ? SchemaMode.COMPENSATION : SchemaMode.BINDING);
    if (mode == SchemaMode.EVOLUTION && create.columns().notEmpty()) {
      mode = SchemaMode.TYPE_EVOLUTION;
    }
    return define(location, name, collation.in(create.query()), query, create.columns(), mode);
  }

  private boolean compensatesByDefault() {
    return context.settings().get(SqlConf.VIEW_SCHEMA_MODES)
        && context.settings().get(SqlConf.VIEW_SCHEMA_COMPENSATION);
  }

  /** A view of files has its table for a body, with no columns until it is used. */
  private Applied createOfFiles(ViewStatement.CreateOfFiles create) {
    Location location = locate(create.name(), create.lifetime());
    if (context.at(location, create.name()) != null && create.ifExists() == IfExists.FAIL) {
      throw temporaryExists(location);
    }
    Table files =
        new TableBuilder(context)
            .build(location, create.columns(), create.layout())
            .withName(Lists.immutable.empty());
    ParsedQuery body =
        new ParsedQuery(
            "", Relation.of(files, Lists.immutable.empty(), Origin.NONE), Lists.immutable.empty());
    ViewDefinition view =
        new ViewDefinition(
            writtenName(location, create.name()),
            body,
            files.schema(),
            Lists.immutable.empty(),
            SchemaMode.EVOLUTION,
            context.catalog().currentNamespace(),
            context.settings(),
            ViewDefinition.Referred.NOTHING);
    return context.with(Effect.NONE, context.catalog().with(location, view));
  }

  /** A plan shows a temporary view's name as it was written. */
  private static ImmutableList<String> writtenName(Location location, QualifiedName name) {
    return new Location(location.namespace(), name.parts().getLast()).qualified();
  }

  private static FaultException temporaryExists(Location location) {
    return Refusals.failure(TEMP_TABLE_OR_VIEW_ALREADY_EXISTS, location);
  }

  private Location locate(QualifiedName name, ViewStatement.Lifetime lifetime) {
    SearchPath path = context.state().path();
    return switch (lifetime) {
      case PERMANENT -> context.place(name);
      case TEMPORARY -> path.temporary(name.parts());
      case GLOBAL_TEMPORARY -> path.globalTemporary(name.parts());
    };
  }

  private boolean keepsExisting(ViewStatement.Create create, Location location, CatalogEntry old) {
    boolean replaces = create.ifExists() == IfExists.REPLACE;
    if (old instanceof UnknownRelation unknown && (!replaces || unknown.mayBeTable())) {
      throw unknown.decline(location, create.name().origin()).raise();
    }
    if (create.ifExists() == IfExists.FAIL) {
      throw location.isTemporary() ? temporaryExists(location) : Refusals.alreadyExists(location);
    }
    if (replaces && old instanceof Table) {
      throw Refusals.failure(
          EXPECT_VIEW_NOT_TABLE__NO_ALTERNATIVE, location, "CREATE OR REPLACE VIEW");
    }
    return !replaces;
  }

  private Applied define(
      Location location,
      ImmutableList<String> name,
      ParsedQuery body,
      Plan query,
      ImmutableList<String> columns,
      SchemaMode mode) {
    if (context.catalog().entry(location) instanceof ViewDefinition old) {
      ViewChecks.refuseCycle(query, old, Lists.immutable.of(location.toString()));
    }
    ImmutableList<StructField> found = Context.declaredSchema(query).fields();
    ImmutableList<StructField> fields =
        columns.isEmpty()
            ? found
            : found.collectWithIndex(
                (field, i) -> new StructField(columns.get(i), field.type(), field.nullable()));
    context.requireDistinct(fields.collect(StructField::name));
    StoredCollations.requireDeterminate(fields);
    if (!location.isTemporary()) {
      context.requireRoom(location);
    }
    References references = new References(location, body, query, context);
    ViewDefinition.Referred referred = references.referred();
    ViewDefinition view =
        new ViewDefinition(
            name,
            references.storedBody(referred),
            new StructType(fields),
            found.collect(StructField::name),
            mode,
            context.catalog().currentNamespace(),
            context.settings(),
            referred);
    return context.with(new Effect.CreateView(view, query), context.catalog().with(location, view));
  }
}
