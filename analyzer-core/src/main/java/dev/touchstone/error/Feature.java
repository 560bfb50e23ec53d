package dev.touchstone.error;

/** Everything that Touchstone declines to answer, sorted by name, each with its reason. */
public enum Feature {
  ADD_COLUMNS_TO_FORMAT(
      "adding columns to a table of the format {}", "What the format allows is not known."),
  ADD_GENERATED_COLUMN(
      "adding a generated or constrained column",
      "Only a plug-in's tables can gain such a column."),
  AFTER_DECLINED_STATEMENT(
      "a statement after {}", "An earlier statement was declined, and may have changed anything."),
  ASSIGNMENT_INSIDE_COLLECTION(
      "an assignment to a part of an array or a map",
      "Only columns and the fields of structs are followed."),
  AVRO_AND_PROTOBUF_FUNCTIONS(
      "Avro and Protobuf functions", "They need modules that Spark does not load by itself."),
  BUDGET("more than {}", "Evaluation stops at a fixed amount of work."),
  CHANGES("CHANGES", "Whether a catalog of a plug-in has a feed of changes is up to it."),
  CHANGE_VIEW_OF_FILES(
      "changing a temporary view of files", "It would write files, which are not tracked."),
  COLUMNS_FROM_SOURCE("a table that takes its columns from its source", "The source is not read."),
  COMPRESSION_CODEC(
      "a write with the codec {}", "It depends on a class that may not be installed."),
  COMPUTED_PATTERNS(
      "this constant as a pattern after ANY or ALL",
      "Spark computes it as it parses, before any cast is added."),
  COUNT_BUG("a correlated subquery under {}", "Spark's answer depends on its optimizer."),
  CREATE_FUNCTION(
      "CREATE FUNCTION with code that is not SQL",
      "What it takes and gives depends on a class, which is not read."),
  DATABASE_NAMED_AS_CATALOG("a database with a catalog's name", "The name could mean either."),
  DATA_SOURCE("the data source {}", "The answer is up to the data source."),
  DROP_UNKNOWN_DATABASE(
      "dropping a database that may not be empty",
      "A declined statement may have put something in it."),
  EMPTY_STRUCT_IN_PARQUET(
      "a write of an empty struct to Parquet, on which Spark fails", "Spark has no proper answer."),
  ENFORCED_FOREIGN_KEY(
      "an enforced foreign key, on which Spark fails", "Spark has no proper answer."),
  EVALUATION(
      "evaluating {}", "The evaluator does not compute this function, or not on these values."),
  FAILED_WRITE(
      "a table whose write fails with {}",
      "What a failed write leaves behind depends on the storage."),
  FOLDING("folding {}", "The expression cannot be computed during analysis."),
  FORMAT_OPTIONS("options that are not constants", "Spark has no proper answer."),
  FUNCTION("the function {}", "The function table has no entry for it."),
  GROUPING_OF_ONE_GROUP(
      "ORDER BY a grouping function over a single group", "Spark has no proper answer."),
  HANDLER_CONDITION("a handler for {}", "Not all of the conditions that Spark has are known."),
  HAVING_HIDDEN_COLUMN(
      "HAVING over grouping sets with an alias that hides a column of another type",
      "Spark's answer depends on the order of its rules."),
  HISTOGRAM_BINS(
      "merging the bins of a histogram",
      "The bins depend on the order in which Spark meets the rows."),
  IDENTIFIER_CLAUSE("IDENTIFIER clause", "The value that makes the name is not known."),
  IDENTITY_SEQUENCE(
      "an identity column's start or step that is not plain digits",
      "The start and the step are read as whole numbers."),
  INSERT_REPLACE(
      "INSERT with REPLACE ON or REPLACE USING",
      "Whether the table takes it is up to its plug-in."),
  INTERNAL_ERROR("internal error in Touchstone: {}", "Touchstone has a defect. Please report it."),
  JAVA_METHODS("calls of Java methods", "The answer depends on Spark's class path."),

  KEYWORDS_AS_NAMES(
      "this many unquoted keywords as names",
      "Each one makes the parser read the statement again."),
  LINEAGE("lineage through {}", "Passing its columns on would be a guess."),
  LOCAL_TIME_ZONE("SET TIME ZONE LOCAL", "The zone is that of Spark's machine."),
  LONG_NUMBER("a number of more than 10,000 digits", "Reading it would take too long."),
  LONG_SEED("a seed beyond the range of BIGINT", "Spark has no proper answer."),
  LONG_SIZE("a size or count beyond the range of INT", "Spark has no proper answer."),
  MERGE_SCHEMA_EVOLUTION(
      "MERGE WITH SCHEMA EVOLUTION that changes a struct", "Only new columns are followed."),
  METRIC_VIEWS("metric views", "Their YAML is not read."),
  MISSING_COLUMN(
      "a column that the plan uses and no operator gives",
      "The plan cannot be run, by Spark either."),
  MISTAKEN_DEFINITION(
      "a definition that has a mistake",
      "The columns of a table or view are not known while its definition is rejected."),
  MODIFY_VIEW("{} on a view or a CTE", "The answer is up to a plug-in, or to Spark's optimizer."),
  NANOSECOND_FUNCTIONS("timestamps in nanoseconds", "Timestamps count microseconds."),
  NATURAL_SEMI_JOIN(
      "a NATURAL semi or anti join, on which Spark fails", "Spark has no proper answer."),
  NESTED_DATABASE(
      "this command on a catalog or a nested database", "It is up to the catalog's plug-in."),
  NULL_IN_EMPTY_LIST("NULL IN an empty list under {}", "Spark's answer depends on its optimizer."),
  OPERATOR("the operator {}", "The evaluator does not run this operator."),
  OPTION_EXPRESSION(
      "a computed option", "Only a session computes it, and the parser alone does not."),
  PARAMETER_MARKERS("parameter markers", "What Spark does here depends on the marker's value."),
  PARSED_CONSTANT(
      "this operator in a constant that Spark computes as it parses",
      "The parser does not work out its type."),
  PARTITION_CONTENTS(
      "a command that depends on which partitions hold rows",
      "A query's rows, a location or a plug-in has decided which partitions exist."),
  PARTITION_REMOVAL("the rows after REPLACE WHERE", "Which rows go is up to the table's plug-in."),
  PERCENTILE_ESTIMATE(
      "estimating a percentile",
      "The estimate depends on the order in which Spark meets the rows."),
  PIVOT_WITHIN_GROUP(
      "WITHIN GROUP in this PIVOT, on which Spark fails", "Spark has no proper answer."),
  QUALIFY_COMPUTED_KEY(
      "QUALIFY on a computed grouping key that is not selected",
      "Spark's answer depends on the order of its rules."),
  QUERY_ON_FILES("a query on files", "Files are not read."),
  RECURSION_WIDTH("a recursive CTE whose branches differ in width", "Spark has no proper answer."),
  REFRESH_PATH("REFRESH of a path", "Files are not read."),
  SCRIPT_ROWS(
      "a script whose course or result depends on rows that are not known",
      "Spark runs a script at once."),
  SETTING("the setting {}", "The setting changes analysis in a way that is not modelled."),
  SKETCH_ESTIMATE(
      "a sketch of more values than it can list",
      "The estimate depends on the order in which Spark meets the rows, or on chance."),
  SPATIAL_TEXT("a geometry or a geography as text", "Spark prints the address of an object."),
  STATEMENT("{}", "This statement, or this form of it, is not modelled."),
  STORED_VALUE("a value that a table of {} may give back changed", "Files are not written."),
  SUBQUERY_IN_CHECK("a subquery in CHECK, on which Spark fails", "Spark has no proper answer."),
  SUBQUERY_WITHOUT_COLUMNS(
      "a subquery without columns as a value",
      "Spark's answer depends on where the value is used."),
  TABLE_ARGUMENTS(
      "TABLE arguments that are partitioned, or given to stack",
      "Only a function in Python is made to take a table."),
  TABLE_AT_LOCATION("a table of the files at a location", "Files are not read."),
  TABLE_FUNCTION("the table function {}", "Its columns are not modelled."),
  TABLE_FILES(
      "a command that gives a table other files, or reads them in another way",
      "Files are not read."),
  TABLE_OPTIONS("table options", "What an option does is up to the data source."),
  UNKNOWN_ROWS(
      "a table whose rows the script does not determine",
      "The table's rows come from outside the script, or from a declined command."),
  UNKNOWN_VARIABLE(
      "the variable {}", "Its value comes from rows that are not known, or cannot be computed."),
  UNRESOLVED_FORM(
      "a form that no rule resolves: {}", "No rule finishes this plan, and none rejects it."),
  USER_DEFINED_TYPE("a user-defined type", "It is a class, which is not read."),
  VARIABLE_VALUE(
      "the value of {}",
      "The value comes from the machine or the cluster, or holds another variable."),
  VARIANT_PATH("such quotes in a path after ':'", "Spark has no proper answer."),
  VARYING_VALUE(
      "a value that is not constant", "Only constants are computed while a write is checked."),
  VIEW_OF_FILES("a temporary view of files", "Its columns come from files, which are not read."),
  WRITE_TO_DIRECTORY(
      "INSERT OVERWRITE DIRECTORY", "Whether the directory can be written is not known."),
  ;

  private static final String DETAIL = "{}";

  private final String template;
  private final String reason;

  Feature(String template, String reason) {
    this.template = template;
    this.reason = reason;
  }

  /** The feature's name, with {@code {}} where a detail goes. */
  public String template() {
    return template;
  }

  public String reason() {
    return reason;
  }

  /** The name with its details. One for which the name has no place follows in parentheses. */
  String text(Object... details) {
    StringBuilder text = new StringBuilder(template);
    int from = 0;
    for (Object detail : details) {
      int at = text.indexOf(DETAIL, from);
      if (at < 0) {
        text.append(" (").append(detail).append(')');
      } else {
        String written = String.valueOf(detail);
        text.replace(at, at + DETAIL.length(), written);
        from = at + written.length();
      }
    }
    return text.toString();
  }
}
